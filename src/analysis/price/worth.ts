/** From the budgets that fleets can hold to an edge and a fair price. Contexts weigh equally, on a log scale. */
import { bisect, mean, probit, sum } from 'simple-statistics';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK } from '../../stats/rate.js';
import type { ContextSample } from './sample.js';

export interface Worth {
  edge: Estimate;
  /** Of one mount. Null for a rule with no price. */
  fair: Estimate | null;
}

type Found = Pick<ContextSample, 'context' | 'matchups'>;

/** The log of how much more enemy is held by each point of the fleet with the rule, at this price, than of the control. */
function advantageAt({ context, matchups: [own, control] }: Found, dearer: number): number {
  const { points, mounts } = context.withRule.fleet(own.ships);
  const held = own.enemies / Math.max(1e-300, points + mounts * dearer);
  return Math.log(held / (control.enemies / context.control.fleet(control.ships).points));
}

/** The price at which the mean advantage is `wanted`. Null for a rule with no price. */
export function priceFor(samples: Found[], listed: number, wanted: number): number | null {
  const costs = samples.map(({ context, matchups }) => context.withRule.fleet(matchups[0].ships));
  if (costs.some(({ mounts }) => mounts === 0)) return null;
  if (wanted === -Infinity) return Infinity;
  const surplus = (price: number): number =>
    mean(samples.map((sample) => advantageAt(sample, price - listed))) - wanted;
  // At this price one of the fleets would be free.
  const floor = listed - Math.min(...costs.map(({ points, mounts }) => points / mounts));
  if (surplus(floor) <= 0) return floor;
  let ceiling = listed + 1;
  while (surplus(ceiling) >= 0) ceiling += 2 * (ceiling - floor);
  return Number(bisect(surplus, floor, ceiling, 400, 1e-9 * (ceiling - floor)).toPrecision(7));
}

/** The mean has no lower or upper bound if any context has none. */
export function openEnds(samples: ContextSample[]): ContextSample['open'] {
  return { below: samples.some(({ open }) => open.below), above: samples.some(({ open }) => open.above) };
}

/** By how much the mean advantage may be out. An end that was not bracketed is infinite. */
function errorOf(samples: ContextSample[], risk: number): Estimate {
  const margin = (probit(1 - risk / 2) * Math.sqrt(sum(samples.map(({ variance }) => variance)))) / samples.length;
  const { below, above } = openEnds(samples);
  return { estimate: 0, low: below ? -Infinity : -margin, high: above ? Infinity : margin };
}

export function mapEstimate({ estimate, low, high }: Estimate, rising: (value: number) => number): Estimate {
  return { estimate: rising(estimate), low: rising(low), high: rising(high) };
}

/** `risk` is the chance that the interval misses. */
export function worthOf(samples: ContextSample[], listed: number, risk = USUAL_RISK): Worth {
  const error = errorOf(samples, risk);
  const advantage = mean(samples.map((sample) => advantageAt(sample, 0)));
  const edge = mapEstimate(error, (by) => Math.exp(advantage + by) - 1);
  if (priceFor(samples, listed, 0) === null) return { edge, fair: null };
  return { edge, fair: mapEstimate(error, (by) => priceFor(samples, listed, -by)!) };
}

/** The standard deviation of the contexts' edges, with their sampling noise taken out. */
export function spreadOf(samples: ContextSample[], listed: number): number {
  if (samples.length < 2) return 0;
  const edges = samples.map((sample) => Math.log1p(worthOf([sample], listed).edge.estimate));
  const centre = mean(edges);
  const variance = sum(edges.map((edge) => (edge - centre) ** 2)) / (edges.length - 1);
  return Math.sqrt(Math.max(0, variance - mean(samples.map((sample) => sample.variance))));
}
