#!/usr/bin/env node
/** The `shakedown` command. */
import { Status } from './cli/status.js';

// Set before anything slow loads. Exiting ends the threads, and files are only ever replaced whole.
process.on('SIGINT', () => process.exit(Status.Interrupted));

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has seen enough. The files that were asked for are still written.
    if (error.code === 'EPIPE') return;
    process.exitCode = Status.Failed;
    if (stream === process.stdout)
      process.stderr.write(`Could not write the results to standard output: ${error.message}\n`);
  });
}

const { main } = await import('./cli/main.js');
await main(process.argv.slice(2));
