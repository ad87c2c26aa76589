/** A pool of Web Workers. The page starts them, so that it can also stop them, and hands over a port to each. */
import { wrap, type Remote } from 'comlink';
import type { Batch } from '../../core/engine.js';
import type { Pool } from '../../core/pool.js';
import type { BatchTally } from '../../core/tally.js';

type Fighter = (batch: Batch) => Promise<BatchTally>;

/** With a second batch waiting, a fighter is not idle while this thread does its sums. */
const BATCHES_EACH = 2;

export function portPool(workers: number, hire: () => Promise<MessagePort[]>): Pool {
  const free: Remote<Fighter>[] = [];
  const waiting: ((fighter: Remote<Fighter>) => void)[] = [];
  const release = (fighter: Remote<Fighter>): void => {
    const next = waiting.shift();
    if (next) next(fighter);
    else free.push(fighter);
  };
  let hired: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    const fighters = (await hire()).map((port) => wrap<Fighter>(port));
    for (let round = 0; round < BATCHES_EACH; round++) free.push(...fighters);
  };
  return {
    workers,
    async fight(batch, signal) {
      await (hired ??= start());
      // A remote function would be taken for a promise, so it travels in a list.
      const [fighter] =
        free.length > 0
          ? free.splice(0, 1)
          : await new Promise<Remote<Fighter>[]>((resolve) => waiting.push((one) => resolve([one])));
      try {
        signal?.throwIfAborted();
        return await fighter(batch);
      } finally {
        release(fighter);
      }
    },
    // The fighters stay warm for the next question.
    close: async () => {},
  };
}
