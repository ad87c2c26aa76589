import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Batch } from '../../src/core/engine.js';
import { pairBatches } from '../../src/core/tally.js';
import { fightJob } from '../../src/run/job.js';
import { withMemory } from '../../src/run/remember.js';
import { toyEngine, toyPlan, toyPool } from './toy.js';

const dice = { plans: [toyPlan(4), toyPlan(5)], seed: 3, stream: 9 };

test('batches add up to one long batch, and are cut alike for any number of workers', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 2, max: 9 }), async (fights, workers) => {
      const pools = [toyPool(1), toyPool(workers)];
      const whole = toyEngine.fight({ ...dice, first: 1, count: fights });
      for (const pool of pools) expect(await fightJob({ ...dice, stops: [fights] }, pool)).toEqual(whole);
      expect(pools[1].batches).toEqual(pools[0].batches);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('plans that are fought apart pair up as if they had been one batch', () => {
  const batch = { ...dice, first: 7, count: 500 };
  const apart = dice.plans.map((plan) => toyEngine.fight({ ...batch, plans: [plan], scored: true }));
  expect(pairBatches(apart)).toEqual(toyEngine.fight(batch));
});

test('large fights go in small batches, and few are in flight', async () => {
  const [small, large] = [toyPool(2), toyPool(2)];
  await fightJob({ ...dice, plans: [toyPlan(4, 2)], stops: [5000] }, small);
  await fightJob({ ...dice, plans: [toyPlan(4, 1000)], stops: [5000] }, large);
  expect(small.batches.length).toBe(2);
  expect(large.batches.length).toBeGreaterThan(50);
  expect(large.mostInFlight).toBe(6);
});

test('a job is looked at only at its stops, and fights nothing past the one that is enough', async () => {
  const pool = toyPool(4);
  const seen: number[] = [];
  const stops = [10, 1000, 2000, 4000];
  await fightJob({ ...dice, stops, isEnough: ({ arms }) => seen.push(arms[0].fights) === 3 }, pool);
  expect(seen).toEqual([10, 1000, 2000]);
  expect(pool.batches.reduce((sum, { count }) => sum + count, 0)).toBe(2000);
});

test("an abort rejects with the signal's reason", async () => {
  const controller = new AbortController();
  const onBatch = (fights: number) => void (fights > 1000 && controller.abort(new Error('enough')));
  const job = { ...dice, stops: [1e12] };
  await expect(fightJob(job, toyPool(2), { signal: controller.signal, onBatch })).rejects.toThrow('enough');
  await expect(fightJob(job, toyPool(2), { signal: controller.signal })).rejects.toThrow('enough');
});

test('a batch that fails out of turn fails the job, and cancels the rest', async () => {
  const pool = toyPool(2);
  let last: AbortSignal | undefined;
  const fight = (batch: Batch, signal?: AbortSignal) => {
    last = signal;
    return batch.first > 1000 ? Promise.reject(new Error('broken')) : pool.fight(batch, signal);
  };
  await expect(fightJob({ ...dice, stops: [1e6] }, { ...pool, fight })).rejects.toThrow('broken');
  expect(last?.aborted).toBe(true);
});

test('a withMemory pool fights a job once, and another seed afresh', async () => {
  const pool = toyPool(2);
  const shared = withMemory(pool);
  const job = { ...dice, stops: [3000] };
  const first = await fightJob(job, shared);
  const fought = pool.batches.length;
  expect(await fightJob(job, shared)).toEqual(first);
  expect(pool.batches.length).toBe(fought);
  expect(await fightJob({ ...job, seed: 4 }, shared)).not.toEqual(first);
});
