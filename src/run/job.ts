/** Cuts a job into batches and adds up their tallies. Where it cuts depends on the job alone, never on the pool. */
import type { Batch, Plan } from '../core/engine.js';
import { mergeBatches, type BatchTally } from '../core/tally.js';
import type { Pool } from '../core/pool.js';
import { BatchGroup } from './batch-group.js';

export interface Job extends Pick<Batch, 'plans' | 'seed' | 'stream'> {
  /** Rising numbers of fights at which the job may stop. It always stops at the last. */
  stops: number[];
  /** Of one fight, for a job whose pool supplies the plans. */
  effort?: number;
  /** Asked at each stop but the last, with the tally so far and the stop's index. */
  isEnough?: (tally: BatchTally, stop: number) => boolean;
}

export interface Watcher {
  signal?: AbortSignal;
  /** Takes the number of fights so far, and their tally once there is one. */
  onBatch?: (fights: number, tally?: BatchTally) => void;
}

/** The first batch is short, and measures how much work a fight is. */
const FIRST_BATCH = 16;
const SHIP_TURNS_PER_BATCH = 100_000;
export const LARGEST_BATCH = 65_536;
/** Enough that no worker waits while the oldest batch finishes. */
const BATCHES_PER_WORKER = 3;

/** Of one fight of each plan. It is 0 unless some of their pilots search. */
export function effortOf(plans: Plan[]): number {
  return plans.reduce((sum, { effort = 0 }) => sum + effort, 0);
}

/** Fights every plan on the same dice, from fight 1. On abort it rejects with the signal's reason. */
export async function fightJob(job: Job, pool: Pool, { signal, onBatch }: Watcher = {}): Promise<BatchTally> {
  signal?.throwIfAborted();
  const { plans, seed, stream, stops, effort = effortOf(plans) } = job;
  const group = new BatchGroup(signal);
  let sent = 0;
  const send = (count: number): Promise<BatchTally> => {
    const tally = group.fight(pool, { plans, seed, stream, first: sent + 1, count });
    sent += count;
    // A batch may fail before its turn to be awaited.
    tally.catch(() => {});
    return tally;
  };

  try {
    onBatch?.(0);
    let total = await send(Math.min(FIRST_BATCH, batchSize(effort), stops[0]));
    onBatch?.(sent, total);
    const size = batchSize(total.arms.reduce((sum, arm) => sum + arm.shipTurns / arm.fights, effort));
    const inFlight: Promise<BatchTally>[] = [];
    for (const [index, stop] of stops.entries()) {
      while (total.arms[0].fights < stop) {
        signal?.throwIfAborted();
        while (sent < stop && inFlight.length < BATCHES_PER_WORKER * pool.workers)
          inFlight.push(send(Math.min(size, stop - sent)));
        total = mergeBatches(total, await inFlight.shift()!);
        onBatch?.(total.arms[0].fights, total);
      }
      if (index < stops.length - 1 && job.isEnough?.(total, index)) break;
    }
    return total;
  } catch (error) {
    group.cancel(error);
    throw signal?.aborted ? signal.reason : error;
  }
}

/** Ship-turns stand for time: unlike a clock, they are the same on every machine. */
function batchSize(shipTurnsPerFight: number): number {
  return Math.min(LARGEST_BATCH, Math.ceil(SHIP_TURNS_PER_BATCH / shipTurnsPerFight));
}
