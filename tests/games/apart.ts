import type { Engine, Plan } from '../../src/core/engine.js';
import { mergeBatches, type BatchTally } from '../../src/core/tally.js';

/**
 * The first `count` fights, with none following the fight that it follows in a batch: last first, and each on a plan
 * loaded afresh. An engine keeps a plan loaded while its text is the same, so each copy has a key of its own.
 */
export function foughtApart(engine: Engine, plan: Plan, seed: number, count: number): BatchTally {
  const tallies: BatchTally[] = [];
  for (let first = count; first > 0; first--)
    tallies.unshift(engine.fight({ plans: [{ ...plan, copy: first } as Plan], seed, stream: 0, first, count: 1 }));
  return tallies.reduce(mergeBatches);
}
