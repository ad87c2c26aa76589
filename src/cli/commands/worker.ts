import type { Argv } from 'yargs';
import { counted } from '../../stats/format.js';
import { explain } from '../failure.js';
import { FIGHT_FLAGS, PRINT_FLAGS, readFightFlags, textFlag } from '../flags.js';
import { tell } from '../terminal.js';

export function addWorker(cli: Argv): void {
  cli.command(
    'worker',
    "Fight a queue's batches on this machine, until stopped",
    (command) =>
      command
        .options({
          queue: { ...textFlag('The Redis server, as redis://HOST:PORT'), demandOption: true },
          workers: FIGHT_FLAGS.workers,
          quiet: PRINT_FLAGS.quiet,
        })
        .example('$0 worker --queue redis://127.0.0.1:6379', 'Serve with every core')
        .example('$0 worker --queue redis://127.0.0.1:6379 --workers 2', 'Serve with two threads'),
    async (flags) => {
      const { withPool } = await import('../../analysis/options.js');
      const { serveQueue } = await import('../../node/queue/server.js');
      await withPool(readFightFlags(flags), async (pool) => {
        const stopped = new Promise<void>((resolve) => process.once('SIGTERM', () => resolve()));
        const service = await serveQueue(flags.queue, pool, tell);
        if (!flags.quiet) tell(`Serving ${service.address} with ${counted(pool.workers, 'thread')}. Ctrl-C stops.`);
        const refusal = await Promise.race([stopped, service.refused]);
        if (refusal) process.exitCode = explain(refusal);
        else await service.close();
      });
      // BullMQ goes on seeking a server that it has lost, even once it is closed.
      process.exit();
    },
  );
}
