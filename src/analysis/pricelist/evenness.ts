/** How even a list makes fights between random fleets that it calls equal. */
import type { Market } from '../../core/market.js';
import type { Estimate } from '../../stats/estimate.js';
import { boundedMean } from '../../stats/mean.js';
import { USUAL_RISK, zFor } from '../../stats/rate.js';
import type { League, Pair } from './league.js';

export const CHECK_FIGHTS = 20;

/** The market's two ways to draw a fleet. */
export type FleetKind = 'ordinary' | 'random';

export interface Distance {
  mean: Estimate;
  /** Of the mean. */
  variance: number;
}

/** Whole ships leave points unspent, so each fleet meets the one that is nearest to it in cost. */
export async function distanceFromEven(
  name: string,
  market: Market,
  league: League,
  { kind, points, pairs: count }: { kind: FleetKind; points: number; pairs: number },
): Promise<Distance> {
  const fleets = Array.from({ length: 2 * count }, (_, index) =>
    market[kind](points, league.random(`unseen ${kind} ${index}`)),
  )
    .map((fleet) => ({ fleet, cost: market.points(fleet) }))
    .sort((a, b) => a.cost - b.cost);
  const pairs = Array.from({ length: count }, (_, at): Pair => [fleets[2 * at].fleet, fleets[2 * at + 1].fleet]);
  const results = await league.meet(`check ${name}, ${kind} fleets`, market, pairs, CHECK_FIGHTS);
  const distances = results.map(({ score }) => Math.abs(score - 0.5));
  const sum = distances.reduce((a, b) => a + b, 0);
  const squares = distances.reduce((a, b) => a + b * b, 0);
  return {
    mean: boundedMean({ count, sum, squares, least: 0, most: 0.5 }),
    variance: (squares - sum ** 2 / count) / (count - 1) / count,
  };
}

/** The share by which `after` is less than `before`, by the delta method. */
export function improvementOf(before: Distance, after: Distance): Estimate {
  const ratio = after.mean.estimate / before.mean.estimate;
  const reach = (zFor(USUAL_RISK) * Math.sqrt(after.variance + ratio ** 2 * before.variance)) / before.mean.estimate;
  return { estimate: 1 - ratio, low: 1 - ratio - reach, high: 1 - ratio + reach };
}
