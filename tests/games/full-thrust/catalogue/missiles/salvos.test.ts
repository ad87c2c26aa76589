import { describe, expect, it } from 'vitest';
import { salvoMean } from '../../../../../src/games/full-thrust/catalogue/missiles/salvo-odds.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Bar, Inch, Ship, state, System } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, sigmas, table, totalOf } from '../../table.js';
import { launch, placeOf, strike } from './steps.js';

const rack = { type: 'salvo-rack' };
const launcher = { type: 'salvo-launcher' };
const magazine = (salvos, more = {}) => ({ type: 'magazine', salvos, ...more });
const still = (range) => ({ range, movement: 'none' });

describe('a salvo', () => {
  it.each([
    [[3, 1, 2, 6], 0, 0, 9],
    [[3, 5], 2, 0, 5],
    [[2], 3, 0, 0],
    [[3, 4, 4], 0, -1, 8],
  ])('rolling %j, with %i shot down and %i to lock on, does %i', async (dice, kills, lockOn, damage) => {
    const { b } = await table({ a: design([rack]), b: design([], { screens: 2 }) });
    const [salvo] = launch();
    state[salvo + Piece.Kills] = kills;
    state[salvo + Piece.LockOn] = lockOn;
    strike(dice);
    expect(damageOf(b)).toBe(damage);
  });

  it('splits each missile with armour', async () => {
    const { b } = await table({ a: design([rack]), b: design([], { armour: 10 }) });
    launch();
    strike([2, 3, 5]);
    expect([armourOf(b), damageOf(b)]).toEqual([5, 3]);
  });

  it.each([
    [false, 30, 24],
    [false, 30.5, undefined],
    [true, 42, 36],
    [true, 42.5, undefined],
  ])('extended %s, at %d inches, puts its marker %s inches off', async (extended, range, reach) => {
    await table({ a: design([{ ...rack, extended }]), engagement: still(range) });
    expect(launch().map((salvo) => placeOf(salvo)[0] + range / 2)[0]).toBe(reach);
  });

  it('leads its target by course and speed, whatever the order', async () => {
    const { b } = await table({ a: design([rack]), engagement: { range: 20 } });
    place(b, { course: 12, velocity: 8 });
    state[b + Ship.OrderedVelocity] = 4;
    expect(placeOf(launch()[0])).toEqual([10, 8]);
  });

  it.each([
    [6, [1, 4], 4],
    [6.1, [], 0],
  ])('finds a ship that ends %d inches from the marker', async (y, dice, damage) => {
    const { b } = await table({ a: design([rack]) });
    launch();
    place(b, { y });
    strike(dice);
    expect(damageOf(b)).toBe(damage);
  });

  it('attacks the nearest enemy, and no friend', async () => {
    const { a, b, ship } = await table({ a: design([rack]), b: [design(), design()] });
    const [x, y] = placeOf(launch()[0]);
    place(a, { x, y });
    place(b, { x, y: y + 3 });
    place(ship('b2'), { x, y: y - 2 });
    strike([1, 5]);
    expect([a, b, ship('b2')].map(damageOf)).toEqual([0, 0, 5]);
  });

  it.each([
    ['out of arc', (a) => place(a, { course: 9 })],
    ['with no firecon', (a) => (state[a + Ship.Firecons] = 0)],
    ['when barred from launching', (a) => (state[a + Ship.Barred] = Bar.Launch)],
    ['behind gravitic shields', (a) => (state[a + Ship.Barred] = Bar.ParticleFire)],
  ])('is not launched %s', async (_, hinder) => {
    hinder((await table({ a: design([rack]) })).a);
    expect(launch()).toEqual([]);
  });

  it('misses a stealthy ship that it would otherwise reach', async () => {
    const { b } = await table({ a: design([rack]) });
    launch();
    state[b + Ship.CloseReach] = 4 * Inch.Units;
    place(b, { y: 5 });
    expect(strike()[0]).toMatch(/finds no ship/);
  });

  it.each([
    ['auto', 1],
    ['always', 4],
    ['never', 0],
  ])('under %s, %i of four go at a scout', async (policy, launched) => {
    const fleetA = { 'house-rules': { 'salvo-rack': policy } };
    await table({ a: design([{ ...rack, count: 4 }]), b: design([], { mass: 10, hull: 2 }), fleetA });
    expect(launch()).toHaveLength(launched);
  });

  it('does 3.5 x 3.5 on average, less what one PDS kills', async () => {
    expect(salvoMean('1d6', 0, true)).toBeCloseTo(12.25, 9);
    // Kills of 0, 1, 2, 3, 4 and 5 come 1/2, 1/3, 1/12, 1/18, 1/72 and 1/108 of the time.
    const missiles = (21 / 2 + 15 / 3 + 10 / 12 + 6 / 18 + 3 / 72 + 1 / 108) / 6;
    expect(salvoMean('1d6', 1, true)).toBeCloseTo(3.5 * missiles, 9);
  });

  it.each([0, 3])('does in the resolver what the exact figure says, against %i PDS', async (count) => {
    const b = design(count === 0 ? [] : [{ type: 'pds', count }]);
    const plan = await planOf({ a: design([rack]), b, engagement: { ...still(20), turns: 1 } });
    const mean = totalOf(fightPlan(plan, 20000), 'damage', 0) / 20000;
    expect(Math.abs(mean - salvoMean('1d6', count, true))).toBeLessThan(0.2);
  });
});

describe('mounts', () => {
  const salvosByTurn = () =>
    [1, 2, 3].map(() => {
      const count = launch().length;
      strike(Array(2 * count).fill(1));
      return count;
    });

  it.each([
    [[rack], [1, 0, 0]],
    [
      [launcher, magazine(2)],
      [1, 1, 0],
    ],
    [
      [{ ...launcher, count: 2 }, magazine(3)],
      [2, 1, 0],
    ],
    [
      [{ ...launcher, count: 2 }, magazine(1), magazine(3)],
      [2, 1, 1],
    ],
    [
      [launcher, magazine(1), magazine(1, { extended: true })],
      [1, 1, 0],
    ],
  ])('%j fires %j', async (systems, expected) => {
    await table({ a: design(systems) });
    expect(salvosByTurn()).toEqual(expected);
  });

  it.each([
    ['magazine', [launcher, magazine(2)]],
    ['salvo-rack', [rack]],
  ])('a lost %s is lost for good', async (id, lines) => {
    const { a, systems } = await table({ a: design(lines) });
    const [system] = systems(a, id);
    loseSystem(system);
    expect([state[system + System.Fitted], state[a + Ship.Loaded], launch().length]).toEqual([0, 0, 0]);
  });

  it.each([
    [[launcher], /needs a magazine/],
    [[{ ...rack, arcs: 4 }], /at most 3 arcs/],
    [[{ ...rack, damage: 'lots' }], /not a roll/],
  ])('refuses %j', async (systems, message) => {
    await expect(planOf({ a: design(systems) })).rejects.toThrow(message);
  });

  it('favours neither side', async () => {
    const ships = [0, 1].map(() => design([launcher, magazine(3), { type: 'missile', count: 2 }], { hull: 20 }));
    const tally = fightPlan(await planOf({ a: ships, b: ships, engagement: { range: 48, velocity: 6 } }), 4000);
    const [first, second] = tally.outcomes;
    expect(first).toBeGreaterThan(500);
    expect(sigmas(first, first + second, 0.5)).toBeLessThan(4);
  });
});

describe('spread', () => {
  it.each([
    ['always', [2, 3, 6, 1], 6, 1],
    ['always', [6, 2, 2, 2, 2, 2, 2], 6, 1],
    ['auto', [2, 3, 6], 9, 0],
  ])('under %s, %j does %i', async (policy, dice, damage, uses) => {
    const { b, count } = await table({ a: design([rack]), fleetA: { 'house-rules': { spread: policy } } });
    launch();
    strike(dice);
    expect([damageOf(b), count('uses', 0, 'spread')]).toEqual([damage, uses]);
  });

  it('is chosen against heavy point defence when it costs little damage', async () => {
    const { count } = await table({
      a: design([rack]),
      b: design([{ type: 'pds', count: 6 }]),
      fleetA: { 'house-rules': { wide: 'auto' } },
      'fire-modes': { wide: { 'applies-to': ['salvos'], modifier: 1, 'damage-times': 0.667, round: 'up' } },
    });
    launch();
    expect(count('uses', 0, 'wide')).toBe(1);
  });
});
