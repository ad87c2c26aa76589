import { expect, test } from 'vitest';
import { parseSheet } from '../../src/analysis/playtest/sheet.js';
import { runScenario } from '../../src/analysis/run.js';
import { readParameter } from '../../src/scenario/parameters/values.js';
import { parseScenario } from '../../src/scenario/load.js';
import { refusal } from './refusal.js';

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `  ${line(index)}\n`).join('');

test.each([
  ['full-thrust', 'furious', 500],
  ['nanofleet', 'pistol-squad', 200],
  ['interceptor', 'pilum', 200],
  ['krazy-ivan', 'attack-submarine', 200],
])('%s fights 200 a side, and refuses more than it can', async (game, design, most) => {
  const mirror = (ships: number) =>
    parseScenario(`game: ${game}
fleets: { a: { ships: { ${design}: ${ships} } } }
engagements: [{ name: all, sides: [a, a], turns: 8 }]`);
  const [{ fights }] = (await runScenario(await mirror(200), { fights: 2, workers: 1 })).engagements;
  expect(fights).toBe(2);
  expect(await refusal(mirror(most + 1))).toEqual([expect.stringContaining(String(most))]);
});

test.each([
  ['weapons:\n  w0: { extends: pds }\n' + lines(25, (n) => `w${n + 1}: { extends: w${n} }`), '20 steps'],
  ['fighters:\n  w0: {}\n' + lines(25, (n) => `w${n + 1}: { extends: w${n} }`), '20 steps'],
  [
    `designs: { a: { mass: 9, hull: 1, thrust: 0, systems: [${'{ type: pds, count: 250 },'.repeat(9)}] } }`,
    '2252 systems',
  ],
  [`a: [${'1,'.repeat(200_001)}]`, 'more than 200000 values'],
  [`a:\n${'- '.repeat(99)}`, ':3:1: Entries are nested more than 64 deep'],
  ['designs:\n' + lines(1500, (n) => `d${n}: 1`), 'and at least 900 more'],
])('a scenario past a limit is refused: case %#', async (text, message) => {
  await expect(parseScenario(`game: full-thrust\n${text}`)).rejects.toThrow(message);
});

test('a sheet and a sweep past their limits are refused', () => {
  const sheet = (rows: number) => parseSheet(`date,result\n${'2024-01-01,win\n'.repeat(rows)}`, 'a.csv');
  expect(sheet(5000).rows).toHaveLength(5000);
  expect(() => sheet(5001)).toThrow('a.csv:5002:1: There are more than 5000 rows');
  expect(() => readParameter('range=0..999999999999')).toThrow('at most 400 cells');
});
