/** What `optimise` is asked, checked before anything is fought. */
import { InputError } from '../../core/input-error.js';
import type { Limits, Market, NamedFleet } from '../../core/market.js';
import { Mistake } from '../../core/problems.js';
import { seededRandom } from '../../core/random.js';
import { quote } from '../../core/validate.js';
import { BUDGETS, EFFORTS } from '../../scenario/claims/best-fleet.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { RunOptions } from '../options.js';

export interface OptimiseOptions extends Omit<RunOptions, 'precision' | 'fights'>, Limits {
  /** The budget: 1,500 by default. */
  points?: number;
  /** One fleet, bought to the budget, in place of the field. */
  against?: string;
  /** How long to search, in multiples of the usual. */
  effort?: number;
  /** How many different fleets to return at most: 3 by default. */
  fleets?: number;
  /** For each fleet's score. */
  fights?: number;
  /** False leaves out the check with experts. */
  experts?: boolean;
}

export interface Request {
  market: Market;
  limits: Limits;
  budget: number;
  opponents: NamedFleet[];
  effort: number;
  fleets: number;
}

const MOST_FLEETS = 6;
const LIMITS = ['published', 'faction', 'houseRules', 'ban', 'require', 'most', 'leastMass', 'mostMass'] as const;

const flagOf = (key: string): string => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function check(flag: string, value: number | undefined, [least, most]: readonly number[], isWhole = true): void {
  if (value === undefined) return;
  if (typeof value === 'number' && value >= least && value <= most && (!isWhole || Number.isInteger(value))) return;
  const range = `${least} to ${most.toLocaleString('en-US')}`;
  throw new InputError(`${flag} must be a ${isWhole ? 'whole ' : ''}number from ${range}, not ${value}.`);
}

/** A Mistake in words, under the flag that it is about. */
export function refusal(error: unknown): unknown {
  if (!(error instanceof Mistake)) return error;
  const flag = error.path.length > 0 ? `${flagOf(String(error.path[0]))}: ` : '';
  return new InputError(`${flag}${error.message} ${error.suggestion}`);
}

/** Throws an InputError or a Mistake. */
export function readRequest({ armoury, game }: Scenario, options: OptimiseOptions): Request {
  if (!armoury.market)
    throw new InputError(
      `${game.title} cannot be searched: it has no way to make up fleets. Use "shakedown matrix" on your own.`,
    );
  const { points: budget = 1500, effort = 1, fleets = 3, against } = options;
  check('--points', budget, BUDGETS);
  check('--effort', effort, EFFORTS, false);
  check('--fleets', fleets, [1, MOST_FLEETS]);
  for (const key of ['leastMass', 'mostMass'] as const) check(flagOf(key), options[key], [1, 1e6]);
  for (const [name, count] of Object.entries(options.most ?? {})) check(`--most for ${quote(name)}`, count, [0, 1e6]);
  for (const key of ['ban', 'require'] as const) {
    if (!Array.isArray(options[key] ?? [])) throw new InputError(`${flagOf(key)} must be a list of names.`);
  }
  const limits = Object.fromEntries(LIMITS.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])));
  const market = armoury.market(limits);
  market.random(budget, seededRandom(0));
  const opponents = against === undefined ? market.field(budget) : [market.named(against, budget)];
  return { market, limits, budget, opponents, effort, fleets };
}
