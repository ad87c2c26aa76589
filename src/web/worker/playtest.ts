/** The ledger: its board, and the moves that change it. */
import { builtInLedger, openBook, type LedgerOptions } from '../../analysis/playtest/book.js';
import { playtestTest } from '../../analysis/playtest/gather.js';
import { playtestLog } from '../../analysis/playtest/log.js';
import { playtestAdd, playtestDemote, playtestPromote } from '../../analysis/playtest/moves.js';
import { nextSteps, playtestNext } from '../../analysis/playtest/next.js';
import type { LedgerResult } from '../../analysis/playtest/result.js';
import type { GameCells } from '../../analysis/playtest/sheet.js';
import type { Step } from '../../analysis/playtest/steps.js';
import { predictionCell, type TableGamePlan } from '../../analysis/playtest/table-game.js';
import type { RunOptions } from '../../analysis/options.js';
import { describeLedger } from '../../analysis/report.js';
import { FORMAT_VERSION } from '../../analysis/results.js';
import { exists } from '../../core/paths.js';
import { html } from '../../report/page/markup.js';
import { board as boardSection } from '../../report/sections/board.js';
import { packHtml } from '../../report/table/pack.js';
import type { Work } from '../contents.js';
import { folder } from './platform.js';
import { watched, type Watcher } from './watch.js';

export interface Board {
  result: LedgerResult;
  markup: string;
  steps: Step[];
  /** Of the ledger's scenario, in which a game can be logged. */
  engagements: { name: string; sides: string[] }[];
}

export type Move =
  | { kind: 'add'; ids: string[] }
  | { kind: 'test'; id: string; finer?: Step['finer'] }
  | { kind: 'log'; cells: GameCells }
  | { kind: 'sheet'; name: string; text: string }
  | { kind: 'promote'; id: string; override?: string }
  | { kind: 'demote'; id: string; reason?: string };

export interface Moved {
  /** The ledger's text, if it has changed. */
  text?: string;
  notes: string[];
  refused: boolean;
}

/** With no ledger in the work, it is the built-in one. Undefined if the game has none. */
export async function board({ ledger }: Work, game: string): Promise<Board | undefined> {
  if (ledger === undefined && !exists(builtInLedger(game))) return undefined;
  const book = { ...(await openBook({ ledger: ledger ?? builtInLedger(game) }, 'refuse')), builtIn: !ledger };
  const described = await describeLedger(book);
  const part = { formatVersion: FORMAT_VERSION, scenarios: [], ledgers: [described], anchors: 'ledger-' };
  return {
    result: described.board,
    markup: html`${await boardSection.evidence(part)}`.source,
    steps: nextSteps(book, described.board),
    engagements: book.scenario.engagements.map(({ name, sides }) => ({ name, sides })),
  };
}

function make(
  work: Work,
  chosen: Move,
  options: LedgerOptions & RunOptions,
): Promise<LedgerResult & { promoted?: boolean }> {
  switch (chosen.kind) {
    case 'add':
      return playtestAdd(chosen.ids, { ...options, scenario: work.scenario });
    case 'test':
      return playtestTest([chosen.id], { ...options, ...chosen.finer });
    case 'log':
      return playtestLog(chosen.cells, options);
    case 'sheet':
      folder.put(chosen.name, chosen.text);
      return playtestLog({}, { ...options, file: chosen.name });
    case 'promote':
      return playtestPromote(chosen.id, { ...options, override: chosen.override });
    case 'demote':
      return playtestDemote(chosen.id, { ...options, reason: chosen.reason });
  }
}

export async function move(work: Work, chosen: Move, by: string | undefined, tell: Watcher): Promise<Moved> {
  const { ledger } = work;
  const { notes, promoted, rules } = await watched(tell, (watching) => make(work, chosen, { ledger, by, ...watching }));
  if (chosen.kind === 'test')
    notes.unshift(`${chosen.id} has been tested, and is ${rules[0].status}. The board has its evidence.`);
  if (promoted !== false) return { text: folder.written[ledger!], notes, refused: false };
  // The library's own note tells of a flag, where the page has a field.
  const lacks = rules.flatMap(({ needs }) => needs.map(({ text }) => text));
  return {
    notes: [`${rules[0].id} is not promoted.`, ...lacks, 'To promote it anyway, write a reason.'],
    refused: true,
  };
}

export interface Pack {
  game?: TableGamePlan;
  /** What its games are logged with. */
  cells?: GameCells;
  notes: string[];
  page: string;
}

function cellsOf({ sides: [own, other], prediction }: TableGamePlan): GameCells {
  const points = { points: String(own.points), opponentPoints: String(other.points) };
  return { ...points, opponent: other.faction ?? undefined, predicted: predictionCell(prediction.winRate) };
}

/** For the rule, or else for whichever most needs a game. */
export async function pack({ ledger }: Work, game: string, id: string | undefined, tell: Watcher): Promise<Pack> {
  const only = id === undefined ? undefined : [id];
  const result = await watched(tell, (watching) =>
    playtestNext({ ledger, game: ledger ? undefined : game, only, ...watching }),
  );
  const [plan] = result.games;
  return { game: plan, cells: plan && cellsOf(plan), notes: result.notes, page: packHtml(result) };
}
