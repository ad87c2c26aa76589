/** Where a score passes one half, from a few fights at each of several sizes, given how steeply it falls. */
import { bisect } from 'simple-statistics';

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
  for (const { at, fights } of seen) total += fights / (2 * Math.cosh((steepness * (at - even)) / 2)) ** 2;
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

/**
 * How well a steepness fits, at its own even point. A point fitted to few fights flatters a steep slope, and the last
 * term takes that back (Barndorff-Nielsen's modified profile likelihood).
 */
export function logLikelihood(seen: readonly Observation[], steepness: number): number {
  const { at: even } = evenPoint(seen, steepness);
  let fit = 0;
  for (const { at, score, fights } of seen) {
    const logOdds = steepness * (even - at);
    fit += fights * (score * logOdds - Math.log1p(Math.exp(logOdds)));
  }
  return fit + Math.log(information(seen, even, steepness)) / 2;
}
