import { describe, expect, it } from 'vitest';
import { inflict, loseSystem, settle } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onTurnStart, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Fight, Inch, Ship, state, System } from '../../../../../src/games/full-thrust/resolver/state.js';
import { damageOf, design, place, rolling, scenarioOf, table } from '../../table.js';

const beam = (size, more = {}) => ({ type: 'beam', class: size, ...more });
const torpedo = { type: 'pulse-torpedo' };
const hull = (level) => ({ type: 'stealth-hull', level });
const system = (level) => ({ type: 'stealth-system', level });
const sensors = (grade) => ({ type: 'sensors', grade });
const GCFC = { type: 'grav-compensation-firecon' };
const reachOf = (ship) => state[ship + Ship.CloseReach] / Inch.Units;
const partOf = async (line, rules = {}) =>
  (await scenarioOf({ rules, designs: { ship: design([line], { mass: 100 }) } })).armoury.designs
    .get('ship')
    .parts.at(-1);

function nextTurn(ship) {
  state[Fight.Turn]++;
  state[ship + Ship.FireconsInUse] = 0;
  run(onTurnStart, 0, 0);
}

it.each([
  [hull(1), {}, 10, 30],
  [hull(2), { 'stealth-hull': 'degrading' }, 20, 40],
  [system(0.5), {}, 3, 27],
  [system(2), { 'stealth-system': 'three-per-mass' }, 10, 30],
  [sensors('superior'), {}, 4, 16],
  [GCFC, {}, 2, 6],
  [beam(3, { 'sustained-fire': true }), {}, 4, 15],
])('%j under %j has mass %i and costs %i', async (line, rules, mass, points) => {
  expect(await partOf(line, rules)).toMatchObject({ mass, points });
});

describe('stealth', () => {
  it.each([
    [[hull(1)], [], 9, 5],
    [[hull(2)], [], 8, 4],
    [[system(0.5)], [], 9.59, 5],
    [[system(2)], [], 8, 4],
    [[hull(1), system(1)], [], 9, 5],
    [[hull(2)], [sensors('enhanced')], 9, 4],
    [[hull(2)], [sensors('superior')], 12, 4],
    [[system(0.5)], [sensors('enhanced')], 12, 5],
  ])('%j, seen with %j, ends the first band at %d', async (lines, seen, edge, reach) => {
    for (const dice of [2, 1]) {
      const engagement = { range: edge + (2 - dice) * 0.03, movement: 'none' };
      const { a, b } = await table({ a: design([beam(2), ...seen]), b: design(lines), engagement });
      rolling(Array(dice).fill(4), () => fireShip(a));
      expect([damageOf(b), reachOf(b)]).toEqual([dice, reach]);
    }
  });

  it.each([
    [2, [], [4, 4, 4]],
    [1, ['degrading'], [5, 6, 6]],
    [2, ['degrading'], [5, 5, 6]],
  ])('a level %i hull under %j has reaches %j as rows go', async (level, readings, reaches) => {
    const { a } = await table({ a: design([hull(level)]), rules: { 'stealth-hull': readings } });
    const loseRow = () => {
      inflict(a, 0, 10, 99);
      rolling([1, 1], () => settle(a));
      return reachOf(a);
    };
    expect(reaches.map(loseRow)).toEqual(reaches);
  });

  it('loses a level with each generator', async () => {
    const { a, systems } = await table({ a: design([system(2)]) });
    expect(systems(a, 'stealth-system').map((box) => (loseSystem(box), reachOf(a)))).toEqual([5, 6]);
  });

  it('gives -1 in place of shorter bands under the switch', async () => {
    const { a, b } = await table({
      a: design([beam(2)]),
      b: design([system(1)]),
      rules: { 'stealth-system': 'to-hit' },
    });
    rolling([4, 5], () => fireShip(a));
    expect([damageOf(b), reachOf(b)]).toEqual([1, 6]);
  });
});

it.each([
  [[GCFC], false, 1, 2],
  [[GCFC], true, 1, 2],
  [[GCFC], true, 0, 3],
  [[{ type: 'firecon' }], true, 1, 0],
])('%j, with aft-fire %s and thrust %i, rolls %i dice astern', async (lines, aft, thrust, dice) => {
  const ship = design([beam(3, { arcs: 'all' }), ...lines], { firecons: 0 });
  const { a, b } = await table({ a: ship, rules: { 'aft-fire': aft } });
  place(a, { course: 9 });
  state[a + Ship.ThrustUsed] = thrust;
  rolling(Array(dice).fill(4), () => fireShip(a));
  expect(damageOf(b)).toBe(dice);
});

describe('dedicated firecon', () => {
  it.each([
    ['+1 for a lone weapon', [beam(2)], 1, 10, [3, 5], 3],
    ['longer bands when they do more', [beam(2)], 1, 15, [3, 4], 1],
    ['longer reach', [beam(2)], 1, 30, [4], 1],
    ['no more than a quarter', [beam(2)], 1, 30.1, [], 0],
    ['+1 for each further firecon', [beam(2)], 3, 10, [1, 3], 2],
    ['range and then +1', [beam(2)], 2, 30, [3], 1],
    ['nothing on a shared firecon', [beam(2), beam(2)], 1, 10, [3, 3, 3, 3], 0],
    ['+1 each with a firecon each', [beam(2), beam(2)], 2, 10, [3, 2, 3, 2], 2],
    ['nothing for a torpedo’s own firecon', [torpedo], 1, 10, [2], 0],
    ['+1 for a torpedo’s second', [torpedo], 2, 10, [2, 4], 4],
  ])('gives %s', async (_, lines, firecons, range, dice, damage) => {
    const fleetA = { 'house-rules': ['dedicated-firecon'] };
    const { a, b } = await table({ a: design(lines, { firecons }), fleetA, engagement: { range } });
    const weapon = state[a + Ship.Systems];
    const mount = state[weapon + System.Mount];
    rolling(dice, () => fireShip(a));
    expect([damageOf(b), state[weapon + System.Bonus], state[weapon + System.Mount]]).toEqual([damage, 0, mount]);
  });
});

describe('sustained fire', () => {
  const fleetA = { 'house-rules': { 'sustained-fire': 'always' } };

  it.each([
    ['adds 2 after a hit', {}, 0, [4], [2, 5], 2, 1],
    ['burns out on a 6', {}, 0, [4], [4, 6], 3, 0],
    ['needs a hit', {}, 0, [3], [3], 0, 1],
    ['counts a hit on screens', {}, 1, [4], [3, 1], 1, 1],
    ['takes no check with the circuitry', { 'sustained-fire': true }, 0, [4], [2], 2, 1],
  ])('%s', async (_, keys, screens, first, second, damage, works) => {
    const { a, b, working } = await table({ a: design([beam(1, keys)]), b: design([], { screens }), fleetA });
    rolling(first, () => fireShip(a));
    nextTurn(a);
    rolling(second, () => fireShip(a));
    expect([damageOf(b), working(a, 'beam')]).toEqual([damage, [works]]);
  });

  it.each([
    [1, 'always', [2, 1], 2],
    [1, 'auto', [2, 4], 2],
    [2, 'auto', [2, 1, 4], 3],
  ])('with two beams, %i firecons and %s, rolls %j', async (firecons, policy, dice, damage) => {
    const ship = design([beam(1), beam(1)], { firecons });
    const { a, b } = await table({ a: ship, fleetA: { 'house-rules': { 'sustained-fire': policy } } });
    rolling([4, 1], () => fireShip(a));
    nextTurn(a);
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it('wastes the firecon if the target leaves the arc', async () => {
    const { a, b } = await table({ a: design([beam(3), beam(1)]), fleetA });
    rolling([4, 1, 1, 1], () => fireShip(a));
    nextTurn(a);
    place(a, { course: 5 });
    rolling([], () => fireShip(a));
    expect(damageOf(b)).toBe(1);
  });

  it('refuses the circuitry on a torpedo', async () => {
    await expect(partOf({ ...torpedo, 'sustained-fire': true })).rejects.toThrow(/cannot sustain/);
  });
});
