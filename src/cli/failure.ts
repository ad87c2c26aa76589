import { InputError } from '../core/input-error.js';
import { Status } from './status.js';
import { tell } from './terminal.js';

/** A command that takes no --queue may repeat the address in its refusal. */
function withoutPasswords(message: string): string {
  const secrets = process.argv.flatMap((arg) => /rediss?:\/*(.+@)/is.exec(arg)?.[1] ?? []);
  return secrets.reduce((text, secret) => text.replaceAll(secret, '***@'), message);
}

/** Tells the user what went wrong, and gives the exit status for it. */
export function explain(error: unknown): Status {
  const badInput = error instanceof InputError;
  const message = withoutPasswords(error instanceof Error ? error.message : String(error));
  tell(badInput ? message : `Shakedown failed: ${message}`);
  if (!badInput && process.env.SHAKEDOWN_DEBUG) console.error(error);
  return badInput ? Status.BadInput : Status.Failed;
}
