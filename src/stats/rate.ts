/** Intervals for a rate: so many `hits` in so many `trials`. `risk` is the chance that the interval misses the truth. */
import { gammaln, probit } from 'simple-statistics';
import type { Estimate } from './estimate.js';

export const USUAL_RISK = 0.05;
const Z_95 = 1.959963984540054;

/** How many standard errors a two-sided normal interval reaches each way. */
export function zFor(risk: number): number {
  return risk === USUAL_RISK ? Z_95 : -probit(risk / 2);
}

/** Wilson's 95% score interval, for a number of trials that was fixed beforehand. */
export function wilson(hits: number, trials: number): Estimate {
  const estimate = hits / trials;
  const extra = Z_95 ** 2;
  const centre = (hits + extra / 2) / (trials + extra);
  const reach = (Z_95 * Math.sqrt(hits * (1 - estimate) + extra / 4)) / (trials + extra);
  return { estimate, low: hits === 0 ? 0 : centre - reach, high: hits === trials ? 1 : centre + reach };
}

/** Clopper and Pearson's interval. Unlike Wilson's, it never misses more often than `risk`, so risks can be added up. */
export function clopperPearson(hits: number, trials: number, risk: number): Estimate {
  return {
    estimate: hits / trials,
    low: lowestRate(hits, trials, risk / 2),
    high: 1 - lowestRate(trials - hits, trials, risk / 2),
  };
}

/** The rate at which `hits` or more has the chance `tail`. */
function lowestRate(hits: number, trials: number, tail: number): number {
  if (hits === 0) return 0;
  let low = 0;
  let high = hits / trials;
  for (let step = 0; step < 44; step++) {
    const middle = (low + high) / 2;
    if (chanceOfAtLeast(hits, trials, middle) < tail) low = middle;
    else high = middle;
  }
  return low;
}

/** Takes a rate under `hits / trials`, where the terms only shrink. */
function chanceOfAtLeast(hits: number, trials: number, rate: number): number {
  const ways = gammaln(trials + 1) - gammaln(hits + 1) - gammaln(trials - hits + 1);
  let term = Math.exp(ways + hits * Math.log(rate) + (trials - hits) * Math.log1p(-rate));
  let sum = 0;
  for (let count = hits; term > sum * 1e-14; count++) {
    sum += term;
    term *= ((trials - count) * rate) / ((count + 1) * (1 - rate));
  }
  return sum;
}
