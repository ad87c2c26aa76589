/** A pool of this machine's threads. */
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Piscina } from 'piscina';
import type { Batch } from '../core/engine.js';
import type { Pool } from '../core/pool.js';
import type { BatchTally } from '../core/tally.js';

/** Further threads start when there is work for them, so a small run on a large machine stays small. */
const THREADS_AT_START = 2;

/** A thread that dies takes its batch with it. A batch that fails this often is itself at fault. */
const ATTEMPTS = 3;

/** Threads on this machine. They start with the first batch, and stay warm until `close`. */
export function localPool(workers = availableParallelism()): Pool {
  return threadPool(createRequire(import.meta.url).resolve('#worker'), workers);
}

export function threadPool(filename: string, workers: number): Pool {
  // Where memory is plentiful V8 lets garbage reach three times what is in use, and making plans makes a great deal.
  setFlagsFromString('--heap-growing-percent=25');
  let threads: Promise<Piscina<Batch, BatchTally>> | undefined;
  return {
    workers,
    async fight(batch, signal) {
      const mine = (threads ??= startThreads(filename, workers));
      for (let attempt = 1; ; attempt++) {
        try {
          return await (await mine).run(batch, { signal });
        } catch (error) {
          if (attempt === ATTEMPTS || signal?.aborted || mine !== threads) throw error;
        }
      }
    },
    async close() {
      const started = threads;
      threads = undefined;
      await (await started)?.destroy();
    },
  };
}

async function startThreads(filename: string, workers: number): Promise<Piscina<Batch, BatchTally>> {
  const { Piscina } = await import('piscina');
  const threads = new Piscina<Batch, BatchTally>({
    filename,
    minThreads: Math.min(workers, THREADS_AT_START),
    maxThreads: workers,
    idleTimeout: Infinity,
    // Fights allocate nothing, and with V8's usual room for new objects each thread would keep 40 MB more.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    // The host program's flags, such as --input-type, can stop a thread from loading.
    execArgv: [],
  });
  // A failure reaches the caller through its batch. With no listener, it would also kill the process.
  threads.on('error', () => {});
  return threads;
}
