/** Whether table games agree with the simulation. Draws are set aside, so that the wins have an exact distribution. */
import { sum } from 'simple-statistics';
import { counted, formatInterval, formatRate } from '../../stats/format.js';
import type { Estimate } from '../../stats/estimate.js';
import { clopperPearson, USUAL_RISK } from '../../stats/rate.js';
import type { TableGame } from './ledger.js';

export interface Agreement {
  /** `too few` when no results at all could have disagreed. */
  verdict: 'agrees' | 'disagrees' | 'too few' | 'no prediction';
  /** Of the decided games that have a prediction. */
  compared: number;
  wins: number;
  predictedWins: number;
  /** The two-sided chance of results as far from the prediction as these. */
  chance: number | null;
  summary: string;
}

/**
 * A stand-in: the log odds of a win per unit of log strength. Small fleets and human players flatten the curve, so games
 * disagree only if they do for every steepness in the range.
 */
const STEEPNESS = { estimate: 6, low: 2, high: 12 };

function predictFromEdge(edge: Estimate, ratio: number): Estimate {
  const chance = (gain: number, steepness: number): number => 1 / (1 + (Math.max(0, 1 + gain) * ratio) ** -steepness);
  return {
    estimate: chance(edge.estimate, STEEPNESS.estimate),
    low: Math.min(chance(edge.low, STEEPNESS.low), chance(edge.low, STEEPNESS.high)),
    high: Math.max(chance(edge.high, STEEPNESS.low), chance(edge.high, STEEPNESS.high)),
  };
}

/** `law` is the chance of each number of wins so far. This adds a game that is won with this chance. */
export function withGame(law: number[], chance: number): number[] {
  return [...law, 0].map((same, wins) => same * (1 - chance) + (wins > 0 ? law[wins - 1] * chance : 0));
}

function winsLaw(chances: number[]): number[] {
  return chances.reduce(withGame, [1]);
}

/** Predictions are intervals. Each tail uses the end that makes the results least surprising. */
export function chanceOf(wins: number, predictions: Estimate[]): number {
  const asFew = sum(winsLaw(predictions.map(({ low }) => low)).slice(0, wins + 1));
  const asMany = sum(winsLaw(predictions.map(({ high }) => high)).slice(wins));
  return Math.min(1, 2 * Math.min(asFew, asMany));
}

/** The edges of rules that one side used together. Undefined unless each has been measured. */
export function combined(edges: (Estimate | undefined)[]): Estimate | undefined {
  if (edges.includes(undefined)) return undefined;
  const end = (key: keyof Estimate): number => edges.reduce((all, edge) => all * Math.max(0, 1 + edge![key]), 1) - 1;
  return { estimate: end('estimate'), low: end('low'), high: end('high') };
}

/** `edgeIn` gives the edge of the revisions that were played, if they have been measured. */
export function agreementOf(games: TableGame[], edgeIn: (game: TableGame) => Estimate | undefined): Agreement {
  const decided = games.filter(({ result }) => result !== 'draw');
  const known = decided.filter((game) => game.predicted ?? edgeIn(game));
  const predictions = known.map(
    (game) => game.predicted ?? predictFromEdge(edgeIn(game)!, (game.points ?? 1) / (game['opponent-points'] ?? 1)),
  );
  const wins = known.filter(({ result }) => result === 'win').length;
  const figures = { compared: known.length, wins, predictedWins: sum(predictions.map(({ estimate }) => estimate)) };
  if (decided.length === 0)
    return { verdict: 'too few', ...figures, chance: null, summary: 'There is no decided game to compare.' };
  if (known.length === 0) {
    const summary = 'There is no prediction to compare with until every rule in these games has been tested.';
    return { verdict: 'no prediction', ...figures, chance: null, summary };
  }

  const chance = chanceOf(wins, predictions);
  const telling = Math.min(chanceOf(0, predictions), chanceOf(known.length, predictions)) < USUAL_RISK;
  const verdict = chance < USUAL_RISK ? 'disagrees' : telling ? 'agrees' : 'too few';
  const sources = [
    known.some(({ predicted }) => predicted) && 'simulating the same fleets',
    known.some(({ predicted }) => !predicted) && 'its edge and the points, by a curve that is our own guess',
  ].filter(Boolean);
  const judgement = {
    disagrees: `The table disagrees with the simulation: luck alone would put it this far out ${chance < 0.001 ? 'less than 0.1%' : formatRate(chance)} of the time.`,
    agrees: 'That agrees with the simulation, as far as these games can tell.',
    'too few': 'That is too few games: no results could have contradicted the simulation.',
  }[verdict];
  const summary = [
    `It won ${wins} of ${counted(known.length, 'decided game')}, against a predicted ${formatRate(figures.predictedWins / known.length, 0)} (from ${sources.join(', and from ')}).`,
    judgement,
    `By themselves these games put its chance anywhere from ${formatInterval(clopperPearson(wins, known.length, USUAL_RISK), 'rate')}.`,
  ].join(' ');
  return { verdict, ...figures, chance, summary };
}
