/** From a path to the file's text. Every file that a user gives is read here. */
import { platform, type FileError } from '../core/platform.js';
import { Mistake } from '../core/problems.js';
import { decode, type Decoded } from './encoding.js';
import { refusal, showProblem } from './findings.js';
import { InputError } from '../core/input-error.js';

export const MOST_BYTES = 1_000_000;
export const TOO_LARGE = `The file is larger than ${MOST_BYTES / 1e6} MB.`;

/** What to do about a file of each format that is too large, or is not there. */
export const ADVICE = {
  YAML: { large: 'Split it, and join the parts with "include".', missing: '' },
  CSV: { large: 'Split it.', missing: ' To log one game, use "playtest log RULE --result win".' },
  JSON: { large: 'Export fewer ships at a time.', missing: '' },
};
type Format = keyof typeof ADVICE;

export async function readText(file: string): Promise<string> {
  return (await readDecoded(file)).text;
}

/** For a file that the user named directly, so that a mistake has no line to point at. Throws an InputError. */
export function readGiven(file: string, format?: Format): Promise<Decoded> {
  return readDecoded(file, format).catch((error: unknown) => {
    if (!(error instanceof Mistake)) throw error;
    throw new InputError(`${file}: ${showProblem({ cause: error.message, suggestion: error.suggestion })}`);
  });
}

/** Throws a Mistake when the path is not a readable text file. `format` is only for the advice. */
export async function readDecoded(file: string, format: Format = 'YAML'): Promise<Decoded> {
  const unreadable = ({ code }: FileError): never => {
    if (code === 'ENOENT' || code === 'ENOTDIR') {
      throw new Mistake(`There is no file "${file}".`, `Check the spelling and the folder.${ADVICE[format].missing}`);
    }
    throw new Mistake(`"${file}" cannot be read (${code}).`, 'Check its name, and that you may open it.');
  };
  const { files } = platform();
  const kind = await files.kindOf(file).catch(unreadable);
  if (kind === 'folder') throw new Mistake(`"${file}" is a folder.`, `Name a ${format} file inside it.`);
  if (kind === 'other') throw new Mistake(`"${file}" is not an ordinary file.`, `Name a ${format} file.`);
  const bytes = await files.read(file, MOST_BYTES).catch(unreadable);
  if (bytes.length > MOST_BYTES) throw new Mistake(TOO_LARGE, ADVICE[format].large);
  const decoded = await decode(bytes);
  if (decoded.text.includes('\0'))
    throw new Mistake(`"${file}" is not a text file.`, `Save it as ${format}, in UTF-8.`);
  return decoded;
}

/** For text that is about to be stored, where a wrong guess at its encoding would last. */
export function unsureOf(file: string, { line }: NonNullable<Decoded['guess']>): InputError {
  const cause =
    'This line holds a character that is not UTF-8, so the text cannot be kept for certain as it was typed.';
  const suggestion = 'Nothing was written. Retype that character, or save the whole file as UTF-8.';
  return refusal([{ place: { file, line, column: 1 }, cause, suggestion }]);
}
