/** Writes a small folder that works as it stands: a scenario, its ledger, and what editors and CI need. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { lstat, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DEFAULT_GAME } from '../games/registry.js';
import { assets } from './assets.js';
import { unwritable } from './write.js';
import { InputError } from '../core/input-error.js';
import { playtestAdd } from '../analysis/playtest/moves.js';
import { FORMAT_VERSION } from '../analysis/results.js';

export const SCENARIO = 'scenario.yaml';
/** Every game's template invents a weapon of this name. */
export const INVENTION = 'lance';
const LEDGER = 'ledger.yaml';
const IGNORE = '.gitignore';

export interface InitResult {
  formatVersion: number;
  game: string;
  folder: string;
  /** Paths are from the folder. */
  files: { path: string; about: string }[];
  notes: string[];
}

type Starter = InitResult['files'][number] & { text: string };

async function startersFor(game: string): Promise<Starter[]> {
  return [
    {
      path: SCENARIO,
      about: 'An invented weapon, two fleets, a fight and a claim',
      text: await assets.text(`templates/${game}/scenario.yaml`),
    },
    // Written empty to claim the name, and then filled as `playtest add` fills any ledger.
    { path: LEDGER, about: `The playtest ledger, with the ${INVENTION} entered as blue`, text: '' },
    {
      path: 'sample-games.csv',
      about: 'Made-up table games, to show the columns',
      text: await assets.text('templates/sample-games.csv'),
    },
    {
      path: 'scenario.schema.json',
      about: 'Lets an editor complete and check scenarios',
      text: await assets.text('schema/scenario.schema.json'),
    },
    {
      path: '.github/workflows/balance.yml',
      about: 'A report on every pull request, once you set SHAKEDOWN_SOURCE in it',
      text: await assets.text('templates/balance.yml'),
    },
    // npm leaves a file of this name out of a package.
    { path: IGNORE, about: 'Keeps reports out of git', text: 'reports/\n' },
  ];
}

/** A broken link counts too. */
async function isTaken(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined)) !== undefined;
}

/** The file itself, or whatever stands where one of its folders must go. */
async function obstacleTo(file: string): Promise<string[]> {
  if (await isTaken(file)) return [file];
  let nearest = dirname(file);
  while (!(await isTaken(nearest)) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  return (await stat(nearest).catch(() => undefined))?.isDirectory() ? [] : [`${nearest} (not a folder)`];
}

/** Adds the file to `written` as soon as it exists, so that one which a full disk cuts short is removed too. */
function create(file: string, text: string, written: string[]): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, '', { flag: 'wx' });
    written.push(file);
    writeFileSync(file, text);
  } catch (error) {
    const failure = unwritable(file, error);
    // A folder that takes no new file was a bad choice. A failure after that is the disk's.
    throw written.includes(file) ? failure : new InputError(`${failure.message} Choose another folder.`);
  }
}

/** It writes every file or none, and never replaces one. */
export async function init(folder: string, game = DEFAULT_GAME): Promise<InitResult> {
  if (folder === '') throw new InputError('Give the name of a folder, or leave it out to use this one.');
  const ignores = await isTaken(join(folder, IGNORE));
  const starters = (await startersFor(game)).filter(({ path }) => path !== IGNORE || !ignores);
  const obstacles = new Set((await Promise.all(starters.map(({ path }) => obstacleTo(join(folder, path))))).flat());
  if (obstacles.size > 0) {
    const list = [...obstacles].map((path) => `  ${path}`).join('\n');
    throw new InputError(
      `Nothing was written, because init never replaces a file. In the way:\n${list}\nName a new folder, as in "shakedown init my-rules".`,
    );
  }

  const written: string[] = [];
  const undo = (): void => written.forEach((file) => rmSync(file, { force: true }));
  // Ctrl-C ends the process, and half a folder would be in the way of the next attempt.
  process.once('exit', undo);
  try {
    for (const { path, text } of starters) create(join(folder, path), text, written);
    await playtestAdd([INVENTION], { ledger: join(folder, LEDGER), scenario: join(folder, SCENARIO) });
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off('exit', undo);
  }
  return {
    formatVersion: FORMAT_VERSION,
    game,
    folder,
    files: starters.map(({ path, about }) => ({ path, about })),
    notes: ignores ? [`Your ${IGNORE} was left as it is. To keep reports out of git, add the line "reports/".`] : [],
  };
}
