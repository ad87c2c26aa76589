import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { runScenario } from '../../../src/analysis/run.js';
import { sweep } from '../../../src/analysis/sweep/index.js';
import { buy } from '../../../src/analysis/sweep/budget.js';
import { sweepCsv } from '../../../src/report/csv.js';
import { renderHtml } from '../../../src/report/html.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { poolOf } from './tug.js';

vi.mock('../../../src/games/registry.js', async () => (await import('./tug.js')).registry);

const scenario = await parseScenario(`
game: tug
designs:
  mk.2: { might: 1, cost: 10, gear: [{ type: oar }] }
  __proto__: { might: 2, cost: 10 }
  idle: { might: 1, cost: 1 }
fleets:
  </script>: { ships: { mk.2: 4 } }
  blue: { ships: { __proto__: 4 } }
  spare: { ships: { idle: 1 } }
engagements: [{ name: pull, sides: [</script>, blue] }]
`);
const swept = (vary: string[], options = {}) => sweep(scenario, { vary, pool: poolOf(), fights: 10_000, ...options });
const expectRates = ({ cells }, rates) =>
  cells.forEach(({ result }, index) =>
    expect(Math.abs(result.sides[0].winRate.estimate - rates[index])).toBeLessThan(0.02),
  );

test('n ships against four win n/(n+4), and the even cell is inside the flip', async () => {
  const result = await swept(['fleets.</script>.ships.mk.2=2..6']);
  expectRates(result, [2 / 6, 3 / 7, 4 / 8, 5 / 9, 6 / 10]);
  expect(result.flips).toEqual([{ parameter: 0, at: null, between: [3, 5], ahead: [1, 0] }]);
});

test('a cell is fought on the dice that run gives the engagement', async () => {
  const { engagements } = await runScenario(scenario, { pool: poolOf(), fights: 10_000 });
  expect((await swept(['wind=1,2'])).cells[0].result.sides[0].wins).toBe(engagements[0].sides[0].wins);
});

test('every flip is found, along both parameters', async () => {
  const { flips } = await swept(['tide=0..30:10', 'wind=0.5,2']);
  expect(flips.map(({ at, between }) => `${at}: ${between}`)).toEqual([
    ...['0.5: 0,10', '0.5: 10,20', '0.5: 20,30'],
    ...['0: 0.5,2', '20: 0.5,2'],
  ]);
});

test('even cells are seldom called, and make no flips', async () => {
  let called = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { flips, cells } = await swept(['calm=0..0.9:0.1'], { seed, fights: undefined, precision: 0.03 });
    expect(flips).toEqual([]);
    called += Number(cells.some(({ result }) => result.ahead !== null));
  }
  expect(called).toBeLessThanOrEqual(3);
});

test('a count of 0 takes an item out, and an illegal cell is only reported', async () => {
  for (const path of ['designs.mk.2.gear.oar.count', 'designs."mk.2".gear[0].count', 'mk.2.gear.0']) {
    const { cells } = await swept([`${path}=0,3,4`]);
    expectRates({ cells: cells.slice(0, 2) }, [1 / 3, 2 / 3]);
    expect(cells[2]).toMatchObject({ result: null, illegal: expect.stringContaining('3') });
  }
});

test('at equal points, a ship of cost c wins 10/(10+c)', async () => {
  const result = await swept(['designs.mk.2.cost=7,13,21'], { equalPoints: true });
  expectRates(result, [10 / 17, 10 / 23, 10 / 31]);
  expect(result.scale).toBe(1);
  expect(result.cells.map((cell) => cell.result.sides[0].points)).toEqual([28, 52, 84]);
  // 28 points buy two ships of 10 and 0.8 of a third, and 52 buy five and 0.2. Only 84 is over six ships.
  expect(result.summary.join()).toMatch(/In 2 of 3 cells, whole ships make that coarse.* up to 36%/);
});

test.each([
  [['designs.mk.2.cost=5,20'], /--equal-points/],
  [['designs.idle.might=1,2'], /changes nothing/],
  [['wnd=1,2'], /"wind"/],
  [['designs.idel.might=1,2'], /"idle"/],
  [['wind=1'], /two values/],
  [['wind=1..5:0'], /step/],
  [['wind=1..30', 'tide=1..30'], /at most 400/],
  [['wind=1,2', 'engagements.pull.wind=3,4'], /twice/],
  [[], /one or two/],
])('%j is refused', (vary, cause) => expect(swept(vary)).rejects.toThrow(cause));

test('the bytes are the same for any number of workers, and names stay text', async () => {
  const on = (workers) => swept(['designs.mk.2.cost=7,13', 'calm=0,0.5'], { equalPoints: true, pool: poolOf(workers) });
  const result = await on(1);
  expect(JSON.stringify(await on(5))).toBe(JSON.stringify(result));
  expect(result.cells[1].result.timeoutRate.estimate).toBeCloseTo(0.5, 1);
  expect(sweepCsv(result).trim().split('\n')).toHaveLength(5);
  const sweeps = [result, await swept(['wind=0.5,2']), await swept(['fleets.blue.ships.idle=0,5'])];
  const page = await renderHtml({ formatVersion: 1, scenarios: [{ file: 'a.yaml', title: 'A', flags: [], sweeps }] });
  expect(page).toContain('&lt;/script&gt; against blue');
  expect(page).not.toContain('</script> wins');
}, 20_000);

test('a purchase spends the budget on average, and keeps the mix', () => {
  const line = fc.record({ count: fc.integer({ min: 1, max: 5 }), points: fc.integer({ min: 5, max: 300 }) });
  const property = fc.property(
    fc.array(line, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 300, max: 5000 }),
    (lines, budget) => {
      const ships = lines.map((each, index) => ({ ...each, design: `d${index}` }));
      const sheet = { ships, points: ships.reduce((sum, { count, points }) => sum + count * points, 0) };
      expect(buy('f', sheet, budget).reduce((sum, { points, share }) => sum + points * share, 0)).toBeCloseTo(
        budget,
        6,
      );
      expect(buy('f', sheet, 3 * sheet.points).map((fleet) => fleet.ships.map(({ count }) => count))).toEqual([
        ships.map(({ count }) => 3 * count),
      ]);
    },
  );
  fc.assert(property, { seed: 1 });
});
