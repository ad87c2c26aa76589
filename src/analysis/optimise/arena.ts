/** Where a search's fleets fight, and the count of the work that they have taken. */
import type { Batch } from '../../core/engine.js';
import type { Contender, Market } from '../../core/market.js';
import { NoRoom } from '../../core/no-room.js';
import type { Pool } from '../../core/pool.js';
import { Outcome, SHARE_UNITS, type BatchTally, type Tally } from '../../core/tally.js';
import { BatchGroup } from '../../run/batch-group.js';
import { streamOf } from '../../run/stream.js';
import type { Estimate } from '../../stats/estimate.js';
import { boundedMean } from '../../stats/mean.js';
import { USUAL_RISK, zFor } from '../../stats/rate.js';
import type { RunOptions } from '../options.js';

export type ArenaOptions = Pick<RunOptions, 'signal' | 'onProgress'> & { pool: Pool; seed: number };

/** One fleet against each of its opponents. */
export interface Match {
  fleet: Contender;
  opponents: Contender[];
  /** Against each. */
  fights: number;
  /** Matches with the same name here have the same dice. */
  dice: string;
  skill?: string;
}

/** Sums over a fleet's fights. A win scores 1 and a loss 0; losses are shares of a fleet. */
export interface Sums {
  fights: number;
  score: number;
  scoreSquares: number;
  /** The fleet's own, then the enemy's. */
  lost: number[];
  lostSquares: number[];
}

export const NO_FIGHTS: Sums = { fights: 0, score: 0, scoreSquares: 0, lost: [0, 0], lostSquares: [0, 0] };

/** Work is counted in ship-turns, which are the same on every machine. Making and loading a plan is about this many. */
const PLAN_WORK = 2000;
/** Above this many ships on the table, each ship-turn takes longer in proportion. */
const CROWD = 30;
const FIGHTS_PER_BATCH = 64;
/** Plans are large, so they are made only shortly before a worker is free. */
const LANES_PER_WORKER = 3;

export function pooled(all: Sums[]): Sums {
  return all.reduce(
    (a, b) => ({
      fights: a.fights + b.fights,
      score: a.score + b.score,
      scoreSquares: a.scoreSquares + b.scoreSquares,
      lost: a.lost.map((lost, side) => lost + b.lost[side]),
      lostSquares: a.lostSquares.map((squares, side) => squares + b.lostSquares[side]),
    }),
    NO_FIGHTS,
  );
}

function sumsOf({ fights, outcomes, sides }: Tally): Sums {
  const even = outcomes[Outcome.Draw] + outcomes[Outcome.Timeout];
  return {
    fights,
    score: outcomes[Outcome.FirstWins] + even / 2,
    scoreSquares: outcomes[Outcome.FirstWins] + even / 4,
    lost: sides.map(({ lost }) => lost / SHARE_UNITS),
    lostSquares: sides.map(({ lostSquares }) => lostSquares / SHARE_UNITS ** 2),
  };
}

export function scoreOf({ fights, score, scoreSquares }: Sums, risk = USUAL_RISK): Estimate {
  return boundedMean({ count: fights, sum: score, squares: scoreSquares, least: 0, most: 1 }, risk);
}

/** The enemy's share lost less the fleet's own. The interval is the widest that any link between the two allows. */
export function marginOf({ fights, lost, lostSquares }: Sums, risk = USUAL_RISK): Estimate {
  const [own, enemy] = lost.map((sum, side) =>
    Math.sqrt(Math.max(0, lostSquares[side] / fights - (sum / fights) ** 2)),
  );
  const estimate = (lost[1] - lost[0]) / fights;
  const reach = (zFor(risk) * (own + enemy)) / Math.sqrt(fights);
  return { estimate, low: Math.max(-1, estimate - reach), high: Math.min(1, estimate + reach) };
}

export class Arena {
  /** In ship-turns. */
  work = 0;
  fights = 0;

  constructor(
    readonly market: Market,
    readonly options: ArenaOptions,
  ) {}

  /** Each match's sums, by opponent. A pairing that the engine has no room for has no fights. `name` is for progress. */
  async fight(name: string, matches: Match[]): Promise<Sums[][]> {
    const { pool, seed, signal, onProgress } = this.options;
    const group = new BatchGroup(signal);
    const forgiving: Pool = {
      workers: pool.workers,
      close: () => pool.close(),
      fight: (batch, own) =>
        pool.fight(batch, own).catch((error: unknown): BatchTally => {
          if (NoRoom.is(error)) return { arms: [], products: [] };
          throw error;
        }),
    };
    const total = matches.reduce((sum, { fights, opponents }) => sum + fights * opponents.length, 0);
    const results = matches.map(({ opponents }) => opponents.map((): Sums[] => []));
    const { market } = this;
    function* batches(): Generator<{ batch: Batch; ships: number; keep(sums: Sums): void }> {
      for (const [index, { fleet, opponents, fights, dice, skill }] of matches.entries()) {
        for (const [place, opponent] of opponents.entries()) {
          const { plan, ships } = market.setup(fleet, opponent, skill);
          const size = plan.effort ? 1 : FIGHTS_PER_BATCH;
          const stream = streamOf(`${dice} ${place}`);
          for (let done = 0; done < fights; done += size) {
            const batch = { plans: [plan], seed, stream, first: done + 1, count: Math.min(size, fights - done) };
            // Kept in the order of the fights, so that the sums do not depend on which worker finishes first.
            yield { batch, ships, keep: (sums) => (results[index][place][done / size] = sums) };
          }
        }
      }
    }

    const waiting = batches();
    let done = 0;
    onProgress?.({ name, fights: 0, total });
    const lane = async (): Promise<void> => {
      for (const { batch, ships, keep } of waiting) {
        const tally = (await group.fight(forgiving, batch)).arms.at(0);
        keep(tally ? sumsOf(tally) : NO_FIGHTS);
        const fighting = Math.round((tally?.shipTurns ?? 0) * Math.max(1, ships / CROWD));
        this.work += PLAN_WORK + fighting + batch.count * (batch.plans[0].effort ?? 0);
        this.fights += tally?.fights ?? 0;
        onProgress?.({ name, fights: (done += batch.count), total });
      }
    };
    try {
      await Promise.all(Array.from({ length: LANES_PER_WORKER * pool.workers }, lane));
    } catch (error) {
      group.cancel(error);
      throw signal?.aborted ? signal.reason : error;
    }
    return results.map((byOpponent) => byOpponent.map(pooled));
  }
}
