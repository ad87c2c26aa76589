/**
 * Repeats a job whenever a scenario or one of its includes is saved. It polls by name: change events are lost when an
 * editor saves by renaming, when a file's folder does not exist yet, and on network drives.
 */
import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { counted } from '../stats/format.js';
import { visitFiles } from '../scenario/include.js';
import { explain } from './failure.js';
import { tell } from './terminal.js';

/** Also how long the files must lie still before a run starts. */
const POLL_MS = 150;

/** What each file looked like, by name. */
type Stamps = Map<string, string>;

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(file, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return 'missing';
  }
}

/** Waits a moment, brings the stamps up to date, and names the files that changed. */
async function poll(stamps: Stamps): Promise<string[]> {
  await setTimeout(POLL_MS);
  return [...stamps].filter(([file, then]) => stamps.set(file, stampOf(file)).get(file) !== then).map(([file]) => file);
}

/** It ends only with the process. Jobs never overlap, so an old result cannot be written over a newer one. */
export async function watch(file: string, quiet: boolean, job: (signal: AbortSignal) => Promise<void>): Promise<never> {
  const note = quiet ? (): void => {} : tell;
  for (;;) {
    // Each file is stamped before it is read, so that a save just after the reading is noticed.
    const stamps: Stamps = new Map();
    await visitFiles(file, (name) => stamps.set(name, stamps.get(name) ?? stampOf(name)));
    const included = stamps.size > 1 ? ` and ${counted(stamps.size - 1, 'included file')}` : '';
    const cancel = new AbortController();
    const running = job(cancel.signal)
      .catch((error: unknown) => cancel.signal.aborted || explain(error))
      .then(() => cancel.signal.aborted || note(`Watching ${file}${included}. Save to run again; Ctrl-C stops.`));

    let changed: string[] = [];
    while (changed.length === 0) changed = await poll(stamps);
    cancel.abort();
    await running;
    note(`\n${changed.join(' and ')} changed. Running again.\n`);
    while (changed.length > 0) changed = await poll(stamps);
  }
}
