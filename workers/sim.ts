/** What each thread of the pool runs. */
import { setFlagsFromString } from 'node:v8';
import type { Batch } from '../src/core/engine.js';
import type { BatchTally } from '../src/core/tally.js';
import { loadEngine } from '../src/games/registry.js';

// A resolver is many small functions. With room to inline them it runs about a quarter faster, with equal results.
setFlagsFromString('--max-inlined-bytecode-size=1000');
setFlagsFromString('--max-inlined-bytecode-size-cumulative=4000');
export default async function fight(batch: Batch): Promise<BatchTally> {
  return (await loadEngine(batch.plans[0].game)).fight(batch);
}
