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

/** Pairings weigh equally, and the ratings average 0. The scores' intervals are carried through the fit's slopes. */
export function rate(players: number, pairings: Pairing[]): Estimate[] {
  const strengths = new Array<number>(players).fill(0);
  let response: number[][] = [];
  for (let round = 0; round < 100; round++) {
    const surplus = strengths.map(() => 0);
    // The constant pins the mean, which the scores leave open.
    const curvature = strengths.map(() => strengths.map(() => 1));
    for (const { first, second, score } of pairings) {
      const expected = 1 / (1 + Math.exp(strengths[second] - strengths[first]));
      const gap = 0.5 + SHRINK * (score.estimate - 0.5) - expected;
      const weight = expected * (1 - expected);
      surplus[first] += gap;
      surplus[second] -= gap;
      curvature[first][first] += weight;
      curvature[second][second] += weight;
      curvature[first][second] -= weight;
      curvature[second][first] -= weight;
    }
    response = inverse(curvature);
    const steps = response.map((row) => row.reduce((sum, slope, other) => sum + slope * surplus[other], 0));
    const longest = Math.max(...steps.map(Math.abs));
    steps.forEach((step, player) => (strengths[player] += step / Math.max(1, longest)));
    if (longest < 1e-11) break;
  }
  return strengths.map((strength, player) => {
    const reaches = pairings.map(({ first, second, score: { estimate, low, high } }) => {
      return SHRINK * (response[player][first] - response[player][second]) * Math.max(estimate - low, high - estimate);
    });
    const reach = Math.hypot(...reaches);
    return { estimate: ELO * strength, low: ELO * (strength - reach), high: ELO * (strength + reach) };
  });
}

/** Of a positive definite matrix, which needs no pivoting. */
function inverse(matrix: number[][]): number[][] {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    rows.forEach((row, j) => (rows[j] = j === i ? pivot : row.map((value, k) => value - row[i] * pivot[k])));
  }
  return rows.map((row) => row.slice(matrix.length));
}
