import { InputError } from '../scenario/input-error.js';
import { Status } from './status.js';
import { tell } from './terminal.js';

/** Tells the user what went wrong, and gives the exit status for it. */
export function explain(error: unknown): Status {
  const badInput = error instanceof InputError;
  const message = error instanceof Error ? error.message : String(error);
  tell(badInput ? message : `Shakedown failed: ${message}`);
  if (!badInput && process.env.SHAKEDOWN_DEBUG) console.error(error);
  return badInput ? Status.BadInput : Status.Failed;
}
