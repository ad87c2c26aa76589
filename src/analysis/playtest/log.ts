/** `playtest log`: real table games, singly or from a spreadsheet. */
import { attempt, didYouMean, Mistake, type Complain } from '../../core/problems.js';
import { respelt } from '../../core/spelling.js';
import { counted } from '../../stats/format.js';
import { refusal, showProblem, type Finding } from '../../scenario/findings.js';
import { InputError } from '../../core/input-error.js';
import { effortOf } from '../../run/job.js';
import type { Scenario } from '../../scenario/scenario.js';
import { wilson } from '../../stats/rate.js';
import type { RunOptions } from '../options.js';
import { runScenario } from '../run.js';
import { affordableFights } from '../slow-fights.js';
import {
  currentRevision,
  entryOf,
  notEntered,
  openBook,
  signature,
  today,
  type Book,
  type LedgerOptions,
} from './book.js';
import { orderOf, readDate, readPoints, readResult, type DateOrder } from './cells.js';
import { briefly } from './evidence.js';
import type { Entry, TableGame } from './ledger.js';
import { readSheet, type Column, type GameCells } from './sheet.js';
import type { LedgerResult } from './result.js';
import { outcome } from './status.js';

export interface LogOptions extends LedgerOptions, Pick<RunOptions, 'workers' | 'pool' | 'signal'> {
  /** A CSV file. The cells that are given beside it then fill those that it leaves empty. */
  file?: string;
  /** How to read a date such as 03/04/2026. */
  dateOrder?: DateOrder;
}

interface Played {
  id: string;
  game: TableGame;
  /** Whether its date put it under an earlier revision. */
  backdated: boolean;
}

interface Parsing {
  book: Book;
  revisions: Map<string, string>;
  order?: DateOrder;
  grouping: ',' | '.';
}

const PREDICTION_FIGHTS = 10_000;

function matching(text: string, names: string[]): string | undefined {
  const found = respelt(text, names);
  return names.includes(found) ? found : undefined;
}

function choose(what: string, text: string, names: string[]): string {
  const found = matching(text, names);
  if (found === undefined) throw new Mistake(`There is no ${what} "${text}".`, didYouMean(text, names));
  return found;
}

/** The revision in force on that day. A revision that is not yet in the history counts as starting today. */
function revisionOn(date: string, { history }: Entry, current: string): string {
  const sightings = [...history.filter(({ revision }) => revision), { date: today(), revision: current }];
  return (sightings.findLast((seen) => seen.date <= date) ?? sightings[0]).revision!;
}

function readGame(
  cells: GameCells,
  { book, revisions, order, grouping }: Parsing,
  complain: Complain,
): Played | undefined {
  const { ledger, scenario } = book;
  const read = <T>(column: Column, reader: (text: string) => T): T | undefined =>
    cells[column] === undefined ? undefined : attempt([column], complain, () => reader(cells[column]!));
  const lacking = (column: Column, cause: string): void => complain({ path: [column], cause, suggestion: 'Add it.' });
  for (const column of ['rule', 'date', 'result'] as const)
    if (!cells[column]) lacking(column, `The game has no ${column}.`);
  if (!cells.points !== !cells.opponentPoints)
    lacking(cells.points ? 'opponentPoints' : 'points', "One side's points are given, but not the other's.");
  if (cells.side && !cells.engagement) lacking('engagement', 'A side is named, but not its engagement.');

  const id = read('rule', (text) => {
    const found = matching(text, [...ledger.rules.keys()]);
    if (found === undefined) throw new Mistake(notEntered(text, ledger), '');
    return found;
  });
  const date = read('date', (text) => readDate(text, order));
  const result = read('result', readResult);
  const [points, opponentPoints] = (['points', 'opponentPoints'] as const).map((column) =>
    read(column, (text) => readPoints(text, grouping)),
  );
  const names = scenario.engagements.map(({ name }) => name);
  const engagement = read('engagement', (text) => choose("engagement in the ledger's scenario called", text, names));
  const sides = scenario.engagements.find(({ name }) => name === engagement)?.sides;
  const side = sides && (read('side', (text) => choose('side', text, sides)) ?? sides[0]);
  if (id === undefined || !date || !result) return undefined;

  const entry = entryOf(ledger, id);
  const current = revisions.get(id) ?? currentRevision(scenario, id, entry.request);
  revisions.set(id, current);
  const known = [current, ...[...entry.history, ...entry.games].flatMap(({ revision }) => revision ?? [])];
  const named = read('revision', (text) => choose('revision', text, ['current', ...new Set(known)]));
  const revision = named === 'current' ? current : (named ?? revisionOn(date, entry, current));
  const { players, notes } = cells;
  const game = { date, result, revision, points, 'opponent-points': opponentPoints, engagement, side, players, notes };
  return { id, game, backdated: named === undefined && revision !== current };
}

async function readGames(book: Book, given: GameCells, { file, dateOrder }: LogOptions): Promise<[Played[], string[]]> {
  const parsing: Parsing = { book, revisions: new Map(), order: dateOrder, grouping: ',' };
  if (file === undefined) {
    const problems: string[] = [];
    const played = readGame({ date: today(), ...given }, parsing, (problem) => problems.push(showProblem(problem)));
    if (!played || problems.length > 0) throw new InputError(problems.join('\n'));
    return [[played], []];
  }
  const { rows, columns, notes, delimiter } = await readSheet(file);
  if (!columns.includes('rule') && given.rule === undefined)
    throw new InputError(`${file}: there is no "rule" column. Add one, or give --rule ID.`);
  parsing.order ??= orderOf(rows.map(({ cells }) => cells.date ?? ''));
  parsing.grouping = delimiter === ';' ? '.' : ',';
  const findings: Finding[] = [];
  const games = rows.flatMap(({ cells, spills, locate }) => {
    const complain: Complain = ({ path, cause, suggestion }) =>
      findings.push({ place: locate(spills ? columns.length : columns.indexOf(path[0] as Column)), cause, suggestion });
    if (!spills) return readGame({ ...given, ...cells }, parsing, complain) ?? [];
    complain({
      path: [],
      cause: 'This row has more cells than the header.',
      suggestion: `Put quotes round text that holds "${delimiter}".`,
    });
    return [];
  });
  if (findings.length > 0) throw refusal(findings);
  return [games, notes];
}

/** Only the current revision can be simulated. */
async function predict(scenario: Scenario, games: TableGame[], { workers, pool, signal }: LogOptions): Promise<void> {
  const only = games.flatMap(({ engagement }) => engagement ?? []);
  if (only.length === 0) return;
  const plans = [...new Set(only)].map((name) => scenario.armoury.setups.get(name)!.plan);
  const fights = Math.min(PREDICTION_FIGHTS, affordableFights(effortOf(plans)));
  const { engagements } = await runScenario(scenario, { only, fights, workers, pool, signal });
  for (const game of games) {
    const { sides } = engagements.find(({ name }) => name === game.engagement) ?? {};
    const decided = sides ? sides[0].wins + sides[1].wins : 0;
    if (decided > 0) game.predicted = briefly(wilson(sides!.find(({ fleet }) => fleet === game.side)!.wins, decided));
  }
}

/** What was typed, without the revision: an old sheet must add nothing after the rule has changed. */
function keyOf(id: string, game: TableGame): string {
  const { date, result, points, engagement, side, players, notes } = game;
  return JSON.stringify([id, date, result, points, game['opponent-points'], engagement, side, players, notes]);
}

/** The rows not yet logged. Two equal rows are two games, so each logged game cancels only one. */
function unseen(played: Played[], rules: Map<string, Entry>): Played[] {
  const held = new Map<string, number>();
  const count = (key: string, step: number): number => held.set(key, (held.get(key) ?? 0) + step).get(key)!;
  for (const [id, { games }] of rules) for (const game of games) count(keyOf(id, game), 1);
  return played.filter(({ id, game }) => count(keyOf(id, game), -1) < 0);
}

/** A file is logged whole or not at all. A single game is always added. */
export async function playtestLog(
  cells: GameCells,
  options: LogOptions = {},
): Promise<LedgerResult & { added: number }> {
  const book = await openBook(options, 'refuse');
  const by = options.by === undefined ? undefined : signature(options).by;
  const typed = Object.entries(cells).map(([column, text]) => [column, String(text ?? '').trim()]);
  const given = Object.fromEntries(typed.filter(([, text]) => text)) as GameCells;
  const [played, notes] = await readGames(book, given, options);
  const ids = [...new Set(played.map(({ id }) => id))];
  const current = new Map(ids.map((id) => [id, currentRevision(book.scenario, id, entryOf(book.ledger, id).request)]));
  const fresh = (rules: Map<string, Entry>): Played[] => (options.file === undefined ? played : unseen(played, rules));
  const simulated = fresh(book.ledger.rules).filter(({ id, game }) => game.revision === current.get(id));
  await predict(
    book.scenario,
    simulated.map(({ game }) => game),
    options,
  );

  const added = await book.update((ledger, editor) => {
    ids.forEach((id) => entryOf(ledger, id));
    const games = fresh(ledger.rules);
    for (const { id, game } of games) editor.append(['rules', id, 'games'], { ...game, by });
    return games;
  });
  const [repeats, backdated] = [played.length - added.length, added.filter((game) => game.backdated).length];
  notes.unshift(
    `Logged ${counted(added.length, 'game')}${repeats > 0 ? `; ${counted(repeats, 'was', 'were')} there already` : ''}.`,
  );
  if (backdated > 0)
    notes.push(
      `By date, ${counted(backdated, 'game belongs', 'games belong')} to an earlier revision. If that is wrong, change the game's "revision" in the ledger; --revision current says so beforehand.`,
    );
  return { ...(await outcome(book, ids, notes)), added: added.length };
}
