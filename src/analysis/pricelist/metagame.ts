/** How the fleets that a search found fare against the field, and against one another. */
import type { Candidate, Contender, Market } from '../../core/market.js';
import type { Estimate } from '../../stats/estimate.js';
import { boundedMean } from '../../stats/mean.js';
import type { League, Pair } from './league.js';
import { stableMix } from './mix.js';
import type { Exploit, Metagame } from './result.js';

const FIGHTS_A_PAIR = 60;
/** Multiples of an exploit's points at which the field is tried against it. */
export const HANDICAPS = [1.25, 1.5, 2, 2.5, 3, 4, 6];
const FIGHTS_A_HANDICAP = 24;

interface Size {
  points: number;
  effort: number;
}

/** An even number, for the two ends of the table. */
function fightsAt(effort: number, usual: number): number {
  return 2 * Math.ceil((usual * effort) / 2);
}

const meanOf = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** As if no fight were drawn, which can only widen the interval. */
function overField(scores: number[], fights: number): Estimate {
  const count = scores.length * fights;
  const sum = meanOf(scores) * count;
  return boundedMean({ count, sum, squares: sum, least: 0, most: 1 });
}

/** `found` comes first in the result, in its own order. The dice are not the search's. */
export async function metagameOf(
  name: string,
  market: Market,
  league: League,
  found: Candidate[],
  { points, effort }: Size,
): Promise<Metagame> {
  const fights = fightsAt(effort, FIGHTS_A_PAIR);
  const field = market.field(points);
  const all: Contender[] = [...found, ...field];
  const places = all.flatMap((_, second) => all.slice(0, second).map((__, first) => [first, second]));
  const pairs = places.map(([first, second]): Pair => [all[first], all[second]]);
  const results = await league.meetBothWays(`mix ${name}`, market, pairs, fights);
  const scores = all.map(() => all.map(() => 0.5));
  places.forEach(([first, second], index) => {
    scores[first][second] = results[index];
    scores[second][first] = 1 - results[index];
  });
  const shares = await stableMix(scores);
  const fleets = all.map((fleet, index) => ({
    description: 'name' in fleet ? fleet.name : market.describe(fleet),
    found: index < found.length,
    score: index < found.length ? overField(scores[index].slice(found.length), fights) : null,
    share: shares?.[index] ?? null,
  }));
  return { fleets, scores };
}

/** Scores near 100% all look alike, so the field is given more and more points until it draws level. */
export async function exploitOf(
  name: string,
  market: Market,
  league: League,
  { fleet, points, effort }: Size & { fleet: Candidate },
): Promise<Exploit> {
  const against = (handicap: number, fights: number): Promise<number[]> => {
    const pairs = market.field(points).map((one): Pair => [fleet, { ...one, points: handicap * points }]);
    return league.meetBothWays(`handicap ${name} ${handicap}`, market, pairs, fights);
  };
  const level = fightsAt(effort, FIGHTS_A_PAIR);
  const score = overField(await against(1, level), level);
  const exploit = { description: market.describe(fleet), score };
  if (score.estimate <= 0.5) return { ...exploit, evenAt: 1 };
  const fights = fightsAt(effort, FIGHTS_A_HANDICAP);
  let last = { handicap: 1, score: score.estimate };
  for (const handicap of HANDICAPS) {
    const now = meanOf(await against(handicap, fights));
    if (now <= 0.5) {
      const evenAt = last.handicap * (handicap / last.handicap) ** ((last.score - 0.5) / (last.score - now));
      return { ...exploit, evenAt: Number(evenAt.toFixed(1)) };
    }
    last = { handicap, score: now };
  }
  return { ...exploit, evenAt: null };
}
