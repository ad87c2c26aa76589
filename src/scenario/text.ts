/** From a path to the file's text. Every file that a user gives is read here. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Mistake } from '../core/problems.js';

export const MOST_BYTES = 1_000_000;

export function tooLarge(format = 'YAML'): Mistake {
  const suggestion = format === 'YAML' ? 'Split it, and join the parts with "include".' : 'Split it.';
  return new Mistake(`The file is larger than ${MOST_BYTES / 1e6} MB.`, suggestion);
}

/** Throws a Mistake when the path is not a readable text file. `format` is only for the advice. */
export async function readText(file: string, format = 'YAML'): Promise<string> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new Mistake(`There is no file "${file}".`, 'Check the spelling and the folder.');
    }
    throw new Mistake(`"${file}" cannot be read (${code}).`, 'Check its name, and that you may open it.');
  };
  const entry = await stat(file).catch(unreadable);
  if (entry.isDirectory()) throw new Mistake(`"${file}" is a folder.`, `Name a ${format} file inside it.`);
  if (!entry.isFile() && !entry.isFIFO())
    throw new Mistake(`"${file}" is not an ordinary file.`, `Name a ${format} file.`);
  // A pipe has no size, so the reading itself must stop.
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch(unreadable);
  if (bytes.length > MOST_BYTES) throw tooLarge(format);
  const text = decode(bytes);
  if (text.includes('\0')) throw new Mistake(`"${file}" is not a text file.`, `Save it as ${format}, in UTF-8.`);
  return text;
}

/** UTF-16 by its mark, else UTF-8, else what Windows saves as "ANSI". */
export function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Streaming avoids a shortcut in some versions of Node that reads this encoding as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
