import type { Batch } from '../core/engine.js';
import type { Pool } from '../core/pool.js';
import type { BatchTally } from '../core/tally.js';

/** Batches that are wanted all or not at all. When one fails, or `signal` aborts, all reject for that reason. */
export class BatchGroup {
  /** Each batch has a signal of its own, because Node warns of a leak when one signal has many listeners. */
  private readonly unfinished = new Set<AbortController>();
  private readonly ended = new AbortController();
  private readonly onAbort = (): void => this.cancel(this.signal?.reason);

  constructor(private readonly signal?: AbortSignal) {}

  async fight(pool: Pool, batch: Batch): Promise<BatchTally> {
    const own = new AbortController();
    this.unfinished.add(own);
    // Adding the same listener again does nothing.
    this.signal?.addEventListener('abort', this.onAbort);
    try {
      this.signal?.throwIfAborted();
      this.ended.signal.throwIfAborted();
      return await pool.fight(batch, own.signal);
    } catch (error) {
      this.cancel(error);
      throw this.ended.signal.reason;
    } finally {
      this.unfinished.delete(own);
      if (this.unfinished.size === 0) this.signal?.removeEventListener('abort', this.onAbort);
    }
  }

  /** Only the first reason counts. */
  cancel(reason: unknown): void {
    this.ended.abort(reason);
    for (const batch of this.unfinished) batch.abort(this.ended.signal.reason);
  }
}
