/** The fights of one price: many small batches, sent side by side. */
import type { Batch, Plan } from '../../core/engine.js';
import { mergeBatches, pairBatches, type BatchTally } from '../../core/tally.js';
import type { Pool } from '../../core/pool.js';
import { BatchGroup } from '../../run/batch-group.js';
import { effortOf } from '../../run/job.js';
import { withMemory } from '../../run/remember.js';
import { streamOf } from '../../run/stream.js';

const LARGEST_BATCH = 500;
/** For experts, whose every fight takes a twentieth of a second. */
const LARGEST_SLOW_BATCH = 8;

export class FightRunner {
  /** All fights so far, rehearsals included. */
  private fought = 0;
  private readonly group: BatchGroup;

  constructor(
    private readonly pool: Pool,
    signal: AbortSignal | undefined,
    private readonly onBatch: (fought: number) => void,
  ) {
    this.group = new BatchGroup(signal);
  }

  private async send(batch: Batch): Promise<BatchTally> {
    const tally = await this.group.fight(withMemory(this.pool), batch);
    try {
      this.onBatch((this.fought += batch.count * batch.plans.length));
    } catch (error) {
      this.group.cancel(error);
      throw error;
    }
    return tally;
  }

  /**
   * Playstyles and fleet sizes are chosen on these dice, which no measurement uses. They are the same for
   * every seed, so that two seeds measure the same thing. Most prices share their control fleets, so the pool remembers.
   */
  rehearse(plans: Plan[], count: number, first = 1): Promise<BatchTally> {
    return this.send({ plans, seed: 0, stream: streamOf('rehearsal'), first, count });
  }

  /** Each plan goes by itself, so that a control is fought once for all the rules that share it. */
  private async sendApart(batch: Batch): Promise<BatchTally> {
    if (batch.plans.length === 1) return this.send(batch);
    const apart = batch.plans.map((plan) => this.send({ ...batch, plans: [plan], scored: true }));
    return pairBatches(await Promise.all(apart));
  }

  /** Carries a tally on until it holds `fights` fights of each plan. */
  async extend(
    sofar: BatchTally | undefined,
    dice: Pick<Batch, 'plans' | 'seed' | 'stream'>,
    fights: number,
  ): Promise<BatchTally> {
    const size = effortOf(dice.plans) > 0 ? LARGEST_SLOW_BATCH : LARGEST_BATCH;
    let total = sofar;
    for (let done = total?.arms[0].fights ?? 0; done < fights; done += size) {
      const next = await this.sendApart({ ...dice, first: done + 1, count: Math.min(size, fights - done) });
      total = total ? mergeBatches(total, next) : next;
    }
    return total!;
  }
}
