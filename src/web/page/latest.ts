/** Typing is faster than any answer, so only the newest question waits its turn. */
import { complain } from './notices.js';

/** The result runs `action` now, or else once when the run under way has ended. */
export function latestOnly(action: () => Promise<void>): () => void {
  let [busy, again] = [false, false];
  const run = (): void => {
    again = busy;
    if (busy) return;
    busy = true;
    void action()
      .catch(complain)
      .finally(() => {
        busy = false;
        if (again) run();
      });
  };
  return run;
}
