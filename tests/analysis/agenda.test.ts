import { afterAll, expect, test } from 'vitest';
import { followAgenda } from '../../src/analysis/agenda.js';
import { localPool } from '../../src/node/threads.js';
import { parseScenario } from '../../src/scenario/load.js';

const pool = localPool(2);
afterAll(() => pool.close());

const withReport = (report: string) =>
  parseScenario(`report: ${report}
game: full-thrust
weapons: { pike: { mass: 2, cost: 6, arcs: 3, die: beam, bands: [{ to: 12, dice: 2 }] } }
fleets: { red: { ships: { furious: 1 } }, blue: { ships: { furious: 2 } } }
field: { fleets: [blue] }
engagements: [{ name: meeting, sides: [red, blue] }]`);
const follow = async (report: string) => followAgenda(await withReport(report), { pool, fights: 120 }, () => {});

test('inventions are priced unless the file says otherwise', async () => {
  const { prices, sweeps, matrix } = await follow('');
  expect(prices?.map(({ id, listed }) => [id, listed])).toEqual([['pike', 6]]);
  expect([sweeps, matrix]).toEqual([undefined, undefined]);
});

test('sweeps and a matrix are fought when asked for', async () => {
  const { prices, sweeps, matrix } = await follow('{ prices: [], sweeps: { vary: range=12..36:12 }, matrix: true }');
  expect(prices).toBeUndefined();
  expect(sweeps?.[0].cells.map(({ values }) => values)).toEqual([[12], [24], [36]]);
  expect(matrix?.matchups).toHaveLength(1);
});

test.each([
  ['{ prices: [pike, pyke] }', /:1:26: .*"pike"/s],
  ['{ sweeps: [{ vary: range }] }', /:1:20: .*PATH=VALUES/s],
  ['{ sweeps: [{ vary: range=1..3, engagement: meting }] }', /:1:20: .*"meeting"/s],
  ['{ matrix: { engagement: rout } }', /no engagement "rout"/],
  ['{ price: [] }', /"prices"/],
])('report: %s is refused before any fight', async (report, message) => {
  await expect(withReport(report)).rejects.toThrow(message);
});

test("the report's mistakes are listed with the others, and a broken entry is not also called missing", async () => {
  const text = `game: full-thrust
weapons: { pike: { mass: 2, cost: some, die: beam, bands: [{ to: 12, dice: 2 }] } }
fleets: { red: { ships: { furious: 1 }, doctrine: 7 }, blue: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [red, blue], turns: 0 }]
report:
  prices: [Pike, Pulse Torpedo]
  matrix: { engagement: Meeting }
  sweeps:
    - { vary: pike.cost=1..3, engagement: meeting }
    - { vary: range=1..3, engagement: meting }
    - { vary: range }`;
  const linesOf = async (yaml: string) =>
    (await parseScenario(yaml).catch(({ message }) => message)).split('\n').map((line) => Number(line.split(':')[1]));
  expect(await linesOf(text)).toEqual([2, 3, 4, 10, 11]);
  expect(await linesOf(text.replace('Pike', 'zzyzx'))).toEqual([2, 3, 4, 6, 10, 11]);
});
