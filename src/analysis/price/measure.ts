/** Measures every context of a trial until the price is known well enough. */
import type { Trial } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Arena } from './arena.js';
import { ARMS, ContextMeasurement, type ContextReading } from './context.js';
import { openEnds, worthOf } from './worth.js';

export interface Goal {
  seed: number;
  /** Half-widths to reach, of the edge and of the fair price, given their estimates. */
  edge(estimate: number): number;
  fair(estimate: number): number;
  /** Once those are reached: the contexts, by index, that need more fights of their own. */
  unsettled(readings: ContextReading[]): number[];
  /** The most fights to measure with. */
  cap: number;
}

export interface Measurement {
  readings: ContextReading[];
  fights: number;
  /** The edge's goal, and whether it was reached before the cap. */
  precision: { asked: number; reached: boolean };
}

/** Fights of each arm. Below the first, the normal approximation behind the intervals is not to be trusted. */
export const FEWEST_TRUSTED = 100;
const FIRST_LOOK = 200;
const MOST_EXTRA_LOOKS = 5;
const FEWEST_POSSIBLE = 10;

/** How much of the system is fitted, and how large the fleets are: at first, and in the repeat that green needs. */
export const USUAL = { loading: 1, scale: 1 };
export const CONFIRMATION = { loading: 0.5, scale: 1.5 };

/** An end that was not bracketed cannot be narrowed, so only the other counts. */
function halfWidth({ estimate, low, high }: Estimate, open: { below: boolean; above: boolean }): number {
  return Math.max(open.below ? 0 : estimate - low, open.above ? 0 : high - estimate);
}

/**
 * It stops on the interval's width and never on which side of a band it lies, and looks only when the fights have doubled, so
 * stopping does not favour any verdict.
 */
export async function measure(arena: Arena, trial: Trial, goal: Goal, variation = USUAL): Promise<Measurement> {
  const contexts = await Promise.all(
    trial
      .contexts(variation.loading)
      .map((context) => ContextMeasurement.rehearse(arena, trial, context, variation.scale)),
  );
  const most = Math.max(FEWEST_POSSIBLE, Math.floor(goal.cap / (ARMS * contexts.length)));
  for (let each = Math.min(FIRST_LOOK, most); ; each = Math.min(2 * each, most)) {
    const readings = await Promise.all(contexts.map((context) => context.read(goal.seed, each)));
    const { edge, fair } = worthOf(readings, trial.listed);
    const open = openEnds(readings);
    const asked = goal.edge(edge.estimate);
    const reached = halfWidth(edge, open) <= asked;
    const priced = !fair || halfWidth(fair, open) <= goal.fair(fair.estimate);
    if ((reached && priced) || each === most) {
      const settled = await settle(contexts, readings, goal);
      return { readings: settled, fights: fightsIn(settled), precision: { asked, reached } };
    }
  }
}

function fightsIn(readings: ContextReading[]): number {
  return readings.reduce((sum, { fights }) => sum + fights, 0);
}

/** A context whose score hardly falls with the budget needs far more fights than the rest to be known as well. */
async function settle(contexts: ContextMeasurement[], first: ContextReading[], goal: Goal): Promise<ContextReading[]> {
  let readings = first;
  for (let round = 0; round < MOST_EXTRA_LOOKS; round++) {
    const wanted = goal.unsettled(readings);
    if (wanted.length === 0 || fightsIn(readings) + fightsIn(wanted.map((index) => readings[index])) > goal.cap) break;
    readings = await Promise.all(
      readings.map((reading, index) =>
        wanted.includes(index) ? contexts[index].read(goal.seed, (2 * reading.fights) / ARMS) : reading,
      ),
    );
  }
  return readings;
}
