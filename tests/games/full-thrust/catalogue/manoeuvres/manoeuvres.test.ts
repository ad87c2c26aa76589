import { describe, expect, it } from 'vitest';
import { UNITS_LEFT } from '../../../../../src/games/full-thrust/catalogue/manoeuvres/afterburners.js';
import { currentLevel } from '../../../../../src/games/full-thrust/services/current-level.js';
import { redlined } from '../../../../../src/games/full-thrust/catalogue/manoeuvres/redlined-engines.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import * as on from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { giveOrder, moveShip } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { legalOrder } from '../../../../../src/games/full-thrust/resolver/orders.js';
import { beginAttack, Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { partiesOf } from '../../../../../src/games/full-thrust/resolver/repair.js';
import { thrustOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Bar, Fight, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { writeOrder } from '../../../../../src/games/full-thrust/pilots/pilot.js';
import { armourOf, damageOf, design, place, planOf, positionOf, rolling, scenarioOf, table } from '../../table.js';
import { launch } from '../missiles/steps.js';
import { order, pieceOn, step, using } from './helm.js';

const beam = (arcs = 'all') => ({ type: 'beam', class: 3, arcs });

it.each([
  [{}, [6, 5, 4, 4]],
  [{ 'current-level': 'from-first-threshold' }, [7, 6, 5, 4]],
])('with rules %j, checks at current level fail on %j', async (rules, levels) => {
  const { a } = await table({ a: design(), rules });
  expect([0, 1, 2, 3].map((rows) => ((state[a + Ship.RowsLost] = rows), currentLevel(a)))).toEqual(levels);
});

it.each([
  ['rolling', [1, 1, 11], true],
  ['rolling', [1, 1, 12], false],
  ['rolling', [1, 2, 8], false],
  ['side-slip', [1, -2, 11], true],
  ['side-slip', [1, -2, 12], false],
  ['side-slip', [2, -1, 8], false],
  ['side-slip', [2, -2, 8], false],
  ['side-slip', [1, 1, 8], false],
  ['redlined-engines', [2, 2, 12], true],
  ['redlined-engines', [2, 2, 13], false],
  ['redlined-engines', [2, 3, 8], false],
  ['afterburners', [2, 3, 13], true],
  ['afterburners', [2, 3, 14], false],
  ['afterburners', [3, 3, 8], false],
  ['corkscrew', [1, 2, 8], true],
  ['corkscrew', [1, 2, 9], false],
  ['corkscrew', [1, -1, 8], false],
  ['grav-backfire', [0, 0, 8], true],
  ['grav-backfire', [0, 1, 8], false],
  ['short-range-jump', [0, 0, 8, 60], true],
  ['short-range-jump', [0, 0, 8, 61], false],
  ['short-range-jump', [0, 0, 8, 0], false],
  ['short-range-jump', [0, 0, 9, 60], false],
])('at thrust 6 and velocity 8, %s permits %j: %s', async (id, [first, second, velocity, amount = 0], legal) => {
  const boat = design([{ type: 'afterburners', units: 4 }], { mass: 30, hull: 9, thrust: 6, ftl: true });
  const { a } = await table({ a: boat, fleetA: using(id), engagement: { velocity: 8 } });
  order(id, a, first, second, velocity);
  state[a + Ship.ManoeuvreAmount] = amount;
  expect(legalOrder(a)).toBe(legal);
});

it('halves thrust while full thrust is barred', async () => {
  const { a } = await table({ a: design([], { thrust: 5 }) });
  state[a + Ship.Barred] = Bar.FullThrust;
  expect(thrustOf(a)).toBe(2);
});

describe('rolling', () => {
  it('costs 1 thrust and swaps the sides', async () => {
    const { a, b } = await table({ a: design([beam(['FP'])]), fleetA: using('rolling') });
    place(b, { x: 0, y: -8 });
    rolling([], () => fireShip(a));
    order('rolling', a);
    step([], on.onOrdersWritten);
    rolling([4, 4, 4], () => fireShip(a));
    expect([damageOf(b), state[a + Ship.ThrustUsed]]).toEqual([3, 1]);
  });

  it.each([
    [false, 0],
    [true, 1],
  ])('with the engaged side knocked out (%s), the pilot rolls %i times', async (lost, rolls) => {
    const guns = [beam(['FS', 'AS']), beam(['AP', 'FP'])];
    const { a, b, systems, count } = await table({ a: design(guns, { thrust: 2 }), fleetA: using('rolling', 'auto') });
    place(a, { velocity: 4 });
    place(b, { x: -3, y: -8, course: 3, velocity: 4 });
    if (lost) loseSystem(systems(a, 'beam')[0]);
    writeOrder(a);
    step([], on.onOrdersWritten);
    expect(count('uses', 0, 'rolling')).toBe(rolls);
  });

  it('is off if another rule rewrites the order', async () => {
    const { a } = await table({ a: design(), fleetA: using('rolling') });
    order('rolling', a, 0, 1);
    giveOrder(a, 0, 0, 0);
    step([], on.onOrdersWritten);
    expect(state[a + Ship.Rolled]).toBe(0);
  });
});

describe('side-slip', () => {
  it.each([
    [4, -1],
    [3, 0],
  ])('with thrust %i, the product of the pivots is %i', async (thrust, product) => {
    const { a } = await table({ a: design([], { thrust }), fleetA: using('side-slip'), engagement: { velocity: 8 } });
    writeOrder(a);
    expect(Math.imul(state[a + Ship.FirstPivot], state[a + Ship.SecondPivot])).toBe(product);
  });

  it('moves a ship sideways on its old course', async () => {
    const { a } = await table({ a: design(), fleetA: using('side-slip'), engagement: { velocity: 8 } });
    order('side-slip', a, 1, -1);
    expect(step([], on.onOrdersWritten)).toEqual(['a/a1 side-slips: 1 to starboard, then 1 to port.']);
    moveShip(a);
    expect([positionOf(a)[1], state[a + Ship.Course]]).toEqual([-2, 3]);
  });
});

describe('redlined engines', () => {
  it('add a third, rounded down', () => expect([1, 2, 3, 4, 5, 6, 8].map(redlined)).toEqual([1, 2, 4, 5, 6, 8, 10]));

  it.each([
    [0, 5, 6, 8],
    [0, 6, 3, 0],
    [1, 5, 3, 0],
  ])('with %i rows lost, a %i leaves thrust %i and velocity %i', async (rows, die, thrust, velocity) => {
    const { a } = await table({ a: design([], { thrust: 6 }), fleetA: using('redlined-engines') });
    state[a + Ship.RowsLost] = rows;
    order('redlined-engines', a, 0, 0, 8);
    step([die], on.onBeforeMovement);
    expect([thrustOf(a), state[a + Ship.OrderedVelocity]]).toEqual([thrust, velocity]);
  });
});

describe('afterburners', () => {
  const boat = (units, mass = 30) => design([{ type: 'afterburners', units }], { mass, hull: 12 });

  it.each([
    [6, 1],
    [7, 2],
    [20, 3],
  ])('%i units on mass 30 weigh and cost %i', async (units, cost) => {
    const [fitted, bare] = [await planOf({ a: boat(units) }), await planOf({ a: { ...boat(1), systems: [] } })];
    expect(fitted.sides[0].ships[0].design.points - bare.sides[0].ships[0].design.points).toBe(cost);
  });

  it('do not fit mass 31', () => expect(scenarioOf({ designs: { a: boat(2, 31) } })).rejects.toThrow(/30 or less/));

  it.each([
    [0, 0, 7, 3],
    [2, 2, 0, 4],
  ])('pivots %i and %i to velocity %i cross off %i', async (first, second, velocity, units) => {
    const { a } = await table({ a: boat(6) });
    order('afterburners', a, first, second, velocity);
    step([], on.onBeforeMovement);
    expect(state[a + UNITS_LEFT]).toBe(6 - units);
  });

  it.each([
    [15, [], 2, 0],
    [16, [6, 5], 1, 1],
  ])('thrust %i with %j leaves %i crew and %i damage', async (velocity, dice, crew, damage) => {
    const { a } = await table({ a: boat(20) });
    order('afterburners', a, 0, 0, velocity);
    step(dice, on.onBeforeMovement);
    expect([partiesOf(a), damageOf(a)]).toEqual([crew, damage]);
  });

  it('are lost as one system', async () => {
    const { a, systems, count } = await table({ a: boat(6), fleetA: using('afterburners'), engagement: { range: 60 } });
    expect(systems(a, 'afterburners')).toHaveLength(1);
    loseSystem(systems(a, 'afterburners')[0]);
    writeOrder(a);
    step([], on.onBeforeMovement);
    expect(count('uses', 0, 'afterburners')).toBe(0);
  });
});

describe('evasive maneuvers', () => {
  const dodger = (thrust) =>
    table({
      a: design([beam()], { thrust }),
      b: design([beam()], { firecons: 2 }),
      fleetA: using('evasive-maneuvers'),
    });

  it('turn one point, and put both ships at -1', async () => {
    const { a, b } = await dodger(2);
    place(b, { y: 1 });
    rolling([5, 4, 5, 5], () => fireShip(b));
    rolling([4, 4, 5], () => fireShip(a));
    expect([damageOf(a), damageOf(b), Math.abs(state[a + Ship.Course] - 3), thrustOf(a)]).toEqual([2, 1, 1, 2]);
    rolling([4, 4, 4], () => fireShip(b));
    expect(damageOf(a)).toBe(5);
  });

  it('check at +1 the second time', async () => {
    const { a, b } = await dodger(4);
    rolling([5, 1, 1, 1], () => fireShip(b));
    rolling([5, 1, 1, 1], () => fireShip(b));
    expect(thrustOf(a)).toBe(2);
  });

  it.each([
    [1, 0, [5, 4, 4, 4], 0, 0],
    [1, 1, [4, 4, 4], 3, 1],
    [4, 3, [4, 4, 4], 3, 4],
  ])('thrust %i with %i used: %j does %i and leaves thrust %i', async (thrust, used, dice, damage, left) => {
    const { a, b } = await dodger(thrust);
    state[a + Ship.ThrustUsed] = used;
    rolling(dice, () => fireShip(b));
    expect([damageOf(a), thrustOf(a)]).toEqual([damage, left]);
  });

  it('answer every salvo and fighter group at once', async () => {
    const { a, build, count } = await dodger(4);
    const pieces = [PieceKind.Salvo, PieceKind.Salvo, PieceKind.Fighters].map((kind) => pieceOn(build, kind, 6));
    for (const piece of pieces) state[piece + Piece.Target] = a;
    step([1], on.onPointDefence);
    rolling([5, 1], () => pieces.forEach(beginAttack));
    expect(pieces.map((piece) => [state[piece + Piece.LockOn], state[piece + Piece.Modifier]])).toEqual([
      [-2, 0],
      [0, 0],
      [0, -1],
    ]);
    expect(count('uses', 0, 'evasive-maneuvers')).toBe(1);
  });
});

describe('corkscrew', () => {
  async function spinning(points, rules = {}) {
    const a = design([beam(['FP']), beam(['FS'])], { mass: 50, hull: 20, armour: 3, thrust: 6 });
    const made = await table({ a, fleetA: using('corkscrew'), rules });
    order('corkscrew', made.a, 0, points);
    step([], on.onOrdersWritten);
    return made;
  }

  it('costs 3 thrust, and fires both sides at -1 for one turn', async () => {
    const { a, b } = await spinning(0);
    place(b, { x: 0, y: -8 });
    step([], on.onAfterMovement);
    rolling([4, 5, 5, 4, 5, 5], () => fireShip(a));
    expect([damageOf(b), state[a + Ship.ThrustUsed]]).toEqual([4, 3]);
    state[Fight.Turn]++;
    rolling([4, 4, 4], () => fireShip(a));
    expect(damageOf(b)).toBe(7);
  });

  it('takes a beam die for each 20 mass and point of turn', async () => {
    const { a } = await spinning(2);
    step([6, 4, 4, 1, 2, 3, 3], on.onAfterMovement);
    expect([armourOf(a), damageOf(a)]).toEqual([0, 1]);
  });

  it.each([3, 4])('ends rolled only on an odd die: %i', async (die) => {
    const { a } = await spinning(0);
    step([die], on.onTurnEnd);
    expect(state[a + Ship.Rolled]).toBe(die % 2);
  });

  it.each([
    ['default', [-1, 0, 0]],
    ['two-missiles', [-2, 0, 0]],
    ['incoming-salvos', [0, -1, 0]],
    ['incoming', [0, -1, -1]],
    [
      ['incoming', 'two-missiles'],
      [0, -2, -1],
    ],
  ])('read as %j, changes its own salvo, the enemy’s and enemy fighters by %j', async (corkscrew, changes) => {
    const { a, b, build } = await spinning(0, { corkscrew });
    const change = (kind, ship, target, field) => {
      const piece = pieceOn(build, kind, 6);
      state[piece + Piece.Ship] = ship;
      state[piece + Piece.Target] = target;
      beginAttack(piece);
      return state[piece + field];
    };
    expect([
      change(PieceKind.Salvo, a, b, Piece.LockOn),
      change(PieceKind.Salvo, b, a, Piece.LockOn),
      change(PieceKind.Fighters, b, a, Piece.Modifier),
    ]).toEqual(changes);
  });

  it.each([
    ['default', [3, 0]],
    ['incoming-salvos', [3, 0]],
    ['incoming', [0, 3]],
  ])('read as %s, three 4s each way do %j to it and to the enemy', async (corkscrew, damage) => {
    const ship = design([beam(['F'])], { thrust: 6 });
    const { a, b } = await table({ a: ship, b: ship, fleetA: using('corkscrew'), rules: { corkscrew } });
    order('corkscrew', a);
    step([], on.onOrdersWritten);
    for (const firer of [a, b]) rolling([4, 4, 4], () => fireShip(firer));
    expect([damageOf(a), damageOf(b)]).toEqual(damage);
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('a starboard launcher fires to port: %s', async (spins, salvos) => {
    const systems = [{ type: 'salvo-rack', arcs: ['FS', 'AS', 'A'] }];
    const { a, b } = await table({ a: design(systems, { thrust: 6 }), fleetA: using('corkscrew') });
    place(a, { x: 0, y: 0 });
    place(b, { x: 6, y: 16 });
    if (spins) order('corkscrew', a);
    expect(launch()).toHaveLength(salvos);
  });
});
