/** Figures read from tallies, at whatever risk a claim can spare for them. */
import { Outcome, type BatchTally, type Tally } from '../../core/tally.js';
import { pairedVariance } from '../../stats/crossing.js';
import type { Estimate } from '../../stats/estimate.js';
import { boundedMean } from '../../stats/mean.js';
import { zFor } from '../../stats/rate.js';
import type { FightSample, PairedSample } from '../../scenario/claims/quantity.js';

/** A win rate or score, and the arm of the tally that holds it. */
export type Term = FightSample & { arm: number };

export const WINS = [Outcome.FirstWins, Outcome.SecondWins];

function unwon({ outcomes }: Tally): number {
  return outcomes[Outcome.Draw] + outcomes[Outcome.Timeout];
}

export function scoreOf(tally: Tally, side: number, risk: number): Estimate {
  const [wins, halves] = [tally.outcomes[WINS[side]], unwon(tally)];
  const sums = { count: tally.fights, sum: wins + halves / 2, squares: wins + halves / 4, least: 0, most: 1 };
  return boundedMean(sums, risk);
}

function meanOf({ arms }: BatchTally, { kind, arm, side }: Term): number {
  return (arms[arm].outcomes[WINS[side]] + (kind === 'score' ? unwon(arms[arm]) / 2 : 0)) / arms[arm].fights;
}

/**
 * At least the standard error of a weighted sum of the terms. Tallies hold the joint moments of scores only. A win is
 * a score less half of any draw, so the draws' own error is added whole, which covers any way that they move together.
 */
function errorOf(tally: BatchTally, terms: Term[], weights: number[]): number {
  const ofScores = tally.arms.map(() => 0);
  let ofDraws = 0;
  terms.forEach(({ kind, arm, side }, index) => {
    ofScores[arm] += side === 0 ? weights[index] : -weights[index];
    const { fights } = tally.arms[arm];
    const drawn = kind === 'score' ? 0 : unwon(tally.arms[arm]) / fights;
    ofDraws += (Math.abs(weights[index]) / 2) * Math.sqrt((drawn * (1 - drawn)) / fights);
  });
  return Math.sqrt(pairedVariance(tally, ofScores)) + ofDraws;
}

export function pairedFigure(tally: BatchTally, kind: PairedSample['kind'], terms: Term[], risk: number): Estimate {
  const [a, b] = terms.map((term) => meanOf(tally, term));
  // One fight's worth is added for each term, as the normal curve is too bold where wins are rare.
  const reach = (x: number, y: number): number =>
    zFor(risk) * errorOf(tally, terms, [x, -y]) + (x + y) / tally.arms[0].fights;
  if (kind === 'difference')
    return { estimate: a - b, low: Math.max(-1, a - b - reach(1, 1)), high: Math.min(1, a - b + reach(1, 1)) };

  // Fieller's interval: every ratio r for which a - r b could be 0. With r = t / (1 - t), t runs from 0 to 1.
  const end = (side: 0 | 1): number => {
    const isRuledOut = (t: number): boolean => Math.abs((1 - t) * a - t * b) > reach(1 - t, t);
    if (!isRuledOut(side)) return side === 0 ? 0 : Infinity;
    let [inside, outside]: number[] = [a / (a + b), side];
    for (let step = 0; step < 50; step++) {
      const middle = (inside + outside) / 2;
      if (isRuledOut(middle)) outside = middle;
      else inside = middle;
    }
    return outside / (1 - outside);
  };
  return { estimate: a / b, low: end(0), high: end(1) };
}
