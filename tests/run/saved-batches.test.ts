import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SavedBatches } from '../../src/node/saved-batches.js';
import { workshop } from './command.js';

const { folder } = workshop();
/** These all land in one file. */
const neighbour = (index: number) => `0000${String(index).padStart(28, '0')}`;

test('what one run saves, another finds', () => {
  new SavedBatches(join(folder, 'new/deep')).set(neighbour(0), 'Clâms\n{}');
  const saved = new SavedBatches(join(folder, 'new/deep'));
  expect([saved.get(neighbour(0)), saved.get(neighbour(1))]).toEqual(['Clâms\n{}', undefined]);
});

test('a file keeps to its share of the limit, and drops what was wanted longest ago', () => {
  const saved = new SavedBatches(join(folder, 'small'), 8);
  saved.set(neighbour(0), 'wanted');
  for (let index = 1; index < 300; index++) {
    saved.set(neighbour(index), randomBytes(100).toString('hex'));
    expect(saved.get(neighbour(0))).toBe('wanted');
    expect(statSync(join(folder, 'small/0.batches')).size).toBeLessThanOrEqual((8 * 2 ** 20) / 1024);
  }
  expect(saved.get(neighbour(1))).toBeUndefined();
  expect(saved.get(neighbour(299))).toHaveLength(200);
  expect(readdirSync(join(folder, 'small'))).toEqual(['0.batches']);
});

test('however a file is cut or changed, an entry is right or missing, and can be saved again', () => {
  const saved = new SavedBatches(join(folder, 'damaged'));
  const file = join(folder, 'damaged/0.batches');
  for (const index of [0, 1, 2]) saved.set(neighbour(index), `tally ${index}`);
  const whole = readFileSync(file);
  let missed = 0;
  const damage = fc.property(fc.nat(whole.length - 1), fc.nat(255), fc.boolean(), (place, byte, cut) => {
    writeFileSync(file, cut ? whole.subarray(0, place) : Buffer.from(whole).fill(byte, place, place + 1));
    for (const index of [0, 1, 2]) {
      if (saved.get(neighbour(index)) === undefined && ++missed) saved.set(neighbour(index), `tally ${index}`);
      expect(saved.get(neighbour(index))).toBe(`tally ${index}`);
    }
  });
  fc.assert(damage, { seed: 1, numRuns: 300 });
  expect(missed).toBeGreaterThan(250);
});

test('a folder that cannot be made is reported once', () => {
  writeFileSync(join(folder, 'file'), '');
  const troubles = [];
  const saved = new SavedBatches(join(folder, 'file/below'), 8, (cause) => troubles.push(cause));
  for (const index of [0, 1]) saved.set(neighbour(index), 'tally');
  expect([troubles, saved.get(neighbour(0))]).toEqual([['ENOTDIR'], undefined]);
});
