import fc from 'fast-check';
import { expect, it } from 'vitest';
import { odds } from '../../../../src/analysis/odds.js';
import { RULES } from '../../../../src/games/full-thrust/catalogue/rules.js';
import { fireShip } from '../../../../src/games/full-thrust/pilots/turn.js';
import { volleyOf } from '../../../../src/games/full-thrust/weapons/volley.js';
import { damageOf, design, fightPlan, planOf, rolling, scenarioOf, table, totalOf } from '../table.js';

const book = await scenarioOf({});
const firstDice = await scenarioOf({ rules: { rerolls: false } });
const ROLLS = [1, 2, 3, 4, 5, 6];
const MODIFIERS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const beamDie = (roll, screens) => (roll >= 6 ? (screens === 2 ? 1 : 2) : roll >= (screens > 0 ? 5 : 4) ? 1 : 0);
const needleDie = (roll) => Number(roll >= 5);
const onThreeUp = (damage) => (roll) => (roll >= 3 ? damage : 0);

/** From the rules: the range, the dice rolled there, and one die's mean damage by modified roll and screens. */
const GUNS = {
  beam: [9, 3, beamDie],
  'meson-flechette': [9, 6, beamDie],
  pulser: [9, 6, beamDie],
  'ortillery-anti-ship': [5, 2, (roll) => beamDie(roll, 0)],
  submunition: [9, 2, (roll) => beamDie(roll, 0)],
  scattergun: [5, 1, (roll) => beamDie(roll, 0)],
  mkp: [9, 1, (roll) => 4 * beamDie(roll, 0)],
  'pulse-torpedo': [9, 1, onThreeUp(3.5)],
  'stutter-3-torpedo': [9, 3, onThreeUp(1.5)],
  'stutter-6-torpedo': [9, 6, onThreeUp(1)],
  'nannite-torpedo': [9, 1, onThreeUp(4 / 6)],
  'k-gun': [9, 1, onThreeUp(4.5)],
  'needle-beam': [9, 1, needleDie],
  'heavy-needle-beam': [20, 1, needleDie],
  'graviton-beam': [7, 1, (roll, screens) => Math.max(0, roll - 1 - screens)],
};
const guns = RULES.filter((rule) => rule.system?.form).map(({ id, system }) => ({
  type: id,
  ...(system.keys?.class && { class: 3 }),
}));

it.each(guns)('gives $type the odds of its rule under every modifier and screen', (gun) => {
  const [range, dice, score] = GUNS[gun.type];
  for (const modifier of MODIFIERS) {
    for (const screens of [0, 1, 2]) {
      const sum = ROLLS.slice(1).reduce((total, natural) => total + score(natural + modifier, screens), 0);
      expect(odds(firstDice, { ...gun, range, screens, modifier }).mean).toBeCloseTo((dice * sum) / 6, 12);
    }
  }
});

it.each(guns)('fights $type at -1 and with a bonus as its odds say', async (gun) => {
  const fights = 4000;
  const [range] = GUNS[gun.type];
  const engagement = { movement: 'none', range, turns: 1 };
  // A torpedo or needle gains nothing from its first firecon. At these ranges no pilot prefers longer bands.
  const bonus = /torpedo|needle/.test(gun.type) ? 2 : 3;
  const hulk = (systems) => design(systems, { mass: 1000, hull: 400, screens: 1 });
  for (const [modifier, setup] of [
    [-1, { a: design([gun]), b: hulk([{ type: 'stealth-system' }]), rules: { 'stealth-system': 'to-hit' } }],
    [bonus, { a: design([gun], { firecons: 3 }), b: hulk([]), fleetA: { 'house-rules': ['dedicated-firecon'] } }],
  ]) {
    const { mean, distribution } = odds(book, { ...gun, range, screens: 1, modifier });
    const variance = distribution.reduce((sum, chance, damage) => sum + chance * (damage - mean) ** 2, 0);
    const gap = totalOf(fightPlan(await planOf({ ...setup, engagement }), fights), 'taken', 1, 'hull') / fights - mean;
    expect(Math.abs(gap)).toBeLessThanOrEqual(4 * Math.sqrt(variance / fights));
  }
});

it.each([
  [[1], 0],
  [[2], 3],
  [[5], 6],
  [[6, 1], 7],
  [[6, 3], 9],
])('a graviton beam at +2 and 6" rolls %j for %i', async (dice, damage) => {
  const { a, b } = await table({
    a: design([{ type: 'graviton-beam' }], { firecons: 2 }),
    fleetA: { 'house-rules': ['dedicated-firecon'] },
    engagement: { range: 6 },
  });
  rolling(dice, () => fireShip(a));
  expect(damageOf(b)).toBe(damage);
});

it.each(['missile', 'torpedo-m', 'nuke-torpedo', 'plasma-bolt'])('no modifier changes the odds of a %s', (type) => {
  const means = MODIFIERS.map((modifier) => odds(book, { type, range: 6, modifier }).mean);
  expect(new Set(means).size).toBe(1);
});

it('lets a natural 1 score only if it would with no bonus, on any table', () => {
  const die = fc.array(fc.nat(6), { minLength: 6, maxLength: 6 });
  const shift = fc.integer({ min: -4, max: 4 });
  const property = fc.property(die, shift, shift, (faces, ranged, modifier) => {
    const band = { to: 12, dice: 1, modifier: ranged };
    const [one] = volleyOf({ bands: [band], die: faces }, band, { screens: 0, rerolls: false, modifier }).faces;
    const hitsUnaided = faces[0] > 0 && ranged >= 0 && modifier >= 0;
    if (!hitsUnaided) expect(one).toBe(0);
    else if (ranged + modifier < 6) expect(one).toBe(faces[ranged + modifier]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
