/** Measures every context of a trial until the price is known well enough. */
import type { Trial } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { FightRunner } from './runner.js';
import { ARMS, ContextMeasurement, type ContextSample } from './context.js';
import { openEnds, worthOf } from './worth.js';

export interface Goal {
  seed: number;
  /** Half-widths to reach, of the edge and of the fair price, given their estimates. */
  edge(estimate: number): number;
  fair(estimate: number): number;
  /** Once those are reached: the contexts, by index, that need more fights of their own. */
  unsettled(samples: ContextSample[]): number[];
  /** The most fights to measure with. */
  cap: number;
}

export interface Measurement {
  samples: ContextSample[];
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

/** More fights cannot narrow an end that has no bound, so only the other end counts. */
function halfWidth({ estimate, low, high }: Estimate, open: { below: boolean; above: boolean }): number {
  return Math.max(open.below ? 0 : estimate - low, open.above ? 0 : high - estimate);
}

/**
 * It stops on the interval's width and never on which side of a band it lies, and looks only when the fights have doubled, so
 * stopping does not favour any verdict.
 */
export async function measure(runner: FightRunner, trial: Trial, goal: Goal, variation = USUAL): Promise<Measurement> {
  const contexts = await Promise.all(
    trial
      .contexts(variation.loading)
      .map((context) => ContextMeasurement.rehearse(runner, trial, context, variation.scale)),
  );
  const most = Math.max(FEWEST_POSSIBLE, Math.floor(goal.cap / (ARMS * contexts.length)));
  for (let each = Math.min(FIRST_LOOK, most); ; each = Math.min(2 * each, most)) {
    const samples = await Promise.all(contexts.map((context) => context.sample(goal.seed, each)));
    const { edge, fair } = worthOf(samples, trial.listed);
    const open = openEnds(samples);
    const asked = goal.edge(edge.estimate);
    const reached = halfWidth(edge, open) <= asked;
    const priced = !fair || halfWidth(fair, open) <= goal.fair(fair.estimate);
    if ((reached && priced) || each === most) {
      const settled = await settle(contexts, samples, goal);
      return { samples: settled, fights: fightsIn(settled), precision: { asked, reached } };
    }
  }
}

function fightsIn(samples: ContextSample[]): number {
  return samples.reduce((sum, { fights }) => sum + fights, 0);
}

/** A context whose score hardly falls with the budget needs far more fights than the rest to be known as well. */
async function settle(contexts: ContextMeasurement[], first: ContextSample[], goal: Goal): Promise<ContextSample[]> {
  let samples = first;
  for (let round = 0; round < MOST_EXTRA_LOOKS; round++) {
    const wanted = goal.unsettled(samples);
    if (wanted.length === 0 || fightsIn(samples) + fightsIn(wanted.map((index) => samples[index])) > goal.cap) break;
    samples = await Promise.all(
      samples.map((sample, index) =>
        wanted.includes(index) ? contexts[index].sample(goal.seed, (2 * sample.fights) / ARMS) : sample,
      ),
    );
  }
  return samples;
}
