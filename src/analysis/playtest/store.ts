/** Reading and replacing the ledger file, safely against kills and other writers. */
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Mistake } from '../../core/problems.js';
import { writeWhole } from '../../node/write.js';
import { encode, type Decoded } from '../../scenario/encoding.js';
import { InputError } from '../../core/input-error.js';
import { MOST_BYTES, readDecoded, unsureOf } from '../../scenario/text.js';
import { Editor } from './editor.js';
import { parseLedger, type Ledger } from './ledger.js';

/** A lock this old was left by a process that died. A living holder keeps touching its own. */
const STALE_MS = 10_000;
const WAITING = { retries: 400, minTimeout: 25, maxTimeout: 150, randomize: true };

/** Undefined when there is no such file. */
export async function readLedgerText(file: string): Promise<string | undefined> {
  return (await readLedgerFile(file))?.text;
}

async function readLedgerFile(file: string): Promise<Decoded | undefined> {
  if (!existsSync(file)) return undefined;
  return readDecoded(file).catch((error: unknown) => {
    throw error instanceof Mistake ? new InputError(`${file}: ${error.message} Name a ledger.`) : error;
  });
}

/** A file whose encoding was guessed is written back in it, so that a wrong guess alters none of its characters. */
async function asSaved(text: string, file: string, guess: Decoded['guess']): Promise<string | Buffer> {
  if (!guess) return text;
  const bytes = guess.garbled ? undefined : await encode(text, guess.encoding);
  if (!bytes) throw unsureOf(file, guess);
  return bytes;
}

async function lockFile(file: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  const target = await realpath(file).catch(() => resolve(file));
  // A lost lock is caught by comparing the text again before it is replaced.
  const settings = { realpath: false, stale: STALE_MS, onCompromised: () => undefined };
  const take = async (): Promise<() => Promise<void>> => {
    await mkdir(dirname(target), { recursive: true });
    return lock(target, settings).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
      return lock(target, { ...settings, retries: WAITING });
    });
  };
  return take().catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'ELOCKED') throw new Error(`another program is still writing ${file}. Try again when it is done.`);
    throw new InputError(`${file}: this ledger cannot be written (${code}). Check that you may write in its folder.`);
  });
}

/**
 * Applies `change` to the ledger as it now is on disk, or to `blank` if there is none. It may be called again, so it
 * must only edit. The file is replaced whole or not at all, and never by one that could not be read back.
 */
export async function updateLedger<T>(
  file: string,
  blank: string,
  change: (ledger: Ledger, editor: Editor) => T,
): Promise<T> {
  const release = await lockFile(file);
  try {
    for (;;) {
      const { text: found, guess } = (await readLedgerFile(file)) ?? {};
      const before = found?.trim() ? found : blank;
      const editor = new Editor(before, file);
      const result = change(parseLedger(before, file), editor);
      const after = editor.toString();
      if (after === before) return result;
      if (Buffer.byteLength(after) > MOST_BYTES)
        throw new InputError(`${file} would pass ${MOST_BYTES / 1e6} MB. Move old games or history out of it.`);
      parseLedger(after, `${file} (as it would be; nothing was written)`);
      const saved = await asSaved(after, file, guess);
      if ((await readLedgerText(file)) !== found) continue;
      await writeWhole(file, saved);
      return result;
    }
  } finally {
    await release().catch(() => undefined);
  }
}
