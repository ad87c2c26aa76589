import { expect, it } from 'vitest';
import { odds } from '../../../src/analysis/odds.js';
import { fire } from '../../../src/games/interceptor/pilots/gunnery.js';
import { rolling, scenarioOf, table } from './table.js';

const zap = (damage, more = {}) => ({ zap: { cost: 1, damage: [1, damage], ...more } });
const SHAPES = { templates: { 1: [1], 2: [2], 4: [1, 3], 6: [1, 5] } };
/** From the rear at range 3, with no shield, only a 10 misses. */
const oddsOf = async (weapons, query) => odds(await scenarioOf({ weapons }), { type: 'zap', range: 3, ...query });

it.each([
  ['1d6x2', {}, [3], '6 damage on column 5 of the bow: 5 internal.'],
  ['1d6–3', {}, [2], '0 damage on column 5 of the bow: 0 internal.'],
  ['1d3x2', SHAPES, [2], '4 damage on column 5 of the bow: 3 internal.'],
  ['1d3x2', SHAPES, [1], '2 damage on column 5 of the bow: 0 internal.'],
])('rolls %s, and lays the result on one row of armour', async (damage, more, dice, text) => {
  const { a } = await table({ weapons: zap(damage, more), a: { guns: [{ type: 'zap' }] }, b: { armour: 10 } });
  expect(rolling([1, ...dice, 5], () => fire(a))).toContain(text);
});

it.each([
  ['1d6x2', { count: 3 }, 3 * 7],
  ['2d6kh1', {}, 161 / 36],
  ['1d6+1d3', {}, 5.5],
  // Two rows stop 2 of a column: (1 + 2 + 3 + 4) / 6.
  ['1d6', { armour: 20 }, 10 / 6],
])('has exact odds for %s with %j', async (damage, query, meanOfHits) => {
  expect((await oddsOf(zap(damage), query)).mean).toBeCloseTo(0.9 * meanOfHits, 9);
});

it('shows the roll in its range table', async () => {
  const { bands } = (await scenarioOf({ weapons: zap('1d6') })).armoury.rangeTable({ id: 'zap' });
  expect(bands.map(({ rolls }) => rolls[1])).toEqual(['1', '1d6']);
});

it.each([
  [zap('1d6', SHAPES), {}, 'There is no template for 3 damage.'],
  [zap('1d6x20'), {}, 'can come to 120'],
  [zap('1d6 * range'), {}, '"range" is neither a number nor dice'],
  [zap('1d6'), { armour: 20, count: 2 }, 'take one weapon whose damage is rolled'],
])('refuses what it cannot do: %#', (weapons, query, text) => expect(oddsOf(weapons, query)).rejects.toThrow(text));
