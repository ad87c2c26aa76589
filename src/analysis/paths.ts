/** Which scenarios and ledgers a report covers. */
import { basename, dirname, exists, inPackage, join, relative, resolve } from '../core/paths.js';
import { platform, type FileError } from '../core/platform.js';
import { DEFAULT_GAME } from '../games/registry.js';
import { InputError } from '../core/input-error.js';
import { loadScenario } from '../scenario/load.js';
import type { Scenario } from '../scenario/scenario.js';
import { isForeign } from './foreign.js';
import { openBook, USUAL_LEDGER, type Book } from './playtest/book.js';

export interface Subjects {
  scenarios: Scenario[];
  books: Book[];
  /** The YAML files in the folders that are plainly something else. */
  skipped: string[];
}

const EXAMPLES = ['stutter-torpedoes.yaml', 'round-robin.yaml', 'standoff.yaml'];
const LEDGER = /(^|[.-])ledger\.ya?ml$/i;

export function exampleFiles(): string[] {
  return EXAMPLES.map((name) => relative('.', inPackage('scenarios', DEFAULT_GAME, name)));
}

/** Reads every file before any is fought, and refuses with the mistakes of them all. */
export async function openSubjects(paths: string[]): Promise<Subjects> {
  const files = await findFiles(paths);
  const opened = new Map<string, Scenario | Book | InputError>();
  for (const file of files) {
    const opening = LEDGER.test(basename(file)) ? openBook({ ledger: file }, 'refuse') : loadScenario(file);
    opened.set(file, await opening.catch(keepMistake));
  }
  // A file that others include is reported as part of them, unless it was named itself.
  const included = [...opened.values()].flatMap((subject) => ('includes' in subject ? subject.includes : []));
  for (const file of files) {
    if (!paths.includes(file) && included.some((other) => resolve(other) === resolve(file))) opened.delete(file);
  }
  const skipped: string[] = [];
  for (const [file, subject] of opened) {
    const mayBeOther = subject instanceof InputError && !paths.includes(file) && !LEDGER.test(basename(file));
    if (mayBeOther && (await isForeign(file))) skipped.push(file);
  }
  for (const file of skipped) opened.delete(file);
  for (const path of paths) {
    const inside = (file: string): boolean => resolve(file).startsWith(join(resolve(path), '/'));
    const own = files.filter(inside);
    // A gate must not pass because its folder held nothing to check.
    if (own.length > 0 && own.every((file) => skipped.includes(file)))
      throw new InputError(`${path}: no .yaml file in this folder is a scenario. A scenario has a "game:" line.`);
  }
  const subjects = [...opened.values()];
  const mistakes = subjects.filter((subject) => subject instanceof InputError).map(({ message }) => message);
  if (mistakes.length > 0) throw new InputError([...new Set(mistakes)].join('\n'));

  const scenarios = subjects.filter((subject) => 'includes' in subject);
  const books = subjects.filter((subject) => 'ledger' in subject);
  for (const scenario of scenarios) {
    const book = await ledgerBeside(scenario, books);
    if (book) books.push(book);
  }
  return { scenarios, books, skipped };
}

function keepMistake(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** The ledger in a scenario's folder, if it names that scenario and is not open already. */
async function ledgerBeside({ file }: Scenario, open: Book[]): Promise<Book | undefined> {
  const ledger = join(dirname(file), USUAL_LEDGER);
  if (!exists(ledger) || open.some((book) => resolve(book.file) === resolve(ledger))) return undefined;
  const book = await openBook({ ledger }, 'refuse');
  return resolve(book.scenario.file) === resolve(file) ? book : undefined;
}

/** Each file once, in the order given, with a folder's files in order of name. */
async function findFiles(paths: string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const path of paths) {
    // A path that is missing is left to the reader to explain.
    const isFolder =
      (await platform()
        .files.kindOf(path)
        .catch(() => undefined)) === 'folder';
    const found = isFolder ? await search(path) : [path];
    if (found.length === 0)
      throw new InputError(`${path}: this folder has no .yaml files. Name a scenario, or a folder of them.`);
    for (const file of found) if (!isFolder || !files.has(resolve(file))) files.set(resolve(file), file);
  }
  return [...files.values()];
}

async function search(folder: string): Promise<string[]> {
  const entries = await platform()
    .files.list(folder)
    .catch((error: FileError) => {
      throw new InputError(`${folder}: this folder cannot be read (${error.code}).`);
    });
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isFolder) files.push(...(await search(join(folder, entry.name))));
    else if (/\.ya?ml$/i.test(entry.name)) files.push(join(folder, entry.name));
  }
  return files;
}
