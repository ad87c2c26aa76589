/** Where a score passes one half, from a few fights at each of several sizes, and how steeply it falls. */
import { bisect, sum } from 'simple-statistics';
import { power } from '../core/power.js';

/** The mean score of some fights. `at` is the log of the size. */
export interface Observation {
  at: number;
  score: number;
  fights: number;
}

/** Further than this from every observation, in the log of the size, nothing can be said. */
const FURTHEST = 3;

function chance(at: number, even: number, steepness: number): number {
  return 1 / (1 + Math.exp(steepness * (at - even)));
}

/** What the fights tell of the log odds, if the fight is even at `even`: the inverse of their variance. */
function information(seen: readonly Observation[], even: number, steepness: number): number {
  let total = 0;
  for (const { at, fights } of seen) {
    const half = (steepness * (at - even)) / 2;
    total += fights / (Math.exp(half) + Math.exp(-half)) ** 2;
  }
  return total;
}

/**
 * The likeliest log size for an even fight, if log odds fall by `steepness` for each unit. Firth's correction removes
 * the bias of few fights, and keeps a clean sweep finite.
 */
export function evenPoint(seen: readonly Observation[], steepness: number): { at: number; variance: number } {
  const surplus = (even: number): number => {
    let [wins, weight, correction] = [0, 0, 0];
    for (const { at, score, fights } of seen) {
      const expected = chance(at, even, steepness);
      const own = fights * Math.max(Number.MIN_VALUE, expected * (1 - expected));
      wins += fights * (score - expected);
      weight += own;
      correction += own * (0.5 - expected);
    }
    return wins + correction / weight;
  };
  const places = seen.map(({ at }) => at);
  const at = bisect(surplus, Math.min(...places) - FURTHEST, Math.max(...places) + FURTHEST, 200, 1e-6);
  return { at, variance: 1 / (steepness ** 2 * information(seen, at, steepness)) };
}

/** The same number of fights at a smaller size and at a larger, both chosen before either was fought. */
export type Pair = readonly [Observation, Observation];

const STEEPNESSES = Array.from({ length: 60 }, (_, step) => 2 * power(1.05, step));

/**
 * How fast log odds fall, from which size of each pair did better when the two differed. That needs no even point. A
 * curve through all of a search's fights would be too steep, because the search turns back after every run of luck.
 */
export function fitSteepness(pairs: readonly Pair[]): number {
  const fits = STEEPNESSES.map((steepness) => {
    let fit = 0;
    for (const [smaller, larger] of pairs) {
      const fall = steepness * (larger.at - smaller.at);
      const [fell, rose] = [smaller.score * (1 - larger.score), larger.score * (1 - smaller.score)];
      fit -= smaller.fights * (rose * fall + (fell + rose) * Math.log1p(Math.exp(-fall)));
    }
    return fit;
  });
  const best = Math.max(...fits);
  const weights = fits.map((fit) => Math.exp(fit - best));
  // Variance goes by the inverse square, so that is what is averaged over the steepnesses that fit.
  return Math.sqrt(sum(weights) / sum(weights.map((weight, index) => weight / STEEPNESSES[index] ** 2)));
}
