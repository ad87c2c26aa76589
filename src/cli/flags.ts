/** The flags that commands share, and how their text is read. */
import type { RunOptions } from '../analysis/options.js';
import { doubtAbout, readNumber } from '../core/numbers.js';
import { InputError } from '../core/input-error.js';

export interface TextFlag {
  type: 'string';
  nargs: 1;
  describe: string;
  coerce: (value: unknown) => string;
}

/** A flag with a value. Given twice, the last wins, so that a script's flags can be overridden. */
export function textFlag(describe: string): TextFlag {
  return { type: 'string', nargs: 1, describe, coerce: lastText };
}

function lastText(value: unknown): string {
  const last = [value].flat().at(-1);
  if (typeof last !== 'string') throw new InputError('A flag that takes a value has no --no- form. Leave it out.');
  return last;
}

export function listFlag(describe: string): { type: 'string'; array: true; nargs: 1; describe: string } {
  return { type: 'string', array: true, nargs: 1, describe: `${describe}; may be repeated` };
}

export const FIGHT_FLAGS = {
  fights: textFlag("Fights per engagement, in place of the file's. With --precision, the cap"),
  precision: textFlag('Stop when the win rates are known to within this: 0.005, or 0.5%'),
  seed: textFlag("The dice's seed, in place of the file's"),
  skill: textFlag("Both sides' pilots, in place of the file's: novice, regular or expert (Full Thrust only)"),
  workers: textFlag('Threads (default: one per core). Never changes a result'),
  queue: textFlag('Have the workers of this Redis queue do the fighting: redis://HOST:PORT'),
  cache: {
    ...textFlag('The folder for saved progress, in place of the usual one. --no-cache saves and reads none'),
    coerce: (value: unknown): string | false => [value].flat().at(-1) !== false && lastText(value),
  },
};

/** For the commands that fight many cells. */
export const GRID_FLAGS = {
  ...FIGHT_FLAGS,
  fights: textFlag('Fights per cell. With --precision, the cap'),
  precision: textFlag("Stop when a cell's win rates are known to within this (default: 2%, unless --fights is given)"),
};

export const PRINT_FLAGS = {
  json: { type: 'boolean', describe: 'Print JSON in place of tables' },
  quiet: { type: 'boolean', alias: 'q', describe: 'No progress, timings or notes; only results and warnings' },
} as const;

export const EXCEL_FLAG = {
  excel: { type: 'boolean', describe: 'Mark CSV files as UTF-8, so that Excel shows accented names rightly' },
} as const;

const TABLE_FLAGS = { ...PRINT_FLAGS, csv: textFlag('Also write the results to this CSV file'), ...EXCEL_FLAG };
export const PAGE_FLAGS = { ...TABLE_FLAGS, html: textFlag('Also write a self-contained page to this HTML file') };

export type FightFlags = { [Flag in keyof typeof FIGHT_FLAGS]?: ReturnType<(typeof FIGHT_FLAGS)[Flag]['coerce']> };

export { readNumber };

/** Reads a flag's number. The analyses check its range. */
export function numberFlag(flag: string, text: string | undefined, example: string): number | undefined {
  if (text === undefined) return undefined;
  const doubt = doubtAbout(text);
  if (doubt) throw new InputError(`--${flag} ${text} can be read in two ways. ${doubt}`);
  const percent = flag.endsWith('precision') && text.endsWith('%');
  const value = readNumber(percent ? text.slice(0, -1) : text);
  if (value === undefined) throw new InputError(`--${flag} must be a number, such as ${example}, not "${text}".`);
  // Rounded so that 0.7% is exactly 0.007.
  return percent ? Number((value / 100).toPrecision(12)) : value;
}

export function readFightFlags(flags: FightFlags): RunOptions {
  return {
    fights: numberFlag('fights', flags.fights, '100000'),
    precision: numberFlag('precision', flags.precision, '0.005 or 0.5%'),
    seed: numberFlag('seed', flags.seed, '7'),
    skill: flags.skill,
    workers: numberFlag('workers', flags.workers, '2'),
  };
}
