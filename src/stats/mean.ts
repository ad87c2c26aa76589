import type { Estimate } from './estimate.js';
import { USUAL_RISK, zFor } from './rate.js';

/** Observations that all lie between `least` and `most`. */
export interface Sums {
  count: number;
  sum: number;
  squares: number;
  least: number;
  most: number;
}

/**
 * The mean, with a normal interval that is reckoned as if z²/2 more observations lay at each bound (Agresti and
 * Coull's adjustment). A sample that is small, or that shows no spread, then does not pass for exact.
 */
export function boundedMean({ count, sum, squares, least, most }: Sums, risk = USUAL_RISK): Estimate {
  const z = zFor(risk);
  const extra = z ** 2 / 2;
  const weight = count + 2 * extra;
  const centre = (sum + extra * (least + most)) / weight;
  const variance = Math.max(0, (squares + extra * (least ** 2 + most ** 2)) / weight - centre ** 2);
  const reach = z * Math.sqrt(variance / weight);
  const estimate = sum / count;
  return {
    estimate,
    low: Math.min(estimate, Math.max(least, centre - reach)),
    high: Math.max(estimate, Math.min(most, centre + reach)),
  };
}
