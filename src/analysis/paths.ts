/** Which scenario files a report covers. */
import { readdir, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { DEFAULT_GAME } from '../games/registry.js';
import { InputError } from '../scenario/input-error.js';

const EXAMPLES = ['stutter-torpedoes.yaml', 'standoff.yaml'];
/** A ledger often lies beside the scenarios, and is not one. */
const LEDGER = /(^|[.-])ledger\.ya?ml$/i;

export function exampleFiles(): string[] {
  const root = dirname(createRequire(import.meta.url).resolve('#package'));
  return EXAMPLES.map((name) => relative('.', join(root, 'scenarios', DEFAULT_GAME, name)));
}

/** Each file once, in the order given, with a folder's files in order of name. */
export async function findScenarios(paths: string[]): Promise<string[]> {
  const files = new Map<string, string>();
  for (const path of paths) {
    // A path that is missing is left to the scenario reader to explain.
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    const found = isFolder ? await search(path) : [path];
    if (found.length === 0)
      throw new InputError(`${path}: this folder has no .yaml files. Name a scenario, or a folder of them.`);
    for (const file of found) files.set(resolve(file), file);
  }
  return [...files.values()];
}

async function search(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`${folder}: this folder cannot be read (${error.code}).`);
  });
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) files.push(...(await search(join(folder, entry.name))));
    else if (/\.ya?ml$/i.test(entry.name) && !LEDGER.test(entry.name)) files.push(join(folder, entry.name));
  }
  return files;
}
