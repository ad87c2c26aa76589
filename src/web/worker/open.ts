/** Files that were picked or dropped: what each is, and the work that they make. */
import { importFile } from '../../analysis/import.js';
import { InputError } from '../../core/input-error.js';
import { basename, exists, stem } from '../../core/paths.js';
import { isEntries } from '../../core/validate.js';
import { visitFiles } from '../../scenario/include.js';
import { parseSource } from '../../scenario/source.js';
import { readGiven, unsureOf } from '../../scenario/text.js';
import type { Texts, Work } from '../contents.js';
import { folder } from './platform.js';

export interface Dropped {
  name: string;
  bytes: Uint8Array;
}

export interface Opened {
  /** Files that the open scenario includes, and lacked. */
  wanted: Texts;
  scenarios: Work[];
  ledgers: { name: string; text: string }[];
  imports: { name: string; yaml: string; warnings: string[] }[];
  /** Spreadsheets of table games. */
  sheets: { name: string; text: string }[];
  refusals: string[];
}

function isLedger(name: string, text: string): boolean {
  const rules = parseSource(text, name, [])?.data.rules;
  const entries = isEntries(rules) ? Object.values(rules) : [];
  return /(^|[.-])ledger\b/i.test(name) || entries.some((entry) => isEntries(entry) && 'status' in entry);
}

/** A browser is told no folders, so an included file is known by its name alone. Gives them under their paths. */
async function includedBy(file: string, offered: Map<string, string>): Promise<Texts> {
  const found: Texts = {};
  await visitFiles(file, (path) => {
    const text = offered.get(basename(path));
    if (text !== undefined && !exists(path)) folder.put(path, (found[path] = text));
  });
  return found;
}

async function sortOut({ name, bytes }: Dropped, opened: Opened, yaml: Map<string, string>): Promise<void> {
  folder.fill({});
  folder.put(name, bytes);
  if (/\.json$/i.test(name))
    return void opened.imports.push({ ...(await importFile(name, { partial: true })), name: `${stem(name)}.yaml` });
  const isSheet = /\.[ct]sv$/i.test(name);
  const { text, guess } = await readGiven(name, isSheet ? 'CSV' : 'YAML');
  if (guess?.garbled) throw unsureOf(name, guess);
  if (isSheet) opened.sheets.push({ name, text });
  else if (isLedger(name, text)) opened.ledgers.push({ name, text });
  else yaml.set(name, text);
}

export async function open(work: Work, dropped: Dropped[]): Promise<Opened> {
  const opened: Opened = { wanted: {}, scenarios: [], ledgers: [], imports: [], sheets: [], refusals: [] };
  const yaml = new Map<string, string>();
  for (const file of dropped) {
    await sortOut(file, opened, yaml).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      opened.refusals.push(error.message);
    });
  }

  folder.fill(work.files);
  opened.wanted = await includedBy(work.scenario, yaml);
  const taken = new Set(Object.keys(opened.wanted).map(basename));
  for (const [name, text] of yaml) {
    folder.fill({ [name]: text });
    const included = await includedBy(name, yaml);
    for (const path of Object.keys(included)) taken.add(basename(path));
    opened.scenarios.push({ files: { [name]: text, ...included }, scenario: name });
  }
  const tops = opened.scenarios.filter(({ scenario }) => !taken.has(scenario));
  // Files that include each other leave no top, and the loader is the one to say so.
  const inCircle = tops.length === 0 && Object.keys(opened.wanted).length === 0;
  return { ...opened, scenarios: inCircle ? opened.scenarios.slice(0, 1) : tops };
}
