import { expect, test } from 'vitest';
import { readFightFlags, readNumber } from '../../src/cli/flags.js';
import { duration } from '../../src/cli/progress.js';
import { paragraph, table } from '../../src/cli/terminal.js';
import { oddsText } from '../../src/cli/views/odds.js';

test('numbers are read as people write them, or not at all', () => {
  expect(['1e6', '1,000,000', '1_000_000', '.5'].map(readNumber)).toEqual([1e6, 1e6, 1e6, 0.5]);
  for (const text of ['', ' ', '0x10', '1,5', '0,005', '10k', 'Infinity']) expect(readNumber(text)).toBeUndefined();
  expect(readFightFlags({ precision: '0.7%' }).precision).toBe(0.007);
});

test('time remaining is given in the two largest units', () => {
  expect([0.2, 59.5, 125, 7260].map(duration)).toEqual(['1 s', '1 min 0 s', '2 min 5 s', '2 h 1 min']);
});

test('names stay text', () => {
  const name = 'Kra\'Vak 12" \u001b[2J\u009b\u202e';
  for (const text of [paragraph(name), table(['Fleet'], 'l', [[name]])]) {
    expect(text).toContain('Kra\'Vak 12" \\u001b[2J\\u009b\\u202e');
  }
});

const oddsRows = (distribution: number[]) =>
  oddsText({ formatVersion: 1, game: '', description: '', mean: 0, distribution, figures: {}, standIns: [] })
    .split('At least\n')[1]
    .split('\n')
    .map((row) => row.replaceAll('█', '').trim().split(/ {2,}/));

test('the odds table folds rare tails into their neighbours', () => {
  expect(oddsRows([1])).toEqual([['0', '100%', '100%']]);
  expect(oddsRows([0.0001, 0.2499, 0.5, 0.2498, 0.0002])).toEqual([
    ['1 or less', '25.00%', '99.99%'],
    ['2', '50.00%', '75.00%'],
    ['3 or more', '25.00%', '25.00%'],
  ]);
});
