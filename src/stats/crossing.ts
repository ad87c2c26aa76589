/**
 * Where a falling score passes one half. Two budgets that straddle it are fought, and the score's log odds are
 * taken as straight in the log of the budget between them.
 */
import type { BatchTally } from '../core/tally.js';
import { Outcome } from '../core/tally.js';

export interface Crossing {
  /** The log of the budget that gives an even fight. */
  at: number;
  /** How far along from the first budget to the second that is. Outside 0 to 1, they do not straddle it. */
  along: number;
  /** How fast the log odds fall with the log of the budget. */
  steepness: number;
  /** How `at` moves with each budget's mean score. */
  slopes: [number, number];
}

/** The first side's mean score in one arm: 1 for a win, and a half for a draw or timeout. */
export function meanScore({ arms }: BatchTally, arm: number): number {
  const { outcomes, fights } = arms[arm];
  return (outcomes[Outcome.FirstWins] + (outcomes[Outcome.Draw] + outcomes[Outcome.Timeout]) / 2) / fights;
}

/** Half a win and half a loss are added, so that a clean sweep has finite odds. */
export function tempered(score: number, fights: number): number {
  return (score * fights + 0.5) / (fights + 1);
}

export function logOdds(score: number): number {
  return Math.log(score / (1 - score));
}

/** Undefined unless the score falls as the budget rises. */
export function crossing(budgets: readonly number[], scores: readonly number[]): Crossing | undefined {
  const [first, second] = scores.map(logOdds);
  const fall = first - second;
  if (!(fall > 0)) return undefined;
  const width = Math.log(budgets[1] / budgets[0]);
  const along = first / fall;
  const slope = (score: number, weight: number): number => (width * weight) / (fall * score * (1 - score));
  return {
    at: Math.log(budgets[0]) + along * width,
    along,
    steepness: fall / width,
    slopes: [slope(scores[0], 1 - along), slope(scores[1], along)],
  };
}

/**
 * The variance of a weighted sum of the arms' mean scores. The arms shared their dice, so their covariances count.
 * Each arm is given one more fight that differs from the rest, so that arms which never differed still leave doubt.
 */
export function pairedVariance(tally: BatchTally, weights: readonly number[]): number {
  const { fights } = tally.arms[0];
  const means = weights.map((_, arm) => meanScore(tally, arm));
  let variance = 0;
  weights.forEach((a, i) => {
    weights.forEach((b, j) => (variance += a * b * (tally.products[i][j] / (4 * fights) - means[i] * means[j])));
  });
  const doubt = weights.reduce((sum, weight) => sum + weight * weight, 0) / fights;
  return (Math.max(0, variance) + doubt) / Math.max(1, fights - 1);
}
