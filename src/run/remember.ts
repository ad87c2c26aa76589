import { createHash } from 'node:crypto';
import type { BatchTally } from '../core/tally.js';
import type { Pool } from './pool.js';

const MOST_BATCHES = 4096;

/** A pool that does not fight the same batch twice. Once its memory is full, it learns no more. */
export function remembering(pool: Pool): Pool {
  const known = new Map<string, BatchTally>();
  return {
    get workers() {
      return pool.workers;
    },
    close: () => pool.close(),
    async fight(batch, signal) {
      const key = createHash('sha256').update(JSON.stringify(batch)).digest('base64');
      const tally = known.get(key) ?? (await pool.fight(batch, signal));
      if (known.size < MOST_BATCHES) known.set(key, tally);
      return tally;
    },
  };
}
