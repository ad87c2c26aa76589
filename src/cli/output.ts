/** Sends a result where the flags ask: standard output, and CSV and HTML files. */
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FORMAT_VERSION, type ScenarioReport } from '../analysis/results.js';
import { excelNote, forExcel } from '../report/csv/excel.js';
import { harmlessJson, harmlessLines } from '../core/harmless.js';
import { InputError } from '../core/input-error.js';
import { tell } from './terminal.js';

export interface OutputFlags {
  json?: boolean;
  quiet?: boolean;
  csv?: string;
  excel?: boolean;
  html?: string;
}

interface Forms<R> {
  text: (result: R) => string;
  csv: (writers: typeof import('../report/csv.js')) => string;
  page?: () => Promise<ScenarioReport>;
}

/** Call before the work, so that a long run does not end at a file that cannot be written. */
export function checkOutputs({ csv, excel, html }: OutputFlags): void {
  if (excel && csv === undefined) throw new InputError('--excel changes how a CSV file is written. Add --csv FILE.');
  if (csv !== undefined) checkPlace('--csv', csv, 'file');
  if (html !== undefined) checkPlace('--html', html, 'file');
  if (csv && html && resolve(csv) === resolve(html)) {
    throw new InputError(`--csv and --html both name "${csv}". Give each its own file.`);
  }
}

export function checkPlace(flag: string, path: string, what: 'file' | 'scenario' | 'folder'): void {
  const kind = what === 'folder' ? what : 'file';
  const refuse = (cause: string): never => {
    throw new InputError(`${flag} "${path}": ${cause}`);
  };
  if (path === '') refuse(`give the name of a ${kind}.`);
  if (what === 'file' && /\.ya?ml$/i.test(path)) refuse(`that is a scenario's name. Give ${flag} a file to write to.`);
  let nearest = path;
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  const isFolder = statSync(nearest).isDirectory();
  if (kind === 'file' && (path.endsWith('/') || (nearest === path && isFolder)))
    refuse('that is a folder. Name a file in it.');
  if (!isFolder && (kind === 'folder' || nearest !== path)) refuse(`"${nearest}" is a file, not a folder.`);
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    refuse(`"${nearest}" cannot be written to. Choose another place.`);
  }
}

export function warn(warnings: string[]): void {
  for (const warning of warnings) tell(warning);
}

export function print<R>(flags: OutputFlags, result: R, text: (result: R) => string): void {
  process.stdout.write(`${flags.json ? harmlessJson(result, 2) : harmlessLines(text(result))}\n`);
}

export async function save({ quiet }: OutputFlags, path: string, text: string): Promise<void> {
  const { writeWhole } = await import('../node/write.js');
  await writeWhole(path, text);
  if (!quiet) tell(`Wrote ${path}`);
}

export function adviseOnExcel({ excel, quiet }: OutputFlags, csvs: string[]): void {
  const note = excelNote(csvs);
  if (note && !excel && !quiet) tell(note);
}

/** Prints first, so that a full disk does not lose the result. */
export async function deliver<R>(flags: OutputFlags, result: R, forms: Forms<R>): Promise<void> {
  print(flags, result, forms.text);
  if (flags.csv) {
    const csv = forms.csv(await import('../report/csv.js'));
    await save(flags, flags.csv, flags.excel ? forExcel(csv) : csv);
    adviseOnExcel(flags, [csv]);
  }
  if (flags.html && forms.page) {
    const { renderHtml } = await import('../report/html.js');
    await save(flags, flags.html, await renderHtml({ formatVersion: FORMAT_VERSION, scenarios: [await forms.page()] }));
  }
}
