import { describe, expect, it } from 'vitest';
import { rowEnds } from '../../../../src/games/full-thrust/compile/ships.js';
import { inflict, loseSystem, settle } from '../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip, shipsFire } from '../../../../src/games/full-thrust/pilots/turn.js';
import { damageControl, partiesOf } from '../../../../src/games/full-thrust/resolver/repair.js';
import { thrustOf } from '../../../../src/games/full-thrust/resolver/ships.js';
import { Ship, state } from '../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, FORE, place, rolling, table } from '../table.js';

const beam = (size, more = {}) => ({ type: 'beam', class: size, ...more });
const torpedo = { type: 'pulse-torpedo' };
const hit = (ship, damage) => {
  inflict(ship, 0, damage, 0);
  settle(ship);
};

describe('beams', () => {
  it.each([
    [0, [3, 4, 5], 2],
    [1, [3, 4, 5], 1],
    [1, [6, 4, 1, 1], 3],
    [2, [6, 4, 5, 4], 3],
    [0, [6, 6, 6, 1, 1, 1], 6],
  ])('against screen %i, %j does %i', async (screens, dice, damage) => {
    const { a, b } = await table({ a: design([beam(3)]), b: design([], { screens }) });
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    [12, 3],
    [12.1, 2],
    [36, 1],
    [36.1, 0],
  ])('a class 3 at %d inches rolls %i dice', async (range, dice) => {
    const { a, b } = await table({ a: design([beam(3)]), engagement: { range, movement: 'none' } });
    rolling(Array(dice).fill(4), () => fireShip(a));
    expect(damageOf(b)).toBe(dice);
  });

  it('puts first dice on armour and rerolls on the hull', async () => {
    const { a, b } = await table({ a: design([beam(1)]), b: design([], { armour: 5 }) });
    rolling([6, 5], () => fireShip(a));
    expect([armourOf(b), damageOf(b)]).toEqual([3, 1]);
  });

  it('does not reroll with rerolls off', async () => {
    const { a, b } = await table({ a: design([beam(1)]), rules: { rerolls: false } });
    rolling([6], () => fireShip(a));
    expect(damageOf(b)).toBe(2);
  });
});

describe('arcs', () => {
  it.each([
    ['F', 10, 0],
    ['FS', 5, -5],
    ['AS', -5, -5],
    ['AP', -5, 5],
    ['FP', 5, 5],
  ])('%s bears on (%i, %i), and no other arc does', async (arc, x, y) => {
    const mounts = ['F', 'FS', 'AS', 'A', 'AP', 'FP'].map((one) => beam(one === arc ? 3 : 4, { arcs: [one] }));
    const { a, b } = await table({ a: design(mounts) });
    place(a, { x: 0 });
    place(b, { x, y });
    rolling([4, 4, 4], () => fireShip(a));
    expect(damageOf(b)).toBe(3);
  });

  it.each([
    [false, 0, 0],
    [true, 1, 0],
    [true, 0, 1],
  ])('with aft-fire %s and %i thrust used, an all-round beam rolls %i dice astern', async (allowed, thrust, dice) => {
    const { a, b } = await table({ a: design([beam(1)]), rules: { 'aft-fire': allowed } });
    place(a, { course: 9 });
    state[a + Ship.ThrustUsed] = thrust;
    rolling(Array(dice).fill(4), () => fireShip(a));
    expect(damageOf(b)).toBe(dice);
  });

  it.each([
    [[1, 4, 4], 2],
    [[6], 0],
  ])('a die places a target that is exactly abeam: %j', async (dice, damage) => {
    const { a, b } = await table({ a: design([beam(2, { arcs: FORE })]) });
    place(a, { course: 0 });
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });
});

describe('torpedoes and firecons', () => {
  it('splits each hit with armour, the odd point on armour, and ignores screens', async () => {
    const { a, b } = await table({ a: design([{ ...torpedo, count: 3 }]), b: design([], { armour: 9, screens: 2 }) });
    rolling([3, 5, 2, 6, 1], () => fireShip(a));
    expect([armourOf(b), damageOf(b)]).toEqual([5, 2]);
  });

  it('rolls each stutter shot by itself', async () => {
    const { a, b } = await table({ a: design([{ type: 'stutter-3-torpedo' }]), b: design([], { armour: 9 }) });
    rolling([3, 2, 2, 6, 1], () => fireShip(a));
    expect([armourOf(b), damageOf(b)]).toEqual([7, 1]);
  });

  it.each([
    [true, 1, [3, 6], 6],
    [true, 2, [4, 3, 6], 7],
    [false, 1, [4, 3, 6], 7],
    [false, 0, [], 0],
  ])('separate firecon %s, with %i: the better group fires', async (separate, firecons, dice, damage) => {
    const rules = { 'separate-torpedo-firecon': separate };
    const { a, b } = await table({ a: design([beam(1), torpedo], { firecons }), rules });
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    [1, 0],
    [2, 4],
  ])('with %i firecons, guns that a wreck does not need do %i to the next ship', async (firecons, damage) => {
    const b = [design([], { mass: 10, hull: 1 }), design()];
    const { a, ship } = await table({ a: design([beam(2, { count: 4 })], { firecons }), b });
    state[ship('b1') + Ship.Mass] = 200;
    rolling(Array(8).fill(4), () => fireShip(a));
    expect([state[ship('b1') + Ship.Fighting], damageOf(ship('b2'))]).toEqual([0, damage]);
  });

  it.each([
    [false, [4], 1],
    [true, [4, 4], 0],
  ])('simultaneous fire %s: the loser of the initiative', async (simultaneous, dice, survives) => {
    const boat = design([beam(1)], { mass: 10, hull: 1 });
    const { a, b } = await table({ a: boat, b: boat, rules: { 'simultaneous-fire': simultaneous } });
    rolling(dice, shipsFire);
    expect([state[a + Ship.Fighting], state[b + Ship.Fighting]]).toEqual([survives, 0]);
  });

  it('alternates ships, and then lets the larger side finish', async () => {
    const gun = (mass) => design([beam(1)], { mass });
    await table({ a: [gun(200), gun(190), gun(180)], b: gun(200) });
    const firers = rolling([1, 1, 1, 1], shipsFire).flatMap((text) => /^\w\/(\w+) fires/.exec(text)?.[1] ?? []);
    expect(firers).toEqual(['a1', 'b1', 'a2', 'a3']);
  });
});

describe('thresholds and repair', () => {
  it('lays rows out evenly, longest first', () => {
    expect([19, 88, 2].map(rowEnds)).toEqual([
      [5, 10, 15, 19],
      [22, 44, 66, 88],
      [1, 2, 2, 2],
    ]);
  });

  it.each([
    [0, 10, 6],
    [10, 10, 5],
    [20, 10, 4],
    [0, 20, 4],
    [10, 20, 3],
    [0, 30, 2],
  ])('after %i damage, %i more loses systems on %i+', async (before, damage, failsOn) => {
    const { a, working } = await table({ a: design([beam(1, { count: 2 })]) });
    rolling(before > 0 ? [1, 1, 1, 1] : [], () => hit(a, before));
    rolling([failsOn, failsOn - 1, 1, 1], () => hit(a, damage));
    expect(working(a, 'beam')).toEqual([0, 1]);
  });

  it.each([
    [5, [2, 0]],
    [1, [0]],
  ])('a thrust-%i drive falls to %j', async (thrust, steps) => {
    const { a, systems } = await table({ a: design([], { thrust }) });
    expect(steps.map(() => (loseSystem(systems(a, 'main-drive')[0]), thrustOf(a)))).toEqual(steps);
  });

  it('loses crew with hull boxes 6, 12, 18 and 24 of 27', async () => {
    const { a } = await table({ a: design([], { mass: 100, hull: 27 }) });
    const parties = [5, 6, 11, 12, 18, 23, 24, 26].map((damage) => ((state[a + Ship.Damage] = damage), partiesOf(a)));
    expect(parties).toEqual([5, 4, 4, 3, 2, 2, 1, 1]);
  });

  it.each([
    [
      [4, 5],
      [1, 0],
    ],
    [
      [3, 6],
      [0, 1],
    ],
  ])('sends three of four parties to the last firecon, and one to a beam: %j', async (dice, mended) => {
    const { a, systems, working } = await table({ a: design([beam(3)], { mass: 80 }) });
    [...systems(a, 'beam'), ...systems(a, 'firecon')].forEach(loseSystem);
    rolling(dice, damageControl);
    expect([...working(a, 'firecon'), ...working(a, 'beam')]).toEqual(mended);
  });
});
