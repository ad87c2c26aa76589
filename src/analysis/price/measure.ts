/** Measures every context of a trial until the price is known well enough. */
import { sum } from '../../core/sum.js';
import type { Trial, TrialContext } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { FightRunner } from './runner.js';
import { ContextMeasurement } from './context.js';
import { rehearseField } from './field-rehearsal.js';
import { Rehearsal } from './rehearsal.js';
import type { ContextSample } from './sample.js';
import { armsOf, type Prepared } from './sizes.js';
import { openEnds, worthOf, type Worth } from './worth.js';

export interface Goal {
  seed: number;
  /** Half-widths to reach, of the edge and of the fair price, given their estimates. */
  edge(estimate: number): number;
  fair(estimate: number): number;
  /** Once those are reached: the contexts, by index, that need more fights of their own. */
  unsettled(samples: ContextSample[]): number[];
  /** The most fights to measure with. */
  cap: number;
  /** Called with each estimate on the way to the last. */
  onLook?: (worth: Worth) => void;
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
/** With this many contexts the fewest fights may already be enough. */
const MANY_CONTEXTS = 16;
const MOST_EXTRA_LOOKS = 5;
const FEWEST_POSSIBLE = 10;

/** How much of the system is fitted, and how large the fleets are: at first, and in the repeat that green needs where
 * the game has no light loading. */
export const USUAL = { loading: 1, scale: 1 };
export const CONFIRMATION = { loading: 0.5, scale: 1.5 };

/** More fights cannot narrow an end that has no bound, so only the other end counts. */
export function halfWidth({ estimate, low, high }: Estimate, open: { below: boolean; above: boolean }): number {
  return Math.max(open.below ? 0 : estimate - low, open.above ? 0 : high - estimate);
}

/** In one context: two arms, each at two sizes. */
export const MOST_PLANS = 4;

/** Each arm that is fought is fought at two sizes. */
export function plansIn(context: TrialContext): number {
  return 2 * armsOf(context).length;
}

/** A cap that allows no verdict is not worth a full rehearsal either. */
export function allowsVerdict(contexts: TrialContext[], cap: number): boolean {
  return cap >= FEWEST_TRUSTED * contexts.reduce((sum, context) => sum + plansIn(context), 0);
}

/** `scale` multiplies the usual size of fleets that have no size of their own. */
export async function prepare(
  runner: FightRunner,
  { mostShips }: Trial,
  contexts: TrialContext[],
  cap: number,
  scale = 1,
): Promise<Prepared[]> {
  const field = contexts.filter(({ wholeFleet }) => wholeFleet);
  const rehearsed = rehearseField(runner, field, mostShips, allowsVerdict(contexts, cap));
  return Promise.all(
    contexts.map(async (context) => {
      if (context.wholeFleet) return (await rehearsed)[field.indexOf(context)];
      const rehearsal = new Rehearsal(runner, context, mostShips);
      const matchups = await rehearsal.matchups(scale);
      return { context, matchups, most: rehearsal.mostEnemies(matchups[0].ships) };
    }),
  );
}

/** Aims a little inside the goal, since the variances are themselves estimates. */
const AIM = 0.9;

/** The contexts whose fights are to double: those where that narrows most for each fight, until it should be enough. */
function worthDoubling(samples: ContextSample[], open: number[], tooWide: number): Set<number> {
  const gain = (index: number): number => samples[index].variance / samples[index].fights;
  let excess = sum(samples.map(({ variance }) => variance)) * (1 - AIM / tooWide ** 2);
  const chosen = new Set<number>();
  for (const index of open.toSorted((a, b) => gain(b) - gain(a))) {
    chosen.add(index);
    excess -= samples[index].variance / 2;
    if (excess <= 0) break;
  }
  return chosen;
}

/** It stops on the interval's width and never on which side of a band it lies, so stopping does not favour any verdict. */
export async function measure(
  runner: FightRunner,
  trial: Trial,
  prepared: Prepared[],
  goal: Goal,
): Promise<Measurement> {
  const contexts = prepared.map((one) => new ContextMeasurement(runner, trial, one, 'price'));
  const plans = sum(prepared.map(({ context }) => plansIn(context)));
  const most = Math.max(FEWEST_POSSIBLE, Math.floor(goal.cap / plans));
  const first = prepared.length >= MANY_CONTEXTS && prepared[0].context.wholeFleet ? FEWEST_TRUSTED : FIRST_LOOK;
  let each = contexts.map(() => Math.min(first, most));
  for (;;) {
    const samples = await Promise.all(contexts.map((context, index) => context.sample(goal.seed, each[index])));
    const { edge, fair } = worthOf(samples, trial.listed);
    const ends = openEnds(samples);
    if (!ends.below && !ends.above) goal.onLook?.({ edge, fair });
    const asked = goal.edge(edge.estimate);
    const reached = halfWidth(edge, ends) <= asked;
    const tooWide = Math.max(
      halfWidth(edge, ends) / asked,
      fair ? halfWidth(fair, ends) / goal.fair(fair.estimate) : 0,
    );
    const open = [...each.keys()].filter((index) => each[index] < most);
    if (!(tooWide > 1) || open.length === 0) {
      const settled = await settle(contexts, samples, goal);
      return { samples: settled, fights: fightsIn(settled), precision: { asked, reached } };
    }
    const doubled = worthDoubling(samples, open, tooWide);
    each = each.map((fights, index) => (doubled.has(index) ? Math.min(2 * fights, most) : fights));
  }
}

export function fightsIn(samples: ContextSample[]): number {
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
        wanted.includes(index)
          ? contexts[index].sample(goal.seed, (2 * sample.fights) / plansIn(sample.context))
          : sample,
      ),
    );
  }
  return samples;
}
