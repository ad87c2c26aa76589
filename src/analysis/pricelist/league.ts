/** Fights many short meetings, each on dice of its own. */
import type { StandIn } from '../../core/game.js';
import type { Contender, Market } from '../../core/market.js';
import type { Pool } from '../../core/pool.js';
import { seededRandom, type Random } from '../../core/random.js';
import { Outcome, SHARE_UNITS, type Tally } from '../../core/tally.js';
import { streamOf } from '../../run/stream.js';
import type { RunOptions } from '../options.js';

export type Pair = readonly [Contender, Contender];

/** For the first fleet of a pair, each from 0 to 1. */
export interface Scores {
  /** A win is 1, and a fight that nobody wins a half. */
  score: number;
  /** A half, and half of how much more of itself the enemy lost. */
  margin: number;
}

const LANES_PER_WORKER = 3;

function scoresOf({ fights, outcomes, sides }: Tally): Scores {
  return {
    score: 0.5 + (outcomes[Outcome.FirstWins] - outcomes[Outcome.SecondWins]) / (2 * fights),
    margin: 0.5 + (sides[1].lost - sides[0].lost) / (2 * SHARE_UNITS * fights),
  };
}

export class League {
  fights = 0;
  conditions = '';
  private readonly met = new Map<string, StandIn>();

  constructor(
    private readonly pool: Pool,
    private readonly seed: number,
    private readonly watcher: Pick<RunOptions, 'signal' | 'onProgress'>,
  ) {}

  get standIns(): StandIn[] {
    return [...this.met].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, standIn]) => standIn);
  }

  random(purpose: string): Random {
    return seededRandom(this.seed, streamOf(`pricelist ${purpose}`));
  }

  /** `stage` names the dice, so no two calls may share one. Each pair is asked for once, in order, when a worker is nearly free. */
  async meet(stage: string, market: Market, pairs: Pick<Pair[], 'length' | 'at'>, count: number): Promise<Scores[]> {
    const { signal, onProgress } = this.watcher;
    const results: Scores[] = [];
    let [next, done] = [0, 0];
    const tell = (): void => onProgress?.({ name: stage, fights: done * count, total: pairs.length * count });
    tell();
    const lane = async (): Promise<void> => {
      while (next < pairs.length) {
        signal?.throwIfAborted();
        const index = next++;
        const { plan, conditions, standIns } = market.setup(...pairs.at(index)!);
        this.conditions = conditions;
        for (const standIn of standIns) this.met.set(JSON.stringify(standIn), standIn);
        const stream = streamOf(`pricelist ${stage} ${index}`);
        const { arms } = await this.pool.fight({ plans: [plan], seed: this.seed, stream, first: 1, count }, signal);
        results[index] = scoresOf(arms[0]);
        done++;
        tell();
      }
    };
    await Promise.all(Array.from({ length: LANES_PER_WORKER * this.pool.workers }, lane)).finally(
      () => (next = pairs.length),
    );
    this.fights += pairs.length * count;
    return results;
  }

  /** Each first fleet's score, with half the fights from each end of the table. */
  async meetBothWays(stage: string, market: Market, pairs: Pair[], count: number): Promise<number[]> {
    const both = pairs.flatMap(([first, second]): Pair[] => [
      [first, second],
      [second, first],
    ]);
    const results = await this.meet(stage, market, both, count / 2);
    return pairs.map((_, index) => (results[2 * index].score + 1 - results[2 * index + 1].score) / 2);
  }
}
