import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { threadPool } from '../../src/node/threads.js';

const pool = threadPool(fileURLToPath(new URL('fixtures/mortal-worker.js', import.meta.url)), 2);
afterAll(() => pool.close());
const batchThatKills = (threads: number) => ({ deaths: new Int32Array(new SharedArrayBuffer(4)).fill(threads) });

test('a batch whose thread dies is fought again on another', async () => {
  expect(await pool.fight(batchThatKills(2))).toBe('fought');
});

test('a batch that kills every thread fails after three, and the pool goes on', async () => {
  const batch = batchThatKills(100);
  await expect(pool.fight(batch)).rejects.toThrow(/exited/);
  expect(batch.deaths[0]).toBe(97);
  expect(await pool.fight(batchThatKills(0))).toBe('fought');
});
