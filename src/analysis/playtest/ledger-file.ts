/** Reading and replacing the ledger file, safely against kills and other writers. */
import { exists } from '../../core/paths.js';
import { platform, type FileError } from '../../core/platform.js';
import { Mistake } from '../../core/problems.js';
import { encode, type Decoded } from '../../scenario/encoding.js';
import { InputError } from '../../core/input-error.js';
import { MOST_BYTES, readDecoded, unsureOf } from '../../scenario/text.js';
import { Editor } from './editor.js';
import { parseLedger, type Ledger } from './ledger.js';

/** Undefined when there is no such file. */
export async function readLedgerText(file: string): Promise<string | undefined> {
  return (await readLedgerFile(file))?.text;
}

async function readLedgerFile(file: string): Promise<Decoded | undefined> {
  if (!exists(file)) return undefined;
  return readDecoded(file).catch((error: unknown) => {
    throw error instanceof Mistake ? new InputError(`${file}: ${error.message} Name a ledger.`) : error;
  });
}

/** A file whose encoding was guessed is written back in it, so that a wrong guess alters none of its characters. */
async function asSaved(text: string, file: string, guess: Decoded['guess']): Promise<string | Uint8Array> {
  if (!guess) return text;
  const bytes = guess.garbled ? undefined : await encode(text, guess.encoding);
  if (!bytes) throw unsureOf(file, guess);
  return bytes;
}

function lockFile(file: string): Promise<() => Promise<void>> {
  const { files } = platform();
  return files.lock(file).catch(({ code }: FileError) => {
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
      if (new TextEncoder().encode(after).length > MOST_BYTES)
        throw new InputError(`${file} would pass ${MOST_BYTES / 1e6} MB. Move old games or history out of it.`);
      parseLedger(after, `${file} (as it would be; nothing was written)`);
      const saved = await asSaved(after, file, guess);
      if ((await readLedgerText(file)) !== found) continue;
      await platform().files.write(file, saved);
      return result;
    }
  } finally {
    await release().catch(() => undefined);
  }
}
