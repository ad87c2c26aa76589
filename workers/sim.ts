/** What each thread of the pool runs. */
import { setFlagsFromString } from 'node:v8';
import type { Batch } from '../src/core/engine.js';
import type { BatchTally } from '../src/core/tally.js';
import { loadEngine } from '../src/games/registry.js';

// A resolver is many small functions. With room to inline them it runs about a quarter faster, with equal results.
setFlagsFromString('--max-inlined-bytecode-size=1000');
setFlagsFromString('--max-inlined-bytecode-size-cumulative=4000');
// Only the code that loads plans has array callbacks and objects of many shapes. Inlining those costs more than it saves.
setFlagsFromString('--no-turbo-inline-array-builtins');
setFlagsFromString('--no-polymorphic-inlining');

export default async function fight(batch: Batch): Promise<BatchTally> {
  return (await loadEngine(batch.plans[0].game)).fight(batch);
}
