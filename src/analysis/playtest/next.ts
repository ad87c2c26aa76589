/** `playtest next`: what to do for each blue rule, and the table game most worth playing. */
import { counted } from '../../stats/format.js';
import { currencyOf, type Costed } from '../currency.js';
import { checkRunOptions, withPool, type RunOptions } from '../options.js';
import { trialOf } from '../price/request.js';
import { FORMAT_VERSION } from '../results.js';
import { openBook, type Book, type LedgerOptions } from './book.js';
import { candidatesOf, fightBoth, mostTelling } from './choose-game.js';
import { Commands } from './commands.js';
import type { LedgerResult, LedgerRule } from './result.js';
import { boardOf } from './status.js';
import { stepFor, type Step } from './steps.js';
import { planOf, type TableGamePlan } from './table-game.js';

export interface NextOptions extends Omit<LedgerOptions, 'by'>, Omit<RunOptions, 'precision' | 'skill'> {
  /** These rules, whatever their colour, in place of the blue ones. */
  only?: string[];
}

export interface NextResult extends Costed {
  formatVersion: number;
  game: string;
  gameTitle: string;
  /** Whether this is the package's own ledger. */
  builtIn: boolean;
  steps: Step[];
  /** The game most worth playing, if there is one. */
  games: TableGamePlan[];
  notes: string[];
}

/** Enough to predict to within four points, which is finer than any club can check. */
const PREDICTION_FIGHTS = 600;
const ACTIONS: Step['action'][] = ['promote', 'test', 'play', 'change', 'look', 'none'];

/** What a table game is wanted for, most pressing first. */
const WANTS: [holds: (rule: LedgerRule, step: Step) => boolean, why: string][] = [
  [
    ({ needs }) => needs.some(({ kind }) => kind === 'disagrees'),
    'its table games so far disagree with the simulation',
  ],
  [
    ({ needs }) => needs.every(({ kind }) => ['games', 'stand-ins'].includes(kind)) && needs.length > 0,
    'only table games stand between it and green',
  ],
  [(_, { action }) => action === 'play', 'more simulation will not settle it'],
  [({ status }) => status === 'blue', 'it is still in playtest'],
  [({ status }) => status === 'red', 'it is red, and a game will show players why'],
  [() => true, 'a green rule still gains from play'],
];

/** A red rule that has been changed is in playtest again. */
function isInPlaytest({ status, stale }: LedgerRule): boolean {
  return status === 'blue' || (status === 'red' && stale);
}

function byAction(a: Step, b: Step): number {
  return ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action);
}

function stepsFor(
  { scenario, builtIn }: Book,
  rules: LedgerRule[],
  { bands }: LedgerResult,
  commands: Commands,
): Step[] {
  const isOption = ({ id, request }: LedgerRule): boolean => trialOf(scenario, { id, ...request }).kind === 'option';
  return rules.map((rule) => stepFor(rule, { bands, builtIn, commands, isOption }));
}

/** The steps alone, which take no fights. */
export function nextSteps(book: Book, board: LedgerResult): Step[] {
  return stepsFor(book, board.rules.filter(isInPlaytest), board, new Commands(book, {})).sort(byAction);
}

function tiltOf({ evidence }: LedgerRule): number {
  return evidence ? Math.max(evidence.best.edge, -evidence.worst.edge) : 0;
}

async function bestGame(
  book: Book,
  rules: LedgerRule[],
  steps: Step[],
  options: NextOptions,
  notes: string[],
): Promise<TableGamePlan[]> {
  const wantOf = (rule: LedgerRule): number => WANTS.findIndex(([holds]) => holds(rule, steps[rules.indexOf(rule)]));
  const playable = rules.filter(({ revision }) => revision !== null);
  const want = Math.min(...playable.map(wantOf));
  const wanting = playable.filter((rule) => wantOf(rule) === want).sort((a, b) => tiltOf(b) - tiltOf(a));
  const refusals = new Map<string, string>();
  const candidates = await candidatesOf(book.scenario, wanting, (id, why) => refusals.set(id, why));
  if (candidates.length === 0) {
    notes.push(...[...refusals].map(([id, why]) => `No table game could be made for ${id}. ${why}`));
    return [];
  }
  const { seed = book.scenario.seed, fights = PREDICTION_FIGHTS, signal, onProgress } = options;
  return withPool(options, async (pool) => {
    const dice = { pool, seed, signal, onProgress };
    const chosen = await mostTelling(candidates, dice);
    const results = await fightBoth(chosen, fights, dice);
    if (results.some(({ decided }) => decided === 0)) {
      notes.push(`No table game is offered for ${chosen.rule.id}, as none of its fights had a winner.`);
      return [];
    }
    const among = candidates.length > 1 ? ` This looked the most telling of ${candidates.length} games tried.` : '';
    const why = `${chosen.rule.id} is worth an evening because ${WANTS[want][1]}.${among}`;
    return [planOf(book, chosen, results, { seed, why, commands: new Commands(book, options) })];
  });
}

/** It changes nothing. With no ledger of the user's own, it reads the built-in one. */
export async function playtestNext(options: NextOptions = {}): Promise<NextResult> {
  checkRunOptions(options);
  const book = await openBook(options, 'built-in');
  const { ledger, scenario, builtIn } = book;
  const named = Boolean(options.only?.length);
  const open = [...ledger.rules].flatMap(([id, { status }]) => (status === 'green' ? [] : id));
  const board = await boardOf(book, named ? options.only! : open);
  const rules = board.rules.filter((rule) => named || isInPlaytest(rule));
  const commands = new Commands(book, options);
  const steps = stepsFor(book, rules, board, commands);

  const red = board.rules.filter((rule) => !rules.includes(rule));
  const notes = [
    ledger.rules.size === 0 && 'The ledger has no rules. Enter one with "shakedown playtest add ID".',
    ledger.rules.size > 0 && rules.length === 0 && 'No rule is blue.',
    red.length > 0 &&
      `${counted(red.length, 'rule is', 'rules are')} red. Name one for its next step: ${commands.playtest('next', red[0].id)}`,
  ].filter((note) => note !== false);
  const games = await bestGame(book, rules, steps, options, notes);
  return {
    ...{ formatVersion: FORMAT_VERSION, game: ledger.game, gameTitle: scenario.game.title, ...currencyOf(scenario) },
    builtIn,
    steps: steps.toSorted(byAction),
    games,
    notes,
  };
}
