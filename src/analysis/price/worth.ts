/** From the budgets that fleets can hold to an edge and a fair price. Contexts weigh equally, on a log scale. */
import { bisect, mean, probit, sum } from 'simple-statistics';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK } from '../../stats/rate.js';
import type { ContextReading } from './context.js';

export interface Worth {
  edge: Estimate;
  /** Of one mount. Null for a rule with no price. */
  fair: Estimate | null;
}

function fleets({ context, stances }: ContextReading): { points: number; mounts: number; control: number } {
  const { ships } = stances[0];
  return { ...context.withRule.fleet(ships), control: context.control.fleet(ships).points };
}

/** An end is open for the whole if it is open for any context. */
export function openEnds(readings: ContextReading[]): ContextReading['open'] {
  return { below: readings.some(({ open }) => open.below), above: readings.some(({ open }) => open.above) };
}

/** The mean log gain. An end that was not bracketed is infinite. */
function gainOf(readings: ContextReading[], risk: number): Estimate {
  const estimate = mean(readings.map(({ gain }) => gain));
  const margin = (probit(1 - risk / 2) * Math.sqrt(sum(readings.map(({ variance }) => variance)))) / readings.length;
  const { below, above } = openEnds(readings);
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
export function worthOf(readings: ContextReading[], listed: number, risk = USUAL_RISK): Worth {
  const gain = gainOf(readings, risk);
  const costs = readings.map(fleets);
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
export function spreadOf(readings: ContextReading[], listed: number): number {
  if (readings.length < 2) return 0;
  const edges = readings.map((reading) => Math.log1p(worthOf([reading], listed).edge.estimate));
  const centre = mean(edges);
  const variance = sum(edges.map((edge) => (edge - centre) ** 2)) / (edges.length - 1);
  return Math.sqrt(Math.max(0, variance - mean(readings.map((reading) => reading.variance))));
}
