/** Bradley and Terry's ratings from a round robin, on Elo's scale: 400 points are odds of ten to one. */
import type { Estimate } from './estimate.js';

export interface Pairing {
  first: number;
  second: number;
  /** The first's mean score. Pairings must be independent. */
  score: Estimate;
}

const ELO = 400 / Math.LN10;
/** Scores are drawn this far toward a half, so that a clean sweep has finite odds that do not grow with the fights. */
const SHRINK = 0.99;

/**
 * Pairings weigh equally, and the ratings average 0. The fit is repeated with each score at each end of its interval, and
 * a rating's falls and rises are each summed in squares. Slopes would not do, since the scale is steep near a clean sweep.
 */
export function rate(players: number, pairings: Pairing[]): Estimate[] {
  const scores = pairings.map(({ score }) => score.estimate);
  const strengths = fit(pairings, scores, new Array<number>(players).fill(0));
  const refits = pairings.flatMap(({ score: { low, high } }, index) =>
    [low, high].map((end) => fit(pairings, scores.with(index, end), strengths)),
  );
  return strengths.map((strength, player) => {
    const shifts = refits.map((refit) => refit[player] - strength);
    const fall = Math.hypot(...shifts.filter((shift) => shift < 0));
    const rise = Math.hypot(...shifts.filter((shift) => shift > 0));
    return { estimate: ELO * strength, low: ELO * (strength - fall), high: ELO * (strength + rise) };
  });
}

/** Newton's method, from `start`. */
function fit(pairings: Pairing[], scores: number[], start: number[]): number[] {
  const strengths = [...start];
  for (let round = 0; round < 100; round++) {
    const surplus = strengths.map(() => 0);
    // The constant pins the mean, which the scores leave open.
    const curvature = strengths.map(() => strengths.map(() => 1));
    for (const [index, { first, second }] of pairings.entries()) {
      const expected = 1 / (1 + Math.exp(strengths[second] - strengths[first]));
      const gap = 0.5 + SHRINK * (scores[index] - 0.5) - expected;
      const weight = expected * (1 - expected);
      surplus[first] += gap;
      surplus[second] -= gap;
      curvature[first][first] += weight;
      curvature[second][second] += weight;
      curvature[first][second] -= weight;
      curvature[second][first] -= weight;
    }
    const steps = solve(curvature, surplus);
    const longest = Math.max(...steps.map(Math.abs));
    steps.forEach((step, player) => (strengths[player] += step / Math.max(1, longest)));
    if (longest < 1e-11) break;
  }
  return strengths;
}

/** For a positive definite matrix, which needs no pivoting. */
function solve(matrix: number[][], values: number[]): number[] {
  const rows = matrix.map((row, i) => [...row, values[i]]);
  rows.forEach((pivot, i) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let k = i; k < row.length; k++) row[k] -= factor * pivot[k];
    }
  });
  return rows.map((row, i) => row.at(-1)! / row[i]);
}
