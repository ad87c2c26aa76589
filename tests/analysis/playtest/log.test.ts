import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf } from '../../../src/analysis/playtest/agreement.js';
import { readChance, readDate } from '../../../src/analysis/playtest/cells.js';
import { playtestAdd, playtestLog } from '../../../src/analysis/playtest/index.js';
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

test('a game may name several rules, and keeps its opponent and faction', async () => {
  const { at, write } = await desk();
  await playtestAdd(['side-slip'], at);
  const rows = ['"lance, side-slip"', 'Side slip + Lance', 'lance and side-slip', 'lance; side-slip'];
  const file = write(
    'a.csv',
    `Rules,Date,Result,Faction,Opponent\n${rows.join(',2024-03-14,win,NAC,007\n')},2024-03-14,win,NAC,007`,
  );
  const { added, rules } = await playtestLog({}, { ...at, file });
  expect([added, ...rules.map(({ games }) => games.wins)]).toEqual([4, 4, 4]);
  const other = [{ rule: 'side-slip', revision: rules[1].revision }];
  expect(rules[0].played[1]).toMatchObject({ faction: 'NAC', opponent: '007', with: other });
  expect((await playtestLog({}, { ...at, file })).added).toBe(0);
  await expect(playtestLog({ rule: 'lance, ward', result: 'win' }, at)).rejects.toThrow('"ward" is not in the ledger');
  const oneRevision = { rule: 'lance, side-slip', result: 'win', revision: rules[0].revision! };
  await expect(playtestLog(oneRevision, at)).rejects.toThrow('2 rules, and 1 revision');
});

test('a row that was logged without its opponent is not logged again, but one against another is', async () => {
  const { at, write } = await desk();
  const log = async (text: string) => (await playtestLog({}, { ...at, file: write('a.csv', text) })).added;
  expect(await log('rule,date,result\nlance,2024-03-14,win\n')).toBe(1);
  const both = 'rule,date,result,opponent,enemy fleet\nlance,2024-03-14,win,Ann,ESU\nlance,2024-03-14,win,Bo,NSL\n';
  expect([await log(both), await log(both)]).toEqual([1, 0]);
});

test('rules that are used together are predicted together', async () => {
  const { at, measure } = await desk();
  await playtestAdd(['side-slip'], at);
  const log = async () => (await playtestLog({ rule: 'lance, side-slip', result: 'win' }, at)).rules[0].games.agreement;
  await measure({ edge: exact(0.1) }, { confirm: false });
  // Two edges of 10% make a fleet 1.21 times as strong.
  expect((await log())!.predictedWins).toBeCloseTo(1 / (1 + 1.21 ** -6), 9);
});

test.each(['58%-64%', '58–64 %', '58 to 64%', '58,0%-64,0%'])('reads the prediction %s', (text) =>
  expect(readChance(text)).toMatchObject({ low: 0.58, high: 0.64 }),
);
test.each(['0.58', '64%-58%', '120%', 'win'])('refuses the prediction %s', (text) =>
  expect(() => readChance(text)).toThrow('not a predicted chance'),
);
