/** The fights of one price: many small batches, sent side by side. */
import { createHash } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import type { Batch, Plan } from '../../core/engine.js';
import { mergeBatches, type BatchTally } from '../../core/tally.js';
import type { Pool } from '../../run/pool.js';
import { streamOf } from '../../run/stream.js';

/**
 * Playstyles and fleet sizes are chosen on these dice, which no measurement uses. They are the same for every seed,
 * so that two seeds measure the same thing and their intervals can be compared.
 */
const REHEARSAL = { seed: 0, stream: streamOf('rehearsal') };
const LARGEST_BATCH = 500;
const MOST_REMEMBERED = 50_000;

/** Most prices share their control fleets, so a pool that serves several rehearses each only once. */
const rehearsals = new WeakMap<Pool, Map<string, BatchTally>>();

export class Arena {
  /** All fights so far, rehearsals included. */
  fought = 0;
  private readonly cancel = new AbortController();
  private readonly signal: AbortSignal;

  constructor(
    private readonly pool: Pool,
    private readonly outer: AbortSignal | undefined,
    private readonly onBatch: (fought: number) => void,
  ) {
    this.signal = outer ? AbortSignal.any([outer, this.cancel.signal]) : this.cancel.signal;
    setMaxListeners(0, this.signal);
    if (!rehearsals.has(pool)) rehearsals.set(pool, new Map());
  }

  private async send(batch: Batch): Promise<BatchTally> {
    try {
      this.signal.throwIfAborted();
      const tally = await this.pool.fight(batch, this.signal);
      this.onBatch((this.fought += batch.count * batch.plans.length));
      return tally;
    } catch (error) {
      // One failure ends the price, so the other batches need not finish.
      this.cancel.abort(error);
      throw this.outer?.aborted ? this.outer.reason : this.cancel.signal.reason;
    }
  }

  async rehearse(plans: Plan[], count: number): Promise<BatchTally> {
    const batch = { plans, ...REHEARSAL, first: 1, count };
    const key = createHash('sha1').update(JSON.stringify(batch)).digest('base64');
    const remembered = rehearsals.get(this.pool)!;
    const tally = remembered.get(key) ?? (await this.send(batch));
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    // Only the outcomes are wanted again.
    remembered.set(key, { products: [], arms: tally.arms.map((arm) => ({ ...arm, lengths: [], counters: [] })) });
    return tally;
  }

  /** Carries a tally on until it holds `fights` fights of each plan. */
  async extend(
    sofar: BatchTally | undefined,
    dice: Pick<Batch, 'plans' | 'seed' | 'stream'>,
    fights: number,
  ): Promise<BatchTally> {
    let total = sofar;
    for (let done = total?.arms[0].fights ?? 0; done < fights; done += LARGEST_BATCH) {
      const next = await this.send({ ...dice, first: done + 1, count: Math.min(LARGEST_BATCH, fights - done) });
      total = total ? mergeBatches(total, next) : next;
    }
    return total!;
  }
}
