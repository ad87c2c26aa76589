/** What each thread of the pool runs. */
import type { Batch } from '../src/core/engine.js';
import type { BatchTally } from '../src/core/tally.js';
import { loadEngine } from '../src/games/registry.js';

export default async function fight(batch: Batch): Promise<BatchTally> {
  return (await loadEngine(batch.plans[0].game)).fight(batch);
}
