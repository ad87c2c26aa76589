/** Saved progress. */
import { setImmediate } from 'node:timers/promises';
import type { Pool } from '../core/pool.js';
import { rememberingPool, type Memory } from '../run/remember.js';
import { SavedBatches } from './saved-batches.js';
import { engineVersion } from './version.js';

export interface SavingOptions {
  /** The most that the folder may hold: 256 by default. The batches that were wanted longest ago go first. */
  megabytes?: number;
  /** Called for each batch that did not have to be fought. */
  onRecall?: (fights: number) => void;
  /** Called once if the folder cannot be written to. The fights go on. */
  onTrouble?: (cause: string) => void;
}

/** A pool that saves each finished batch in the folder, and fights none that it finds there. Closing it closes `pool`. */
export function savingPool(pool: Pool, folder: string, options: SavingOptions = {}): Pool {
  const saved = new SavedBatches(folder, options.megabytes, options.onTrouble);
  const memory: Memory = {
    get(key) {
      const text = saved.get(key);
      // Without a turn of the event loop, a run that is all recalled could not be stopped by Ctrl-C.
      return text === undefined ? text : setImmediate(text);
    },
    set: (key, text) => saved.set(key, text),
  };
  return rememberingPool(pool, memory, { versionOf: engineVersion, onRecall: options.onRecall });
}
