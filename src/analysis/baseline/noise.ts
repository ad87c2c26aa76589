/** Whether two measurements differ by more than the dice explain. The method is in docs/ci.md. */
import { gammaln } from 'simple-statistics';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK, zFor } from '../../stats/rate.js';

/** The chance that a report in which nothing changed shows a move. Its simulated figures share it equally. */
export const FALSE_ALARMS = 0.001;
/** Exact figures this close, relatively, differ only by the order of their arithmetic. */
const RESIDUE = 1e-9;

export interface Count {
  hits: number;
  trials: number;
  /** How many places the run could have stopped at. */
  looks: number;
}

export interface Measurement extends Estimate {
  /** Where it is a plain count of fights. */
  count?: Count;
  /** Where it is made of rates whose counts are not known: the fights behind it. */
  fights?: number;
}

export function differs(a: number, b: number): boolean {
  return Math.abs(a - b) > RESIDUE * Math.max(Math.abs(a), Math.abs(b), 0.001);
}

export function isSampled({ low, high }: Estimate): boolean {
  return low !== high;
}

/** `risk` is the most chance of saying yes when both measure the same thing. */
export function beyondNoise(before: Measurement, after: Measurement, risk: number): boolean {
  if (!differs(before.estimate, after.estimate)) return false;
  const [lower, upper] = before.estimate < after.estimate ? [before, after] : [after, before];
  if (lower.count && upper.count)
    return fisherTail(lower.count, upper.count) < risk / (2 * lower.count.looks * upper.count.looks);
  const z = zFor(risk);
  return upper.estimate - lower.estimate > Math.hypot(reach(lower, 'high', z), reach(upper, 'low', z));
}

/**
 * One side of a 95% interval, stretched to `z`. The length that both sides share grows with z, as a normal interval's does.
 * What one has beyond the other comes of rare results, and grows with z², as Wilson's does at 0%.
 */
function reach(figure: Measurement, end: 'low' | 'high', z: number): number {
  const arms = { low: figure.estimate - figure.low, high: figure.high - figure.estimate };
  if (!Number.isFinite(arms[end])) return Infinity;
  const stretch = z / zFor(USUAL_RISK);
  const shared = Math.min(arms.low, arms.high);
  const unseen = figure.fights ? z ** 2 / figure.fights : 0;
  return Math.max(unseen, stretch * shared + stretch ** 2 * (arms[end] - shared));
}

/** Fisher's exact test, one way: the chance that `lower` gets so few of the hits that the two have between them. */
export function fisherTail(lower: Count, upper: Count): number {
  const hits = lower.hits + upper.hits;
  const ways = (n: number, k: number): number => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);
  let term = Math.exp(
    ways(lower.trials, lower.hits) + ways(upper.trials, upper.hits) - ways(lower.trials + upper.trials, hits),
  );
  let sum = 0;
  for (let own = lower.hits; term > sum * 1e-14; own--) {
    sum += term;
    term *= (own * (upper.trials - hits + own)) / ((lower.trials - own + 1) * (hits - own + 1));
  }
  return sum;
}
