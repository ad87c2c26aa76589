/** A ledger opened together with the scenario that its rules live in. */
import { hashHex } from '../../core/hash.js';
import { asTyped, dirname, exists, inPackage, isAbsolute, join } from '../../core/paths.js';
import { platform } from '../../core/platform.js';
import { didYouMean } from '../../core/problems.js';
import { DEFAULT_GAME } from '../../games/registry.js';
import { InputError } from '../../core/input-error.js';
import { emptyScenario, loadScenario } from '../../scenario/load.js';
import type { Scenario } from '../../scenario/scenario.js';
import { revisionOf, type Fingerprint } from '../price/fingerprint.js';
import type { Editor } from './editor.js';
import { blankLedger, parseLedger, type Entry, type Ledger, type LedgerEvent, type Request } from './ledger.js';
import { readLedgerText, updateLedger } from './ledger-file.js';

export interface LedgerOptions {
  /** The ledger's file: `ledger.yaml` by default. */
  ledger?: string;
  /** The scenario file with the user's own rules. A command that writes records it in the ledger. */
  scenario?: string;
  /** For a new ledger, or to choose among the built-in ones. */
  game?: string;
  /** Who is acting: git's user.name by default, or else the login name. */
  by?: string;
}

export interface Book {
  file: string;
  builtIn: boolean;
  ledger: Ledger;
  scenario: Scenario;
  reread(): Promise<Ledger>;
  update<T>(change: (ledger: Ledger, editor: Editor) => T): Promise<T>;
}

export const USUAL_LEDGER = 'ledger.yaml';

export function builtInLedger(gameId = DEFAULT_GAME): string {
  return inPackage('scenarios', gameId, USUAL_LEDGER);
}

/** `absent` says what to do when there is no ledger. */
export async function openBook(options: LedgerOptions, absent: 'built-in' | 'create' | 'refuse'): Promise<Book> {
  if (options.ledger === '') throw new InputError('--ledger needs the name of a file.');
  const given = options.scenario === undefined ? undefined : await loadScenario(options.scenario);
  const gameId = given?.game.id ?? options.game;
  const own = options.ledger ?? USUAL_LEDGER;
  const builtIn =
    absent === 'built-in' && options.ledger === undefined && !exists(own) && exists(builtInLedger(gameId));
  const file = builtIn ? builtInLedger(gameId) : own;
  const text = await readLedgerText(file);
  if (text === undefined && absent !== 'create') {
    const copy = exists(builtInLedger(gameId)) ? `, or copy the built-in one, ${builtInLedger(gameId)}` : '';
    throw new InputError(`There is no ledger "${file}". Start one with "shakedown playtest add ID"${copy}.`);
  }
  const blank = blankLedger(gameId ?? DEFAULT_GAME);
  const ledger = parseLedger(text?.trim() ? text : blank, file);
  const scenario = given ?? (await scenarioOf(ledger, file));
  const other = [options.game, scenario.game.id].find((id) => id !== undefined && id !== ledger.game);
  if (other) throw new InputError(`${file} is for "${ledger.game}", not "${other}". Name another with --ledger.`);

  const link = given && asTyped(given.file, dirname(file));
  const update: Book['update'] = (change) =>
    updateLedger(file, blank, (now, editor) => {
      const result = change(now, editor);
      if (link && now.scenario !== link) editor.setAfter('game', 'scenario', link);
      return result;
    });
  const reread = async (): Promise<Ledger> => parseLedger((await readLedgerText(file))?.trim() || blank, file);
  return { file, builtIn, ledger, scenario, reread, update };
}

function scenarioOf({ scenario, game }: Ledger, file: string): Promise<Scenario> {
  if (scenario === undefined) return emptyScenario(game);
  const path = isAbsolute(scenario) ? scenario : join(dirname(file), scenario);
  if (!exists(path))
    throw new InputError(`${file} names the scenario "${path}", which is not there. Give its place with --in FILE.`);
  return loadScenario(path);
}

export function notEntered(id: string, { rules }: Ledger): string {
  const guess = didYouMean(id, rules.keys());
  return `"${id}" is not in the ledger. ${guess.nearest !== undefined ? guess : `Enter it with "shakedown playtest add ${id}".`}`;
}

export function entryOf(ledger: Ledger, id: string): Entry {
  const entry = ledger.rules.get(id);
  if (!entry) throw new InputError(notEntered(id, ledger));
  return entry;
}

/** Names the rule as it is played and paid for. It starts with a letter, so that no spreadsheet takes it for a number. */
export function revisionName({ rule, cost }: Pick<Fingerprint, 'rule' | 'cost'>): string {
  return `r${hashHex(`${rule} ${cost}`).slice(0, 7)}`;
}

export function currentRevision(scenario: Scenario, id: string, request?: Request): string {
  return revisionName(revisionOf(scenario, { id, ...request }));
}

/** By the user's own calendar. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function signature({ by }: LedgerOptions): Pick<LedgerEvent, 'date' | 'by'> {
  if (by?.trim() === '') throw new InputError('--by needs a name.');
  return { date: today(), by: by?.trim() || platform().userName() || 'unknown' };
}

export function record(editor: Editor, id: string, event: LedgerEvent): void {
  editor.set(['rules', id, 'status'], event.status);
  editor.append(['rules', id, 'history'], event);
}
