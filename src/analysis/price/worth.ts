/** From the budgets that fleets can hold to an edge and a fair price. Contexts weigh equally, on a log scale. */
import { bisect, mean, probit, sum } from 'simple-statistics';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK } from '../../stats/rate.js';
import type { ContextSample } from './context.js';

export interface Worth {
  edge: Estimate;
  /** Of one mount. Null for a rule with no price. */
  fair: Estimate | null;
}

function fleets({ context, matchups }: ContextSample): { points: number; mounts: number; control: number } {
  const { ships } = matchups[0];
  return { ...context.withRule.fleet(ships), control: context.control.fleet(ships).points };
}

/** The mean has no lower or upper bound if any context has none. */
export function openEnds(samples: ContextSample[]): ContextSample['open'] {
  return { below: samples.some(({ open }) => open.below), above: samples.some(({ open }) => open.above) };
}

/** The mean log gain. An end that was not bracketed is infinite. */
function gainOf(samples: ContextSample[], risk: number): Estimate {
  const estimate = mean(samples.map(({ gain }) => gain));
  const margin = (probit(1 - risk / 2) * Math.sqrt(sum(samples.map(({ variance }) => variance)))) / samples.length;
  const { below, above } = openEnds(samples);
  return {
    estimate,
    low: below ? -Infinity : estimate - margin,
    high: above ? Infinity : estimate + margin,
  };
}

export function mapEstimate({ estimate, low, high }: Estimate, rising: (value: number) => number): Estimate {
  return { estimate: rising(estimate), low: rising(low), high: rising(high) };
}

/** `risk` is the chance that the interval misses. */
export function worthOf(samples: ContextSample[], listed: number, risk = USUAL_RISK): Worth {
  const gain = gainOf(samples, risk);
  const costs = samples.map(fleets);
  const logCostAt = (price: number): number =>
    mean(
      costs.map(({ points, mounts, control }) =>
        Math.log(Math.max(1e-300, points + mounts * (price - listed)) / control),
      ),
    );
  const edge = mapEstimate(gain, (value) => Math.exp(value - logCostAt(listed)) - 1);
  if (costs.some(({ mounts }) => mounts === 0)) return { edge, fair: null };

  // At this price one of the fleets would be free.
  const floor = listed - Math.min(...costs.map(({ points, mounts }) => points / mounts));
  const fair = mapEstimate(gain, (value) => {
    if (value === Infinity) return Infinity;
    if (logCostAt(floor) >= value) return floor;
    let ceiling = listed + 1;
    while (logCostAt(ceiling) <= value) ceiling += 2 * (ceiling - floor);
    return Number(
      bisect((price: number) => logCostAt(price) - value, floor, ceiling, 400, 1e-9 * (ceiling - floor)).toPrecision(7),
    );
  });
  return { edge, fair };
}

/** The standard deviation of the contexts' edges, with their sampling noise taken out. */
export function spreadOf(samples: ContextSample[], listed: number): number {
  if (samples.length < 2) return 0;
  const edges = samples.map((sample) => Math.log1p(worthOf([sample], listed).edge.estimate));
  const centre = mean(edges);
  const variance = sum(edges.map((edge) => (edge - centre) ** 2)) / (edges.length - 1);
  return Math.sqrt(Math.max(0, variance - mean(samples.map((sample) => sample.variance))));
}
