import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importFile } from '../../src/analysis/import.js';
import { desk } from './playtest/desk.js';

const SHIP = readFileSync('tests/scenario/ship.json', 'utf8').replace('Heron', 'Héron');

test('a ship file is read however it was saved', async () => {
  const { write } = await desk();
  const { yaml } = await importFile(write('a.json', SHIP));
  expect(yaml).toContain('Héron');
  for (const saved of [Buffer.from(SHIP, 'latin1'), Buffer.from(`\uFEFF${SHIP}`, 'utf16le'), SHIP.replace('FP', ' fp')])
    expect((await importFile(write('a.json', saved))).yaml).toBe(yaml);
});

test.each([
  ['"many"', 'a.json:3:3: mass:'],
  ['NaN', 'a.json:3:11: This is not JSON'],
])('a mass of %s is placed', async (mass, message) => {
  const { write } = await desk();
  await expect(importFile(write('a.json', SHIP.replace('160', mass)))).rejects.toThrow(message);
});
