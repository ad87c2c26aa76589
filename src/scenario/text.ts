/** From a path to the file's text. */
import { readFile, stat } from 'node:fs/promises';
import { Mistake } from '../core/problems.js';

export const MOST_BYTES = 1_000_000;

export function tooLarge(): Mistake {
  return new Mistake(`The file is larger than ${MOST_BYTES / 1e6} MB.`, 'Split it, and join the parts with "include".');
}

/** Throws a Mistake when the path is not a readable text file. */
export async function readText(file: string): Promise<string> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new Mistake(`There is no file "${file}".`, 'Check the spelling and the folder.');
    }
    throw new Mistake(`"${file}" cannot be read (${code}).`, 'Check its name, and that you may open it.');
  };
  const entry = await stat(file).catch(unreadable);
  if (entry.isDirectory()) throw new Mistake(`"${file}" is a folder.`, 'Name a YAML file inside it.');
  if (!entry.isFile() && !entry.isFIFO()) throw new Mistake(`"${file}" is not an ordinary file.`, 'Name a YAML file.');
  if (entry.size > MOST_BYTES) throw tooLarge();
  const text = decode(await readFile(file).catch(unreadable));
  if (text === undefined || text.includes('\0')) {
    throw new Mistake(`"${file}" is not UTF-8 text.`, 'Save it from a text editor as plain text, encoded as UTF-8.');
  }
  return text;
}

function decode(bytes: Buffer): string | undefined {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
