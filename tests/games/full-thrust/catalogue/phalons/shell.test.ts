import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { inflict, settle } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { onTurnEnd, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { armourOf, damageOf, design, fightPlan, planOf, rolling, scenarioOf, table, totalOf } from '../../table.js';

/** Innermost first. */
const shelled = ([armour, ...outer], systems = []) =>
  design([...systems, ...outer.flatMap((count, at) => (count ? [{ type: 'shell', layer: at + 2, count }] : []))], {
    armour,
  });
const beam = { type: 'beam', class: 2 };
const layersIn = (lines) => /layers of (.*) from/.exec(lines.findLast((line) => line.includes('shell takes')))?.[1];

// At 10". The layers that are left are given from the outside in.
it.each([
  ['beam dice take the outer layer', beam, [4, 3, 3], [4, 5], '1, 3, 4', 0],
  ['and run on into the next', beam, [4, 3, 1], [5, 5], '0, 2, 4', 0],
  ['a reroll starts on the second layer', beam, [4, 3, 3], [6, 5, 1], '1, 2, 4', 0],
  ['and passes the last layer left', beam, [0, 0, 3], [6, 5, 1], '1, 0, 0', 1],
  ['an empty layer is skipped', beam, [4, 0, 3], [6, 5, 1], '1, 0, 3', 0],
  [
    'a torpedo’s 5 is 3 on the outer layer and 2 on the next',
    { type: 'pulse-torpedo' },
    [4, 3, 4],
    [3, 5],
    '1, 1, 4',
    0,
  ],
  ['what the layers cannot take reaches the hull', { type: 'pulse-torpedo' }, [2, 1], [3, 6], '0, 0', 3],
  ['a K-gun’s 8 takes a box of each layer', { type: 'k-gun', class: 4 }, [4, 3, 3], [3, 4], '2, 2, 3', 5],
  ['and its 2 only the outer two', { type: 'k-gun', class: 2 }, [4, 3, 3], [3, 6], '2, 2, 4', 0],
  ['an MKP’s second hit finds the outer layer gone', { type: 'mkp' }, [4, 3, 1], [6], '0, 1, 2', 3],
  ['a needle passes them all', { type: 'needle-beam' }, [4, 3, 3], [5], undefined, 1],
])('%s', async (_, gun, layers, dice, left, hull) => {
  const { a, b } = await table({
    a: design([gun]),
    b: shelled(layers),
    fleetA: { 'house-rules': { 'holding-fire': 'never' } },
  });
  const lines = rolling(dice, () => fireShip(a));
  expect([layersIn(lines), damageOf(b)]).toEqual([left, hull]);
  const boxes = (left?.split(', ').map(Number) ?? layers).reduce((sum, some) => sum + some);
  expect(armourOf(b)).toBe(boxes);
});

it('settles the outer layer once for each attack', async () => {
  const { a, b } = await table({ a: design([{ ...beam, count: 2 }]), b: shelled([5, 2]) });
  // The first beam strips the outer layer. The second's reroll still starts on the inner one.
  rolling([4, 4, 6, 4, 1], () => fireShip(a));
  expect([armourOf(b), damageOf(b)]).toEqual([2, 0]);
  rolling([1, 1, 6, 4, 1], () => fireShip(a));
  expect([armourOf(b), damageOf(b)]).toEqual([0, 1]);
});

it('keeps count when other rules take armour off, and regrow it', async () => {
  const defences = { scab: { mass: 1, cost: 1, regrows: 2 } };
  const { a, b } = await table({ a: design([beam]), b: shelled([3, 2], ['scab']), defences });
  inflict(b, 4, 0, 0);
  settle(b);
  expect(layersIn(rolling([4, 1], () => fireShip(a)))).toBe('0, 0');
  run(onTurnEnd, 0, 0);
  expect(layersIn(rolling([4, 1], () => fireShip(a)))).toBe('0, 1');
});

it('is costed by layer, as in Fleet Book 2’s example of 379 points', async () => {
  const systems = [
    { type: 'shell', count: 4 },
    { type: 'pulser', count: 2 },
    { type: 'pulser', arcs: 3 },
    { type: 'pulser', arcs: 'all', count: 2 },
    { type: 'plasma-bolt', class: 3 },
    'vapour-shroud',
  ];
  const example = { mass: 100, hull: 20, armour: 8, thrust: 4, ftl: true, firecons: 3, systems };
  const sheet = (await scenarioOf({ designs: { example } })).armoury.designs.get('example');
  expect([sheet.points, sheet.usedMass]).toEqual([379, 100]);
});

const { armoury } = await scenarioOf({});
const shot = { range: 10, count: 1, screens: 0, modifier: 0 };

it('has exact odds', () => {
  // A torpedo hits on 3+. Against 1 box on 2, a die of 4, 5 or 6 puts 1, 2 or 3 on the hull.
  expect(armoury.odds({ ...shot, type: 'pulse-torpedo', armour: 2, shell: [1] }).mean).toBeCloseTo((2 / 3) * (6 / 6));
  // A class-3 K-gun does 3 or 6, less one for each of three layers.
  expect(armoury.odds({ ...shot, type: 'k-gun', class: 3, armour: 2, shell: [1, 1] }).mean).toBeCloseTo((2 / 3) * 1.5);
  expect(() => armoury.odds({ ...shot, type: 'mkp', armour: 2, shell: [1] })).toThrow('could use a layer up');
});

it('fights as its exact odds say', async () => {
  const guns = fc.constantFrom(beam, { type: 'pulser', setting: 'close' }, { type: 'pulse-torpedo' });
  const layers = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 });
  for (const [gun, [armour, ...shell]] of fc.sample(fc.tuple(guns, layers), { seed: 1, numRuns: 6 })) {
    const engagement = { movement: 'none', turns: 1 };
    const plan = await planOf({ a: design([{ ...gun, count: 2 }]), b: shelled([armour, ...shell]), engagement });
    const { mean, distribution } = armoury.odds({ ...shot, ...gun, count: 2, armour, shell });
    const variance = distribution.reduce((sum, chance, damage) => sum + chance * (damage - mean) ** 2, 0);
    const fought = totalOf(fightPlan(plan, 10_000), 'taken', 1, 'hull') / 10_000;
    expect(Math.abs(fought - mean)).toBeLessThan(4 * Math.sqrt(variance / 10_000));
  }
});
