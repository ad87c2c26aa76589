import { InputError } from '../scenario/input-error.js';
import { Status } from './status.js';
import { tell } from './terminal.js';

/** An address in the wrong place is repeated in the error about it, and may hold a password. */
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
