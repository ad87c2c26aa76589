import { expect, it } from 'vitest';
import { odds } from '../../../../src/analysis/odds.js';
import { meanOf } from '../../../../src/core/distribution.js';
import { Contacts } from '../../../../src/games/full-thrust/resolver/contacts.js';
import { activate, fireEverything } from '../../../../src/games/full-thrust/resolver/fire.js';
import { damageOf, design, fightPlan, planOf, rolling, scenarioOf, sigmas, table, totalOf } from '../table.js';

const gun = (keys, band = { hit: 4 }) => ({ mine: { mass: 4, cost: 12, bands: [{ to: 18, ...band }], ...keys } });
const big = (mass) => design([], { mass, hull: 110, thrust: 0 });

// The gun's ship has mass 200, and the target has mass 260 and stands 10" away.
const CASES = [
  ['1d6x2', gun({ damage: '1d6x2' }), [4, 5], 10, 3.5],
  ['1d6+1d3', gun({ damage: '1d6+1d3' }), [6, 5, 2], 7, 2.75],
  ['a pasted dash', gun({ damage: '1d6–1' }), [4, 3], 2, 1.25],
  ['a span', gun({ damage: '1-6' }), [4, 3], 3, 1.75],
  ['2d6kh1', gun({ damage: '2d6kh1' }), [4, 2, 5], 5, 161 / 72],
  ['1d6!', gun({ damage: '1d6!' }), [4, 6, 6, 6, 6, 1], 25, 2.1 * (1 - 6 ** -8)],
  ['less than nothing', gun({ damage: '1d6-1d6' }), [4, 1, 6], 0, 35 / 72],
  ['rolled dice', gun({}, { dice: '1d6' }), [2, 4, 5], 2, 3.5 * 0.8],
  ['rolled shots of rolled dice', gun({ shots: '1d2' }, { dice: '1d3' }), [2, 1, 2, 4, 1, 5], 2, 1.5 * 2 * 0.8],
  ['target.mass', gun({ damage: 'target.mass / 25' }), [4], 10, 5],
  ['own.mass', gun({ damage: 'own.mass / 50' }), [4], 4, 2],
  ['range', gun({ damage: '1d6 + range / 4' }), [4, 3], 5, 2.75],
  ['dice by mass', gun({}, { dice: 'target.mass / 100' }), [4, 5], 2, 1.6],
];

it.each(CASES)('rolls and works out %s', async (_, weapons, dice, damage, mean) => {
  const { a, b } = await table({ weapons, a: design(['mine']), b: big(260) });
  activate(a);
  rolling(dice, () => fireEverything(a, Contacts.First));
  expect(damageOf(b)).toBe(damage);
  const query = { type: 'mine', range: 10, count: 2, 'target-mass': 260, 'own-mass': 200 };
  const exact = odds(await scenarioOf({ weapons }), query);
  expect(exact.mean).toBeCloseTo(2 * mean, 9);
  expect(meanOf(exact.distribution)).toBeCloseTo(2 * mean, 8);
});

it('has each mount roll its own number of dice', async () => {
  const weapons = gun({ damage: 1 }, { hit: 1, dice: '1d2' });
  const { distribution } = odds(await scenarioOf({ weapons }), { type: 'mine', range: 1, count: 2 });
  expect(distribution.map((chance) => Math.round(chance * 1e6) / 1e6)).toEqual([0, 0, 0.25, 0.5, 0.25]);
});

it('rounds the range up, and says which mass it assumed', async () => {
  const scenario = await scenarioOf({ weapons: gun({ damage: 'range + target.mass / 100' }, { hit: 1 }) });
  const shots = [0, 3, 3.25, 18].map((range) => odds(scenario, { type: 'mine', range }));
  expect(shots.map(({ mean }) => mean)).toEqual([2, 4, 5, 19]);
  expect(shots[0].description).toContain('an assumed mass of 100');
});

it('remembers no hand from one target to the next', async () => {
  const weapons = gun({ damage: 'target.mass / 130' }, { hit: 1 });
  const { a, ship } = await table({ weapons, a: design(['mine']), b: [big(260), big(130)] });
  const end = activate(a);
  for (let volley = 0; volley < 12; volley++)
    for (let contact = Contacts.First; contact < end; contact += Contacts.First) fireEverything(a, contact);
  expect([damageOf(ship('b1')), damageOf(ship('b2'))]).toEqual([24, 12]);
});

it('is fired by pilots at a ship that only its mass lets it hurt', async () => {
  const weapons = gun({ damage: 'target.mass / 250' });
  const plan = await planOf({ weapons, a: design(['mine']), b: big(260), engagement: { movement: 'none', turns: 1 } });
  expect(sigmas(totalOf(fightPlan(plan, 2000), 'damage', 0), 2000, 0.5)).toBeLessThan(4);
});

it('gives a salvo its roll', async () => {
  const scenario = await scenarioOf({ weapons: { mine: { extends: 'salvo-rack', damage: '1d6x2' } } });
  expect(odds(scenario, { type: 'mine', range: 10 }).mean).toBeCloseTo(3.5 * 7, 9);
});

it.each([
  [gun({ damage: 'mass / 25' }), /character 1, "mass" does not say whose/],
  [gun({ damage: '1d6x2 3' }), /character 7, a sign is missing/],
  [gun({ damage: 'target.mass * 2' }), /can come to 10000/],
  [gun({ shots: 'range' }, { dice: 1 }), /"range" is not a quantity/],
  [gun({ shots: '20d6' }, { dice: '1d6' }), /over 200 dice/],
])('refuses %j', (weapons, words) => expect(scenarioOf({ weapons })).rejects.toThrow(words));
