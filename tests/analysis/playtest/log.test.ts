import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf } from '../../../src/analysis/playtest/agreement.js';
import { readDate } from '../../../src/analysis/playtest/cells.js';
import { playtestLog } from '../../../src/analysis/playtest/index.js';
import { exact } from '../../../src/stats/estimate.js';
import { desk } from './desk.js';

test('equal rows are two games, which stay with their revision and are not logged twice', async () => {
  const { at, edit, rule, write } = await desk();
  const file = write('games.csv', 'rule,date,result\nlance,2024-03-14,win\nlance,2024-03-14,win\n');
  expect((await playtestLog({}, { ...at, file })).added).toBe(2);
  edit('my.yaml', 'cost: 6', 'cost: 9');
  expect((await playtestLog({}, { ...at, file })).added).toBe(0);
  expect((await rule()).games).toMatchObject({ wins: 0, otherRevisions: 2 });
});

test("a spreadsheet's file gives the same games as a clean one", async () => {
  const { at, write } = await desk();
  const clean = 'rule,date,result,points,opponent points,notes\nlance,2024-03-14,win,1500.5,1500,Clâms’ go\n';
  const saved =
    'Made up;;\r\n\r\nRule;Date;Result;Points;Opponent points;Notes\r\n;;\r\nLance;14.03.2024;Won;1500,5;1.500;Clâms\x92 go';
  expect((await playtestLog({}, { ...at, file: write('a.csv', clean) })).added).toBe(1);
  expect((await playtestLog({}, { ...at, file: write('b.csv', Buffer.from(saved, 'latin1')) })).added).toBe(0);
});

test('every mistake is placed, and nothing is logged', async () => {
  const { at, read, write } = await desk();
  const before = read();
  const file = write('a.csv', 'rule,date,result\nlance,2024-03-14,win\nlance,03/04/2024,win\nlanse,2024-02-30,meh\n');
  await expect(playtestLog({}, { ...at, file })).rejects.toThrow(
    /:3:7: .*two ways.*\n.*:4:1: .*\n.*:4:7: .*\n.*:4:18: /,
  );
  expect(read()).toBe(before);
});

test.each(['14/03/2024', '3/14/24', '14-Mar-24', 'March 14th, 2024', '2024-03-14T10:00:00Z'])('reads %s', (text) =>
  expect(readDate(text)).toBe('2024-03-14'),
);

test('the chance is the exact binomial one', () => {
  expect(chanceOf(9, Array(10).fill(exact(0.5)))).toBeCloseTo(22 / 1024, 12);
  const noWins = fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 9 }), (chances) => {
    const none = chances.reduce((product, chance) => product * (1 - chance), 1);
    expect(chanceOf(0, chances.map(exact))).toBeCloseTo(Math.min(1, 2 * none), 12);
  });
  fc.assert(noWins, { seed: 1 });
});

test('games are compared with the edge, or with their engagement', { timeout: 30_000 }, async () => {
  const { at, measure, write } = await desk();
  await measure();
  const verdict = async (rows: string) => {
    const file = write('a.csv', `rule,date,result,engagement\n${rows}`);
    return (await playtestLog({}, { ...at, file, workers: 1 })).rules[0].games.agreement?.verdict;
  };
  expect(await verdict('lance,2024-03-14,win\n'.repeat(3))).toBe('too few');
  expect(await verdict('lance,2024-03-15,loss\n'.repeat(5))).toBe('agrees');
  expect(await verdict('lance,2024-03-16,loss,rout\n'.repeat(5))).toBe('disagrees');
});
