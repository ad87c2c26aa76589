/** Measuring one context: how much more enemy the fleet with the rule can hold than the control can. */
import { Outcome, type BatchTally } from '../../core/tally.js';
import type { Matchup, Trial, TrialContext } from '../../core/trial.js';
import { streamOf } from '../../run/stream.js';
import { crossing, meanScore, pairedVariance, tempered, type Crossing } from '../../stats/crossing.js';
import type { FightRunner } from './runner.js';
import { Rehearsal } from './rehearsal.js';

/** What the fights so far say of one context. */
export interface ContextSample {
  context: TrialContext;
  /** With the rule, then the control. Their `enemies` are the measured even numbers. */
  matchups: Matchup[];
  /** The log of the ratio of the two even budgets, and its sampling variance. */
  gain: number;
  variance: number;
  /** Whether the true gain may be anything below, or above, `gain`. */
  open: { below: boolean; above: boolean };
  fights: number;
  /** The larger of the two fleets' shares of draws and timeouts. */
  undecided: number;
  usesPerFight: number;
}

/** Each context fights two fleets at two budgets. */
export const ARMS = 4;
/** The two budgets are about this far apart: scores of roughly 70% and 30%. */
const BRACKET = 1 / 7;
/** How far outside its two budgets a crossing may be read. */
const OVERHANG = 0.3;
const MOST_MOVES = 6;
/** A score that will not fall as the budget rises says nothing about the budget. */
const UNKNOWN_VARIANCE = 1;

function bracket(enemies: number, most: number): [number, number] {
  const width = Math.max(1, Math.round(enemies * BRACKET));
  const low = Math.max(1, Math.min(Math.round(enemies - width / 2), most - width));
  return [low, low + width];
}

export class ContextMeasurement {
  private tally: BatchTally | undefined;
  private moves = 0;

  private constructor(
    private readonly runner: FightRunner,
    private readonly trial: Trial,
    private readonly context: TrialContext,
    private readonly matchups: Matchup[],
    private readonly brackets: [number, number][],
    private readonly most: number,
  ) {}

  static async rehearse(
    runner: FightRunner,
    trial: Trial,
    context: TrialContext,
    scale: number,
  ): Promise<ContextMeasurement> {
    const rehearsal = new Rehearsal(runner, context, trial.mostShips);
    const matchups = await rehearsal.matchups(scale);
    const most = rehearsal.mostEnemies(matchups[0].ships);
    return new ContextMeasurement(
      runner,
      trial,
      context,
      matchups,
      matchups.map(({ enemies }) => bracket(enemies, most)),
      most,
    );
  }

  private scores(side: number): number[] {
    return [0, 1].map((budget) => tempered(meanScore(this.tally!, 2 * side + budget), this.tally!.arms[0].fights));
  }

  private crossingOf(side: number): Crossing | undefined {
    const found = crossing(this.brackets[side], this.scores(side));
    return found && found.along >= -OVERHANG && found.along <= 1 + OVERHANG ? found : undefined;
  }

  private winning(side: number): boolean {
    return this.scores(side).reduce((sum, score) => sum + score) > 1;
  }

  /** Moves a pair of budgets that has missed the crossing. Returns whether it moved. */
  private move(side: number): boolean {
    if (this.crossingOf(side)) return false;
    const [low, high] = this.brackets[side];
    const next = bracket((low + high) / 2 + (this.winning(side) ? high - low : low - high), this.most);
    this.brackets[side] = next;
    return next[0] !== low;
  }

  /** Fights until each arm has had this many. */
  async sample(seed: number, fights: number): Promise<ContextSample> {
    const { host, opponent, withRule, control } = this.context;
    for (;;) {
      const plans = [withRule, control].flatMap((arm, side) =>
        this.brackets[side].map((enemies) => arm.plan({ ...this.matchups[side], enemies })),
      );
      this.tally = await this.runner.extend(
        this.tally,
        { plans, seed, stream: streamOf(`price: ${host}: ${opponent}`) },
        fights,
      );
      if (this.moves === MOST_MOVES || ![0, 1].map((side) => this.move(side)).includes(true))
        return this.summarise(this.tally);
      this.moves++;
      this.tally = undefined;
    }
  }

  private summarise(tally: BatchTally): ContextSample {
    const crossings = [0, 1].map((side) => this.crossingOf(side));
    const matchups = this.matchups.map((matchup, side): Matchup & { beyond?: 'below' | 'above' } => {
      const found = crossings[side];
      if (found) return { ...matchup, enemies: Math.exp(found.at) };
      return this.winning(side)
        ? { ...matchup, enemies: this.brackets[side][1], beyond: 'above' }
        : { ...matchup, enemies: this.brackets[side][0], beyond: 'below' };
    });
    const weights = crossings.flatMap((found, side) =>
      (found?.slopes ?? [0, 0]).map((slope) => (side === 0 ? slope : -slope)),
    );
    const straddled = [0, 1].some(
      (side) => !crossings[side] && this.scores(side).some((score) => score > 0.5 !== this.winning(side)),
    );
    const { fights } = tally.arms[0];
    const undecided = (side: number): number =>
      tally.arms
        .slice(2 * side, 2 * side + 2)
        .reduce((sum, { outcomes }) => sum + outcomes[Outcome.Draw] + outcomes[Outcome.Timeout], 0) /
      (2 * fights);
    const [own, control] = matchups.map(({ beyond }) => beyond);
    return {
      context: this.context,
      matchups,
      gain: Math.log(matchups[0].enemies / matchups[1].enemies),
      variance: straddled ? UNKNOWN_VARIANCE : pairedVariance(tally, weights),
      open: { below: own === 'below' || control === 'above', above: own === 'above' || control === 'below' },
      fights: ARMS * fights,
      undecided: Math.max(undecided(0), undecided(1)),
      usesPerFight: (this.trial.uses(tally.arms[0]) + this.trial.uses(tally.arms[1])) / (2 * fights),
    };
  }
}
