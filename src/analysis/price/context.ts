/** Measuring one context: the sizes at which the fleet with the rule, and the control, have an even fight. */
import { mean } from 'simple-statistics';
import type { BatchTally } from '../../core/tally.js';
import type { Trial } from '../../core/trial.js';
import { streamOf } from '../../run/stream.js';
import { crossing, meanScore, pairedVariance, tempered, type Crossing } from '../../stats/crossing.js';
import { countedFights } from './counted.js';
import type { FightRunner } from './runner.js';
import { sampleOf, type ArmFinding, type ContextSample } from './sample.js';
import { armsOf, bracket, fallingScore, resized, sizeOf, type Prepared } from './sizes.js';

/** How far outside its two sizes a crossing may be read. */
const OVERHANG = 0.3;
const MOST_MOVES = 6;
/** A score that will not fall as the size rises says nothing about the size. */
const UNKNOWN_VARIANCE = 1;

/** Each arm is fought at two sizes, all on the same dice. */
export class ContextMeasurement {
  private tally: BatchTally | undefined;
  private moves = 0;
  private readonly brackets: [number, number][];

  constructor(
    private readonly runner: FightRunner,
    private readonly trial: Trial,
    private readonly prepared: Prepared,
    /** Sets its dice apart from those of other measurements. */
    private readonly purpose: string,
  ) {
    const { context, matchups, most } = prepared;
    this.brackets = armsOf(context).map((_, arm) => bracket(sizeOf(context, matchups[arm]), most));
  }

  private scores(arm: number): number[] {
    const { context } = this.prepared;
    return [0, 1].map((size) =>
      tempered(fallingScore(context, meanScore(this.tally!, 2 * arm + size)), this.tally!.arms[0].fights),
    );
  }

  private fielded(arm: number): number[] {
    return this.brackets[arm].map((size) => armsOf(this.prepared.context)[arm].fielded?.(size) ?? size);
  }

  private crossingOf(arm: number): Crossing | undefined {
    const found = crossing(this.fielded(arm), this.scores(arm));
    return found && found.along >= -OVERHANG && found.along <= 1 + OVERHANG ? found : undefined;
  }

  private tooSmall(arm: number): boolean {
    return this.scores(arm).reduce((sum, score) => sum + score) > 1;
  }

  /** Moves a pair of sizes that has missed the crossing. Returns whether it moved. */
  private move(arm: number): boolean {
    if (this.crossingOf(arm)) return false;
    const [low, high] = this.brackets[arm];
    const next = bracket((low + high) / 2 + (this.tooSmall(arm) ? high - low : low - high), this.prepared.most);
    this.brackets[arm] = next;
    return next[0] !== low;
  }

  /** Fights until each arm has had this many at each size. */
  async sample(seed: number, fights: number): Promise<ContextSample> {
    const { context, matchups } = this.prepared;
    const stream = streamOf(`${this.purpose}: ${context.host}: ${context.opponent}`);
    for (;;) {
      const plans = armsOf(context).flatMap((arm, index) =>
        this.brackets[index].map((size) => arm.plan(resized(context, matchups[index], size))),
      );
      this.tally = await this.runner.extend(this.tally, { plans, seed, stream }, fights);
      if (this.moves === MOST_MOVES || !this.brackets.map((_, arm) => this.move(arm)).includes(true))
        return { ...this.summarise(this.tally), counted: this.counted(this.tally, stream) };
      this.moves++;
      this.tally = undefined;
    }
  }

  private counted({ arms }: BatchTally, stream: number): ContextSample['counted'] {
    const [{ context, matchups }, [sizes]] = [this.prepared, this.brackets];
    return () =>
      sizes.map((size, index) => countedFights(context, resized(context, matchups[0], size), stream, arms[index]));
  }

  private summarise(tally: BatchTally): ContextSample {
    const crossings = this.brackets.map((_, arm) => this.crossingOf(arm));
    const findings = crossings.map((found, arm): ArmFinding => {
      const tallies = tally.arms.slice(2 * arm, 2 * arm + 2);
      if (found) return { tallies, size: Math.exp(found.at) };
      const [low, high] = this.fielded(arm);
      return this.tooSmall(arm) ? { tallies, size: high, beyond: 'larger' } : { tallies, size: low, beyond: 'smaller' };
    });
    const weights = crossings.flatMap((found, arm) =>
      (found?.slopes ?? [0, 0]).map((slope) => (arm === 0 ? slope : -slope)),
    );
    const straddled = crossings.some(
      (found, arm) => !found && this.scores(arm).some((score) => score > 0.5 !== this.tooSmall(arm)),
    );
    const variance = straddled ? UNKNOWN_VARIANCE : pairedVariance(tally, weights);
    const steepnesses = crossings.flatMap((found) => found?.steepness ?? []);
    const steepness = steepnesses.length > 0 ? mean(steepnesses) : undefined;
    return { ...sampleOf(this.trial, this.prepared, findings, variance), steepness };
  }
}
