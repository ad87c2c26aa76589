/** Where a score passes one half, from a few fights at each of several sizes, given how steeply it falls. */
import { bisect, sum } from 'simple-statistics';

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

/**
 * The likeliest log size for an even fight, if log odds fall by `steepness` for each unit. Firth's correction removes
 * the bias of few fights, and keeps a clean sweep finite.
 */
export function evenPoint(seen: readonly Observation[], steepness: number): { at: number; variance: number } {
  const information = (even: number): number[] =>
    seen.map(({ at, fights }) => fights * chance(at, even, steepness) * (1 - chance(at, even, steepness)));
  const surplus = (even: number): number => {
    const weights = information(even);
    const whole = sum(weights);
    return sum(
      seen.map(({ at, score, fights }, index) => {
        const expected = chance(at, even, steepness);
        return fights * (score - expected) + (whole > 0 ? weights[index] / whole : 1 / seen.length) * (0.5 - expected);
      }),
    );
  };
  const places = seen.map(({ at }) => at);
  const at = bisect(surplus, Math.min(...places) - FURTHEST, Math.max(...places) + FURTHEST, 200, 1e-7);
  return { at, variance: 1 / (steepness ** 2 * sum(information(at))) };
}

/** How well a steepness fits, at its own even point. The last term allows for that point's having been fitted too. */
export function logLikelihood(seen: readonly Observation[], steepness: number): number {
  const { at: even, variance } = evenPoint(seen, steepness);
  const fit = seen.map(({ at, score, fights }) => {
    const expected = Math.min(1 - 1e-12, Math.max(1e-12, chance(at, even, steepness)));
    return fights * (score * Math.log(expected) + (1 - score) * Math.log(1 - expected));
  });
  return sum(fit) + Math.log(variance * steepness ** 2) / 2;
}
