import type { Batch } from './engine.js';
import type { BatchTally } from './tally.js';

/** Where batches are fought. */
export interface Pool {
  /** How many batches it can fight at once. */
  readonly workers: number;
  /** Rejects soon after `signal` aborts, even in mid-batch. */
  fight(batch: Batch, signal?: AbortSignal): Promise<BatchTally>;
  close(): Promise<void>;
}
