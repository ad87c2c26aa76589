import { expect, it } from 'vitest';
import { odds } from '../../../../src/analysis/odds.js';
import { design, fightPlan, planOf, scenarioOf, totalOf } from '../table.js';

const near = [{ to: 12, dice: 1 }];
const size = { mass: 2, cost: 6 };

it.each([
  ['beam dice', { ...size, die: 'beam', bands: [{ to: 12, dice: 4 }] }, { screens: 1 }, (4 * 19) / 30],
  [
    'shots to hit',
    { ...size, shots: 2, damage: '1d3+1', armour: 'half', bands: [{ to: 9, hit: 3 }] },
    {},
    2 * (4 / 6) * 3,
  ],
  ['half past armour', { ...size, damage: '1d3+1', armour: 'half', bands: [{ to: 9, hit: 1 }] }, { armour: 9 }, 4 / 3],
  ['a face table', { ...size, die: [0, 0, 1, 1, 2, 3], bands: near }, { screens: 2 }, 7 / 6],
  ['a face table that rerolls', { ...size, die: [0, 0, 1, 1, 2, 3], rerolls: true, bands: near }, {}, 7 / 5],
  [
    'its own table for screens',
    {
      ...size,
      screens: [
        [0, 0, 0, 0, 0, 3],
        [0, 0, 0, 0, 0, 0],
      ],
      rerolls: false,
      bands: near,
    },
    { screens: 1 },
    1 / 2,
  ],
  ['screens against the roll', { ...size, damage: 6, screens: 'roll', bands: [{ to: 9, hit: 3 }] }, { screens: 2 }, 2],
  [
    'screens against the damage',
    { ...size, damage: '1D6', screens: 'damage', bands: [{ to: 9, hit: 1 }] },
    { screens: 2 },
    10 / 6,
  ],
  ['a variant', { extends: 'pulse-torpedo', damage: '2d6' }, {}, (5 / 6) * 7],
  ['a variant of a class', { extends: 'beam', class: 3, rerolls: false }, {}, 2],
])('works out and fights %s', async (_, weapon, { screens = 0, armour = 0 }, mean) => {
  const weapons = { mine: weapon };
  expect(odds(await scenarioOf({ weapons }), { type: 'mine', range: 5, screens, armour }).mean).toBeCloseTo(mean, 10);
  const b = design([], { mass: 900, hull: 400, screens, armour });
  const plan = await planOf({
    weapons,
    a: design([{ type: 'mine' }]),
    b,
    engagement: { movement: 'none', range: 5, turns: 1 },
  });
  // No volley here has a standard deviation above 4.
  expect(Math.abs(totalOf(fightPlan(plan, 40_000), 'taken', 1, 'hull') / 40_000 - mean)).toBeLessThan(0.08);
});

it('runs out of ammunition', async () => {
  const weapons = { mine: { ...size, ammo: 3, damage: 1, bands: [{ to: 9, hit: 1 }] } };
  const plan = await planOf({ weapons, a: design([{ type: 'mine' }]), engagement: { movement: 'none', range: 5 } });
  expect(totalOf(fightPlan(plan, 10), 'damage', 0, 'mine')).toBe(30);
});

it("uses a fire mode of the user's own", async () => {
  const scenario = await scenarioOf({
    'fire-modes': { wild: { 'applies-to': 'pulse-torpedo', modifier: -1, 'damage-times': 2 } },
  });
  expect(odds(scenario, { type: 'pulse-torpedo', range: 5, mode: 'wild' }).mean).toBeCloseTo((4 / 6) * 7, 10);
});

it.each([
  [{ type: 'mine', arcs: 3 }, { ...size, 'extra-arc': { mass: 1, cost: 2 }, bands: near }, 4, 10],
  [{ type: 'mine' }, { extends: 'pds', cost: 5 }, 1, 5],
  [{ type: 'beam', class: 4, 'weak-arcs': ['FP', 'FS'] }, undefined, 10, 30],
  [{ type: 'beam', class: 3, 'weak-arcs': ['FP', 'FS'] }, undefined, 5, 15],
  [{ type: 'beam', class: 3, miniaturization: true }, undefined, 2, 36],
  [{ type: 'beam', class: 3, maximalization: true }, undefined, 8, 6],
  [{ type: 'pds', count: 3, miniaturization: true }, undefined, 2, 27],
  [{ type: 'meson-flechette', arcs: 3 }, undefined, 6, 18],
  [{ type: 'k-gun', class: 5 }, undefined, 11, 44],
])('costs %j', async (line, mine, mass, points) => {
  const { designs } = (
    await scenarioOf({ weapons: mine && { mine }, designs: { bare: design(), armed: design([line]) } })
  ).armoury;
  expect(['usedMass', 'points'].map((key) => designs.get('armed')[key] - designs.get('bare')[key])).toEqual([
    mass,
    points,
  ]);
});

it.each([
  [
    {
      ...size,
      bands: [
        { to: 12, dice: 1 },
        { to: 6, dice: 2 },
      ],
    },
    /does not reach beyond/,
  ],
  [{ ...size, bands: [{ to: 12, hit: 3 }] }, /needs its damage/],
  [{ ...size, damage: 'lots', bands: [{ to: 12, hit: 3 }] }, /"lots" is not a roll/],
  [{ ...size, bands: [{ to: 12 }] }, /neither "dice" nor "hit"/],
  [{ extends: 'pulse-torpedoes' }, /Did you mean "pulse-torpedo"/],
  [{ extends: 'pds', bands: near }, /bands/],
])('refuses a faulty weapon %#', async (mine, message) => {
  await expect(scenarioOf({ weapons: { mine } })).rejects.toThrow(message);
});

it.each([
  [{ type: 'pds', miniaturization: true, maximalization: true }, /both smaller and larger/],
  [{ type: 'ftl', miniaturization: true }, /does not apply to drives/],
])('refuses %j', async (line, message) => {
  await expect(scenarioOf({ designs: { ship: design([line]) } })).rejects.toThrow(message);
});
