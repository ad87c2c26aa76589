/**
 * Measuring again with experts, whose fights cost hundreds of times as much. They keep the regulars' playstyles, and
 * start from the regulars' even sizes. With a handful of fights for each size, a context cannot show how steeply its
 * score falls, so one steepness is fitted to them all.
 */
import { mean } from 'simple-statistics';
import type { Tally } from '../../core/tally.js';
import type { Arm, Matchup, Trial, TrialContext } from '../../core/trial.js';
import { streamOf } from '../../run/stream.js';
import { meanScore } from '../../stats/crossing.js';
import { evenPoint, logLikelihood, type Observation } from '../../stats/even-point.js';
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

/** Fights in one step, over all plans. After each, every arm's sizes are moved to where its fights point. */
const STEP_FIGHTS = 200;
/** Two steps show little of an even size that is far from the regulars'. */
const FEWEST_STEPS = 3;
/** In choosing the next sizes, though never in the estimate, the regulars' finding counts for this many fights. */
const HEAD_START = 2;
const STEEPNESSES = Array.from({ length: 25 }, (_, step) => 2 * 1.12 ** step);

/** One arm's fights in one context. */
class Search {
  readonly seen: Observation[] = [];
  private readonly tallies: Tally[] = [];

  constructor(
    private readonly context: TrialContext,
    private readonly arm: Arm,
    private readonly start: Matchup,
    private readonly most: number,
  ) {}

  /** Arms fight apart, and on the same dice for every system, so that a control is fought once for a whole ledger. */
  async step(runner: FightRunner, seed: number, fights: number, label: string): Promise<void> {
    const { context, arm, start, most } = this;
    const [low, high] = bracket(sizeOf(context, start), most);
    const guess = { at: Math.log(low * high) / 2, score: 0.5, fights: HEAD_START };
    const sizes = bracket(Math.exp(evenPoint([guess, ...this.seen], STEEPNESS).at), most);
    const results = sizes.map((size, end) => {
      const stream = streamOf(`experts: ${context.host}: ${context.opponent}: ${label}: ${end}`);
      return runner.extend(undefined, { plans: [arm.plan(resized(context, start, size))], seed, stream }, fights);
    });
    for (const [end, tally] of (await Promise.all(results)).entries()) {
      this.seen.push({ at: Math.log(sizes[end]), score: fallingScore(context, meanScore(tally, 0)), fights });
      this.tallies.push(tally.arms[0]);
    }
  }

  finding(steepness: number): ArmFinding & { variance: number } {
    const { at, variance } = evenPoint(this.seen, steepness);
    const size = Math.max(1, Math.min(Math.exp(at), this.most));
    // Just outside what can be fielded, the line is still a fair guide.
    if (Math.abs(at - Math.log(size)) < 2 / steepness) return { size: Math.exp(at), variance, tallies: this.tallies };
    return { size, beyond: size === 1 ? 'smaller' : 'larger', variance: 0, tallies: this.tallies };
  }
}

function fitSteepness(searches: Search[]): number {
  const fits = STEEPNESSES.map((steepness) =>
    searches.reduce((sum, { seen }) => sum + logLikelihood(seen, steepness), 0),
  );
  const weights = fits.map((fit) => Math.exp(fit - Math.max(...fits)));
  // Variance goes by the inverse square, so that is what is averaged over the steepnesses that fit.
  return Math.sqrt(mean(weights) / mean(weights.map((weight, index) => weight / STEEPNESSES[index] ** 2)));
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
  const plans = prepared.reduce((sum, { context }) => sum + plansIn(context), 0);
  const each = Math.max(1, Math.round(Math.min(STEP_FIGHTS, goal.cap / FEWEST_STEPS) / plans));
  for (let step = 1; ; step++) {
    await Promise.all(
      searches.flatMap((arms) => arms.map((search, arm) => search.step(runner, goal.seed, each, `${step}: ${arm}`))),
    );
    if (step < FEWEST_STEPS) continue;
    const steepness = fitSteepness(searches.flat());
    const samples = searches.map((arms, index) => {
      const findings = arms.map((search) => search.finding(steepness));
      return sampleOf(
        trial,
        prepared[index],
        findings,
        findings.reduce((sum, { variance }) => sum + variance, 0),
      );
    });
    const { edge } = worthOf(samples, trial.listed);
    const [fights, asked] = [fightsIn(samples), goal.edge(edge.estimate)];
    const reached = halfWidth(edge, openEnds(samples)) <= asked;
    if (fights + each * plans > goal.cap || (reached && !goal.worthMore(samples, goal.cap / fights)))
      return { samples, fights, precision: { asked, reached } };
  }
}
