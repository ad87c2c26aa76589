/** `playtest log`: real table games, singly or from a spreadsheet. */
import type { Complain } from '../../core/problems.js';
import { counted } from '../../stats/format.js';
import { refusal, showProblem, type Finding } from '../../scenario/findings.js';
import { InputError } from '../../core/input-error.js';
import { effortOf } from '../../run/job.js';
import type { Scenario } from '../../scenario/scenario.js';
import { wilson } from '../../stats/rate.js';
import type { RunOptions } from '../options.js';
import { runScenario } from '../run.js';
import { affordableFights } from '../slow-fights.js';
import { currentRevision, entryOf, openBook, signature, today, type Book, type LedgerOptions } from './book.js';
import { orderOf, type DateOrder } from './cells.js';
import { briefly } from './evidence.js';
import type { Entry, TableGame } from './ledger.js';
import { readGame, type Parsing, type Played } from './read-game.js';
import { readSheet, type Column, type GameCells } from './sheet.js';
import type { LedgerResult } from './result.js';
import { outcome } from './status.js';

export interface LogOptions extends LedgerOptions, Pick<RunOptions, 'workers' | 'pool' | 'signal'> {
  /** A CSV file. The cells that are given beside it then fill those that it leaves empty. */
  file?: string;
  /** How to read a date such as 03/04/2026. */
  dateOrder?: DateOrder;
}

const PREDICTION_FIGHTS = 10_000;

async function readGames(book: Book, given: GameCells, { file, dateOrder }: LogOptions): Promise<[Played[], string[]]> {
  const parsing: Parsing = { book, revisions: new Map(), order: dateOrder, grouping: ',' };
  if (file === undefined) {
    const problems: string[] = [];
    const played = readGame({ date: today(), ...given }, parsing, (problem) => problems.push(showProblem(problem)));
    if (problems.length > 0) throw new InputError(problems.join('\n'));
    return [played, []];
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
    if (!spills) return readGame({ ...given, ...cells }, parsing, complain);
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
  const { date, result, points, engagement, side, opponent, faction, players, notes } = game;
  const typed = [date, result, points, game['opponent-points'], engagement, side, opponent, faction, players, notes];
  return JSON.stringify([id, ...typed]);
}

/** The rows not yet logged. Two equal rows are two games, so each logged game cancels only one. */
function unseen(played: Played[], rules: Map<string, Entry>): Played[] {
  const held = new Map<string, number>();
  const count = (key: string, step: number): number => held.set(key, Math.max(0, held.get(key) ?? 0) + step).get(key)!;
  for (const [id, { games }] of rules) for (const game of games) count(keyOf(id, game), 1);
  return (
    played
      .filter(({ id, game }) => count(keyOf(id, game), -1) < 0)
      // Earlier versions logged a row without its opponent and faction.
      .filter(({ id, game }) => count(keyOf(id, { ...game, opponent: undefined, faction: undefined }), -1) < 0)
  );
}

function gamesIn(played: Played[]): number {
  return new Set(played.map(({ cells }) => cells)).size;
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
  const simulated = fresh(book.ledger.rules).filter(
    ({ id, game }) =>
      !game.predicted &&
      [{ rule: id, ...game }, ...(game.with ?? [])].every(({ rule, revision }) => revision === current.get(rule)),
  );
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
  const [repeats, backdated] = [gamesIn(played) - gamesIn(added), gamesIn(added.filter((game) => game.backdated))];
  notes.unshift(
    `Logged ${counted(gamesIn(added), 'game')}${repeats > 0 ? `; ${counted(repeats, 'was', 'were')} there already` : ''}.`,
  );
  if (backdated > 0)
    notes.push(
      `By date, ${counted(backdated, 'game belongs', 'games belong')} to an earlier revision. If that is wrong, change the game's "revision" in the ledger; --revision current says so beforehand.`,
    );
  return { ...(await outcome(book, ids, notes)), added: gamesIn(added) };
}
