/**
 * Automatic stopping. The looks at the results are planned before any fight, and share the 5% risk between them.
 * So the intervals of all the looks hold together 95% of the time, whichever look the run stops at, and for whatever reason.
 */
import type { Estimate } from './estimate.js';
import { USUAL_RISK, zFor } from './rate.js';

export interface Look {
  /** Trials so far. */
  trials: number;
  /** This look's share of the risk. */
  risk: number;
}

const FEWEST_TRIALS = 500;
/** Early looks only pay when a rate is near 0 or 1, so they get little of the risk. */
const EARLY_RISK = 0.01;

/** The last look has enough trials for any rate, unless `cap` is less. Each earlier one has half the trials of the next. */
export function planLooks(precision: number, cap = Infinity): Look[] {
  const lastRisk = USUAL_RISK - EARLY_RISK;
  // The normal approximation at a rate of one half, and a margin for the exact interval's extra width.
  const enough = (zFor(lastRisk) / (2 * precision)) ** 2 + 2 / precision;
  const last = Math.min(cap, Math.ceil(enough / 100) * 100);
  const early: number[] = [];
  for (let trials = last / 2; trials >= FEWEST_TRIALS; trials /= 2) early.unshift(Math.ceil(trials));
  return [...early.map((trials) => ({ trials, risk: EARLY_RISK / early.length })), { trials: last, risk: lastRisk }];
}

export function isWithin({ estimate, low, high }: Estimate, precision: number): boolean {
  return Math.max(estimate - low, high - estimate) <= precision;
}
