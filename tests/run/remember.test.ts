import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { BatchGroup } from '../../src/run/batch-group.js';
import { boundedMemory, rememberingPool, withMemory } from '../../src/run/remember.js';

const batch = { plans: [{ game: 'toy', turns: 1 }], seed: 1, stream: 1, first: 1, count: 1 };
const poolOf = (fight) => ({ workers: 1, fight, close: async () => {} });

test('a full memory forgets what was wanted longest ago', () => {
  const memory = boundedMemory(6);
  for (const key of 'abc') memory.set(key, key + key);
  memory.get('a');
  memory.set('d', 'dd');
  expect([...'abcd'].map((key) => memory.get(key))).toEqual(['aa', undefined, 'cc', 'dd']);
  memory.set('e', 'too long');
  expect(memory.get('e')).toBeUndefined();
});

test('all who ask for the same pool share one memory', async () => {
  let fought = 0;
  const pool = poolOf(async () => ({ arms: [], products: [++fought] }));
  for (const asked of [pool, pool, withMemory(pool)])
    expect(await withMemory(asked).fight(batch)).toEqual({ arms: [], products: [1] });
});

test("a saved batch's key is the hash of the engine's version and the batch", async () => {
  const memory = boundedMemory();
  const pool = poolOf(async () => ({ arms: [] }));
  await rememberingPool(pool, memory, { versionOf: () => 'v1' }).fight(batch);
  const hash = createHash('sha256').update(JSON.stringify(['v1', batch]));
  expect(memory.get(hash.digest('hex').slice(0, 32))).toBe('{"arms":[]}');
});

test('one failure stops the other batches of its group, and is what each reports', async () => {
  const failure = new Error('a thread died');
  const endless = poolOf((_, signal) => new Promise((_, reject) => (signal.onabort = () => reject('aborted'))));
  const failing = poolOf(() => Promise.reject(failure));
  const group = new BatchGroup();
  const ends = await Promise.allSettled([group.fight(endless, batch), group.fight(failing, batch)]);
  expect(ends.map(({ reason }) => reason)).toEqual([failure, failure]);
  await expect(group.fight(endless, batch)).rejects.toBe(failure);
});
