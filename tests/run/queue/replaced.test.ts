import { statSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { objectionTo, orderFor } from '../../../src/node/queue/order.js';

vi.mock('node:fs', { spy: true });

test('a worker refuses jobs once its engine has been replaced on the disk', () => {
  const order = orderFor({ plans: [{ game: 'nanofleet', turns: 1 }], seed: 1, stream: 1, first: 1, count: 1 });
  expect(objectionTo(order)).toBeUndefined();
  vi.mocked(statSync).mockReturnValueOnce({ ino: 1, size: 1, ctimeMs: 1 });
  vi.mocked(readFileSync).mockReturnValueOnce('another engine');
  expect(objectionTo(order)).toMatch(/Start the worker again/);
});
