/** One table game, from its cells as they were typed. */
import { attempt, didYouMean, Mistake, type Complain } from '../../core/problems.js';
import { respelt } from '../../core/spelling.js';
import { counted } from '../../stats/format.js';
import { currentRevision, entryOf, notEntered, today, type Book } from './book.js';
import { readChance, readDate, readPoints, readResult, type DateOrder } from './cells.js';
import { briefly } from './evidence.js';
import type { Entry, TableGame } from './ledger.js';
import type { Column, GameCells } from './sheet.js';

/** One rule's copy of a game. */
export interface Played {
  id: string;
  /** The same for the copies of one game. */
  cells: GameCells;
  game: TableGame;
  /** Whether its date put it under an earlier revision. */
  backdated: boolean;
}

export interface Parsing {
  book: Book;
  revisions: Map<string, string>;
  order?: DateOrder;
  grouping: ',' | '.';
}

function matching(text: string, names: string[]): string | undefined {
  const found = respelt(text, names);
  return names.includes(found) ? found : undefined;
}

function choose(what: string, text: string, names: string[]): string {
  const found = matching(text, names);
  if (found === undefined) throw new Mistake(`There is no ${what} "${text}".`, didYouMean(text, names));
  return found;
}

/** A name that holds one of these marks, as laser-5/6 does, is tried whole first. */
function listed(text: string, names: string[]): string[] {
  if (matching(text, names) !== undefined) return [text];
  const mark = [/[,;|]/, /\s(?:and|[&+/])\s/i, /[&+/]/].find((one) => one.test(text));
  const parts =
    mark &&
    text
      .split(mark)
      .map((part) => part.trim().replace(/^and\s/i, ''))
      .filter(Boolean);
  return parts?.length ? parts.flatMap((part) => listed(part, names)) : [text];
}

/** The revision in force on that day. A revision that is not yet in the history counts as starting today. */
function revisionOn(date: string, { history }: Entry, current: string): string {
  const sightings = [...history.filter(({ revision }) => revision), { date: today(), revision: current }];
  return (sightings.findLast((seen) => seen.date <= date) ?? sightings[0]).revision!;
}

export function readGame(
  cells: GameCells,
  { book, revisions, order, grouping }: Parsing,
  complain: Complain,
): Played[] {
  const { ledger, scenario } = book;
  const read = <T>(column: Column, reader: (text: string) => T): T | undefined =>
    cells[column] === undefined ? undefined : attempt([column], complain, () => reader(cells[column]!));
  const lacking = (column: Column, cause: string): void => complain({ path: [column], cause, suggestion: 'Add it.' });
  for (const column of ['rule', 'date', 'result'] as const)
    if (!cells[column]) lacking(column, `The game has no ${column}.`);
  if (!cells.points !== !cells.opponentPoints)
    lacking(cells.points ? 'opponentPoints' : 'points', "One side's points are given, but not the other's.");
  if (cells.side && !cells.engagement) lacking('engagement', 'A side is named, but not its engagement.');

  const entered = [...ledger.rules.keys()];
  const ids = read('rule', (text) => {
    const found = listed(text, entered).map((name) => {
      const id = matching(name, entered);
      if (id === undefined) throw new Mistake(notEntered(name, ledger), '');
      return id;
    });
    return [...new Set(found)];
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
  const predicted = read('predicted', (text) => briefly(readChance(text)));
  if (!ids || !date || !result) return [];

  const named = cells.revision === undefined ? [] : listed(cells.revision, []);
  if (
    named.length > 1 ? named.length !== ids.length : ids.length > 1 && named.some((one) => !matching(one, ['current']))
  ) {
    const cause = `The game has ${counted(ids.length, 'rule')}, and ${counted(named.length, 'revision')}.`;
    complain({ path: ['revision'], cause, suggestion: 'Give one for each rule, in the same order, or "current".' });
    return [];
  }
  const used = ids.map((id, index) => {
    const entry = entryOf(ledger, id);
    const current = revisions.get(id) ?? currentRevision(scenario, id, entry.request);
    revisions.set(id, current);
    const known = [current, ...[...entry.history, ...entry.games].flatMap(({ revision }) => revision ?? [])];
    const given = read('revision', () => choose('revision', named[index] ?? named[0], ['current', ...new Set(known)]));
    const revision = given === 'current' ? current : (given ?? revisionOn(date, entry, current));
    return { id, revision, backdated: given === undefined && revision !== current };
  });
  const { opponent, faction, players, notes } = cells;
  return used.map(({ id, revision, backdated }) => {
    const others = used.flatMap((other) => (other.id === id ? [] : { rule: other.id, revision: other.revision }));
    const game = {
      ...{ date, result, revision, points, 'opponent-points': opponentPoints, opponent, faction },
      ...{ with: others.length > 0 ? others : undefined, engagement, side, predicted, players, notes },
    };
    return { id, cells, game, backdated };
  });
}
