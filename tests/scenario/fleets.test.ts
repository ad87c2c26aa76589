import { describe, expect, test } from 'vitest';
import { matrix } from '../../src/analysis/matrix/index.js';
import { listShips } from '../../src/analysis/ships.js';
import { shipsText, shipText } from '../../src/cli/views/ships.js';
import { emptyScenario, parseScenario } from '../../src/scenario/load.js';
import { withCounts } from '../../src/scenario/patch.js';

await emptyScenario();
const open = (text) => parseScenario(`game: full-thrust\n${text}`);
const countsOf = ({ armoury }, fleet = 'a') =>
  Object.fromEntries(armoury.fleets.get(fleet).ships.map(({ design, count }) => [design, count]));
const against = (fleet) => `engagements: [{ name: e, sides: [a, ${fleet}] }]\n`;
const ONE = 'fleets: { a: { ships: { furious: 1 } } }\n';
const TINY = '{ mass: 10, hull: 3, thrust: 2 }';

// Printed points: furious 219, ticonderoga 100, valley-forge 642 and 36 for its fighters.
describe('a budget', () => {
  test.each([
    ['ships: { furious: { points: 700 } }', { furious: 3 }, 657, 700],
    ['ships: { furious: { points: 657 }, ticonderoga: 1 }', { furious: 3, ticonderoga: 1 }, 757, 757],
    ['ships: { valley-forge: { points: 1300 } }', { 'valley-forge': 1 }, 678, 1300],
    ['points: 838, ships: { furious: 1, ticonderoga: 2 }', { furious: 2, ticonderoga: 4 }, 838, 838],
    ['points: 1500, ships: { furious: 1, ticonderoga: 2 }', { furious: 3, ticonderoga: 8 }, 1457, 1500],
    ['points: 419, ships: { furious: 10, ticonderoga: 20 }', { furious: 1, ticonderoga: 2 }, 419, 419],
  ])('%s', async (fleet, counts, points, budget) => {
    const scenario = await open(`fleets: { a: { ${fleet} } }`);
    expect([countsOf(scenario), scenario.warnings]).toEqual([counts, []]);
    expect(scenario.armoury.fleets.get('a')).toMatchObject({ points, budget });
  });

  test.each([
    ['ships: { furious: { points: 200 } }', '200 points buy no "furious", which costs 219.'],
    ['points: 99, ships: { furious: 1, ticonderoga: 1 }', 'Write "points: 100" or more.'],
    ['ships: { furious: { points: 700, count: 2 } }', 'both a count and points'],
    ['ships: { furious: { doctrine: close } }', 'does not say how many'],
    ['points: 1e8, ships: { furious: 1 }', 'more than 1000 ships'],
    ['points: 500, ships: { furius: 1 }', 'Did you mean "furious"?'],
  ])('refuses %s', async (fleet, message) => {
    await expect(open(`fleets: { a: { ${fleet} } }`)).rejects.toThrow(message);
  });

  test('warns of a design that it leaves out, which stays out when the counts are set', async () => {
    const scenario = await open('fleets: { a: { points: 500, ships: { valley-forge: 1, furious: { points: 250 } } } }');
    expect(scenario.warnings.join()).toContain('0 × valley-forge, 2 × furious');
    const a = withCounts(scenario.written, 'a', [{ design: 'furious', count: 7 }]);
    expect(countsOf(scenario.vary({ fleets: { a } }))).toEqual({ furious: 7 });
  });
});

describe('a built-in fleet', () => {
  test.each(['nsl-1500', 'NSL 1500'])('can be a side, as %s', async (name) => {
    const { armoury, warnings } = await open(ONE + against(name));
    expect([[...armoury.fleets.keys()], warnings]).toEqual([['a', 'nsl-1500'], []]);
    expect(armoury.fleets.get('nsl-1500').points).toBe(414 + 2 * 271 + 195 + 2 * 100 + 2 * 67);
  });

  test('is suggested for a slip', async () => {
    await expect(open(ONE + against('nsl-150'))).rejects.toThrow('Did you mean "nsl-1500"?');
  });

  test.each(['nsl-1500', 'NSL 1500'])('gives way to an own fleet called %s', async (name) => {
    const scenario = await open(
      `fleets: { a: { ships: { furious: 1 } }, ${name}: { ships: { ibiza: 1 } } }\n${against('nsl-1500')}`,
    );
    expect(countsOf(scenario, scenario.engagements[0].sides[1])).toEqual({ ibiza: 1 });
  });

  test.each(['victoria', 'Victoria'])('takes an own design called %s, with a warning', async (name) => {
    const scenario = await open(
      `designs: { ${name}: ${TINY} }\nfleets: { a: { ships: { victoria: 1 } } }\n${against('nac-1500')}`,
    );
    expect([countsOf(scenario)[name], countsOf(scenario, 'nac-1500')[name]]).toEqual([1, 1]);
    expect(scenario.armoury.designs.get(name).mass).toBe(10);
    expect(scenario.warnings.join()).toContain('takes the place of the published');
  });

  test('joins a matrix', async () => {
    const scenario = await open('fleets: { a: { points: 700, ships: { furious: 1 } } }');
    const { fleets } = await matrix(scenario, { with: ['kv-1500'], points: 1095, fights: 20, skill: 'novice' });
    expect(fleets.map(({ fleet }) => fleet).sort()).toEqual(['a', 'kv-1500']);
    expect(fleets.find(({ fleet }) => fleet === 'a').bought).toMatchObject([{ ships: [{ count: 5 }] }]);
    await expect(matrix(scenario, { with: ['nsl-150'] })).rejects.toThrow('Did you mean "nsl-1500"?');
  });
});

describe('ships', () => {
  test('lists every design and fleet', async () => {
    const result = await listShips();
    expect([result.designs.length, result.fleets.length]).toEqual([57 + 7 + 16 + 11 + 1, 12]);
    expect(shipsText(result)).toMatch(/Neu Swabian League\n[^]*markgraf +heavy cruiser +82 /);
  });

  test('shows one design with its arcs, and one fleet by its other name', async () => {
    expect(shipText(await listShips({ name: 'Furious' }))).toMatch(/class-2 beam +1 +AP FP F /);
    expect((await listShips({ name: 'kv-3000' })).fleets).toMatchObject([{ name: 'kravak-3000', budget: 3000 }]);
    await expect(listShips({ name: 'furius' })).rejects.toThrow('Did you mean "furious"?');
  });

  test("tells a scenario's own from the built-in", async () => {
    const scenario = await open(`designs: { foch: ${TINY} }\n${ONE}${against('kv-1500')}`);
    const { designs, fleets } = await listShips({ scenario });
    expect([...designs, ...fleets].filter(({ navy }) => navy === null).map(({ name }) => name)).toEqual(['foch', 'a']);
    expect(fleets).toHaveLength(13);
  });
});
