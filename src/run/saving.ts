import type { BatchTally } from '../core/tally.js';
import type { Pool } from './pool.js';
import { Store } from './store.js';
import { engineVersion } from './version.js';

export interface SavingOptions {
  /** The most that the folder may hold: 256 by default. The batches that were wanted longest ago go first. */
  megabytes?: number;
  /** Hears of each batch that did not have to be fought. */
  onRecall?: (fights: number) => void;
  /** Hears, once, that the folder cannot be written to. The fights go on. */
  onTrouble?: (cause: string) => void;
}

/** A pool that saves each finished batch in the folder, and fights none that it finds there. Closing it closes `pool`. */
export function savingPool(pool: Pool, folder: string, options: SavingOptions = {}): Pool {
  const store = new Store(folder, options.megabytes, options.onTrouble);
  return {
    get workers() {
      return pool.workers;
    },
    close: () => pool.close(),
    async fight(batch, signal) {
      signal?.throwIfAborted();
      const key = Store.keyOf(JSON.stringify([engineVersion(batch.plans[0].game), batch]));
      const saved = store.get(key);
      if (saved !== undefined) {
        options.onRecall?.(batch.count * batch.plans.length);
        // Without a turn of the event loop, a run that is all recalled would not hear Ctrl-C.
        await new Promise(setImmediate);
        return JSON.parse(saved) as BatchTally;
      }
      const tally = await pool.fight(batch, signal);
      store.set(key, JSON.stringify(tally));
      return tally;
    },
  };
}
