/**
 * Measuring again with experts, whose fights cost hundreds of times as much. They keep the regulars' playstyles, and
 * start from the regulars' even sizes. With a handful of fights for each size, a context cannot show how steeply its
 * score falls, so contexts keep the regulars' steepnesses, all multiplied by one figure that is fitted.
 */
import { median, sum } from 'simple-statistics';
import type { Tally } from '../../core/tally.js';
import type { Arm, Matchup, Trial, TrialContext } from '../../core/trial.js';
import { streamOf } from '../../run/stream.js';
import { meanScore } from '../../stats/crossing.js';
import { evenPoint, fitSteepness, type Observation, type Pair } from '../../stats/even-point.js';
import { fightsIn, halfWidth, plansIn, type Measurement } from './measure.js';
import type { FightRunner } from './runner.js';
import { sampleOf, type ArmFinding, type ContextSample } from './sample.js';
import { armsOf, bracket, fallingScore, resized, sizeOf, STEEPNESS, type Prepared } from './sizes.js';
import { openEnds, worthOf } from './worth.js';

export interface ExpertGoal {
  seed: number;
  /** The half-width to reach, given the edge's estimate. */
  edge(estimate: number): number;
  /** Once that is reached: whether this many times the fights would settle the colour. */
  worthMore(samples: ContextSample[], times: number): boolean;
  cap: number;
}

/** Fights in one step, over all plans. After each, every arm's sizes are moved to where the fights so far point. */
const STEP_FIGHTS = 100;
/** Fewer show little of the steepness, or of an even size that is far from the regulars'. */
export const FEWEST_STEPS = 6;
/** In choosing an arm's next sizes, though never in the estimate, what is expected of it counts for this many fights. */
const HEAD_START = 4;
/**
 * A step counts only if it was aimed this near, in the log of the size, to where the whole field's even sizes turn
 * out to be. From further off, an estimate would rest on the steepness and on the curve's shape.
 */
const WELL_AIMED = 0.1;
/** Contexts that disagree about their even sizes make the field's curve flatter than any one of theirs. */
const FIELD_STEEPNESS = 8;
/** A context whose steepness seems further than this factor from the usual one owes that to luck, as likely as not. */
const MOST_UNLIKE = 2;

/** One arm's fights in one context. */
class Search {
  /** One for each step. Sizes are measured from `origin`, the regulars' even size. */
  private readonly pairs: Pair[] = [];
  private readonly tallies: Tally[] = [];
  private readonly origin: number;

  constructor(
    private readonly context: TrialContext,
    private readonly arm: Arm,
    private readonly start: Matchup,
    private readonly most: number,
  ) {
    this.origin = sizeOf(context, start);
  }

  seen(steps: number[]): Observation[] {
    return steps.flatMap((step) => this.pairs[step]);
  }

  /** As they would have been on a curve of the usual steepness. */
  stretchedPairs(steps: number[], factor: number): Pair[] {
    const stretched = (one: Observation): Observation => ({ ...one, at: one.at * factor });
    return steps.map((step) => [stretched(this.pairs[step][0]), stretched(this.pairs[step][1])]);
  }

  /** Arms fight apart, and on the same dice for every system, so that a control is fought once for a whole ledger. */
  async step(runner: FightRunner, { seed, fights, step, label }: Step, aim: number, steps: number[]): Promise<void> {
    const { context, arm, start, most, origin } = this;
    const { at } = evenPoint([{ at: aim, score: 0.5, fights: HEAD_START }, ...this.seen(steps)], STEEPNESS);
    const sizes = bracket(origin * Math.exp(at), most);
    const results = sizes.map((size, end) => {
      const stream = streamOf(`experts: ${context.host}: ${context.opponent}: ${step}: ${label}: ${end}`);
      return runner.extend(undefined, { plans: [arm.plan(resized(context, start, size))], seed, stream }, fights);
    });
    const tallies = await Promise.all(results);
    const [smaller, larger] = tallies.map((tally, end) => ({
      at: Math.log((arm.fielded?.(sizes[end]) ?? sizes[end]) / origin),
      score: fallingScore(context, meanScore(tally, 0)),
      fights,
    }));
    this.pairs.push([smaller, larger]);
    this.tallies.push(...tallies.map(({ arms }) => arms[0]));
  }

  finding(steps: number[], steepness: number): ArmFinding & { variance: number } {
    const { at, variance } = evenPoint(this.seen(steps), steepness);
    const found = this.origin * Math.exp(at);
    const size = Math.max(1, Math.min(found, this.most));
    // Just outside what can be fielded, the line is still a fair guide.
    if (Math.abs(Math.log(found / size)) < 2 / steepness) return { size: found, variance, tallies: this.tallies };
    return { size, beyond: size === 1 ? 'smaller' : 'larger', variance: 0, tallies: this.tallies };
  }
}

interface Step {
  seed: number;
  /** At each size. */
  fights: number;
  step: number;
  /** Sets the two arms' dice apart. */
  label: number;
}

/** The fleets with the rule, or the controls, in every context. Experts tend to move all their even sizes one way. */
class FieldSearch {
  /** For each step: how far from the regulars' even sizes it was aimed. */
  private readonly aims: number[] = [];
  private shift = 0;
  /** The steps that count. The last always does. */
  steps: number[] = [];

  constructor(readonly searches: Search[]) {}

  async step(runner: FightRunner, step: Step): Promise<void> {
    const { searches, aims } = this;
    await Promise.all(searches.map((search) => search.step(runner, step, this.shift, this.steps)));
    aims.push(this.shift);
    const steps = [...this.steps, step.step];
    this.shift = evenPoint(
      searches.flatMap((search) => search.seen(steps)),
      FIELD_STEEPNESS,
    ).at;
    this.steps = [...aims.keys()].filter((one) => one === step.step || Math.abs(aims[one] - this.shift) < WELL_AIMED);
  }
}

/** Each context's steepness as a multiple of the usual one. */
function steepnessFactors(prepared: Prepared[]): number[] {
  const known = prepared.flatMap(({ steepness }) => steepness ?? []);
  return prepared.map(({ steepness }) =>
    steepness === undefined ? 1 : Math.max(1 / MOST_UNLIKE, Math.min(steepness / median(known), MOST_UNLIKE)),
  );
}

/** `prepared` has the experts' contexts, with the regulars' matchups. */
export async function measureExperts(
  runner: FightRunner,
  trial: Trial,
  prepared: Prepared[],
  goal: ExpertGoal,
): Promise<Measurement> {
  const searches = prepared.map(({ context, matchups, most }) =>
    armsOf(context).map((arm, index) => new Search(context, arm, matchups[index], most)),
  );
  const fields = [0, 1]
    .map((arm) => new FieldSearch(searches.flatMap((arms) => arms[arm] ?? [])))
    .filter((field) => field.searches.length > 0);
  const factors = steepnessFactors(prepared);
  const plans = sum(prepared.map(({ context }) => plansIn(context)));
  const each = Math.max(1, Math.round(Math.min(STEP_FIGHTS, goal.cap / FEWEST_STEPS) / plans));
  for (let step = 0; ; step++) {
    await Promise.all(fields.map((field, label) => field.step(runner, { seed: goal.seed, fights: each, step, label })));
    const last = (step + 2) * each * plans > goal.cap;
    if (!last && (step + 1 < FEWEST_STEPS || step % 2 === 0)) continue;
    const steepness = fitSteepness(
      searches.flatMap((arms, index) =>
        arms.flatMap((search, arm) => search.stretchedPairs(fields[arm].steps, factors[index])),
      ),
    );
    const samples = searches.map((arms, index) => {
      const findings = arms.map((search, arm) => search.finding(fields[arm].steps, factors[index] * steepness));
      return sampleOf(trial, prepared[index], findings, sum(findings.map(({ variance }) => variance)));
    });
    const { edge } = worthOf(samples, trial.listed);
    const [fights, asked] = [fightsIn(samples), goal.edge(edge.estimate)];
    const reached = halfWidth(edge, openEnds(samples)) <= asked;
    if (last || (reached && !goal.worthMore(samples, goal.cap / fights)))
      return { samples, fights, precision: { asked, reached } };
  }
}
