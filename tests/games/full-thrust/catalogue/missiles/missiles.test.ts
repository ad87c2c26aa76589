import { describe, expect, it } from 'vitest';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { playTurn } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { screensOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Ship, state, System } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, positionOf, table } from '../../table.js';
import { flying, launch, placeOf, strike } from './steps.js';

const missile = (more = {}) => design([{ type: 'missile', ...more }]);
const battery = design([{ type: 'planetary-defence-missile' }], { thrust: 0 });
const onPlanet = (range, more = {}) => ({ range, terrain: [{ type: 'planet', ...more }] });

describe('a More Thrust missile', () => {
  it('does 2d6 through screens, half on armour, once', async () => {
    const { b } = await table({ a: missile(), b: design([], { armour: 9, screens: 2 }) });
    launch();
    strike([3, 4]);
    expect([armourOf(b), damageOf(b), launch()]).toEqual([5, 3, []]);
  });

  it.each([
    ['default', -4, 0, 7],
    ['not-astern', -4, 0, 0],
    ['not-astern', -4, 2.2, 0],
    ['not-astern', -4, -2.4, 7],
    ['not-astern', 4, 0, 7],
    ['not-astern', 0, 0, 7],
  ])('read as %s, does a ship %d inches ahead and %d aside %i damage', async (reading, ahead, y, damage) => {
    const { b } = await table({ a: missile(), rules: { missile: reading } });
    const [x] = placeOf(launch()[0]);
    place(b, { x: x + ahead, y });
    strike(damage > 0 ? [3, 4] : []);
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    ['default', 4],
    ['single-track', 2],
  ])('with nannites read as %s, two hits that roll 6 do %i at once', async (reading, damage) => {
    const a = design([{ type: 'nannite-missile', count: 2 }]);
    const { b } = await table({ a, rules: { 'nannite-missile': reading } });
    launch();
    strike([6, 6]);
    expect(damageOf(b)).toBe(damage);
  });

  it('is stopped by one kill', async () => {
    const { b } = await table({ a: missile() });
    state[launch()[0] + Piece.Kills] = 1;
    strike();
    expect([damageOf(b), flying()]).toEqual([0, []]);
  });

  it('flies 18 inches a turn, and burns out after three', async () => {
    const { b } = await table({ a: missile(), engagement: { range: 54 } });
    const places = [27, 27, 33.1].map((x) => {
      const [at] = placeOf(launch()[0]);
      place(b, { x });
      strike();
      return at;
    });
    expect([places, flying()]).toEqual([[-9, 9, 27], []]);
  });

  it('leaves dead ahead, and turns two points at most, half-way', async () => {
    const { a, b } = await table({ a: missile(), fleetA: { 'house-rules': { missile: 'always' } } });
    place(a, { x: 0, y: 0 });
    place(b, { x: 14, y: 20 });
    const [x, y] = placeOf(launch()[0]);
    expect(x).toBeCloseTo(9 + 9 * Math.cos(Math.PI / 3), 1);
    expect(y).toBeCloseTo(9 * Math.sin(Math.PI / 3), 1);
  });

  it('is kept for a ship that it can catch, and not wasted on one already doomed', async () => {
    await table({ a: missile(), engagement: { range: 70 } });
    expect(launch()).toEqual([]);
    await table({ a: missile({ count: 5 }), b: design([], { mass: 10, hull: 2 }) });
    expect(launch()).toHaveLength(1);
  });

  it('cannot be repaired', async () => {
    const { a, systems } = await table({ a: missile() });
    const [system] = systems(a, 'missile');
    loseSystem(system);
    expect([state[system + System.Fitted], launch()]).toEqual([0, []]);
  });

  // The systems are checked in the order drive, screen, firecon.
  it.each([
    [0, [2], 1],
    [0, [3, 1, 4], 1],
    [0, [4, 1, 5], 0],
    [0, [5, 1, 4], 0],
    [1, [3], 1],
    [1, [5, 1, 1, 4], 1],
  ])('with an EMP, against screen %i, %j leaves %i firecon', async (screens, dice, firecons) => {
    const { b } = await table({ a: missile({ warhead: 'emp' }), b: design([], { screens }) });
    launch();
    strike(dice);
    expect([damageOf(b), state[b + Ship.Firecons]]).toEqual([0, firecons]);
  });

  it.each([
    [3, 0],
    [4, 1],
  ])('with a needle warhead, a %i knocks out %i system', async (die, lost) => {
    const { b, build } = await table({ a: missile({ warhead: 'needle' }), b: design([{ type: 'beam', class: 3 }]) });
    const working = () => build.ships[1].systems.reduce((sum, { at }) => sum + state[at + System.Working], 0);
    const before = working();
    launch();
    strike([5, die]);
    expect([damageOf(b), before - working()]).toEqual([5, lost]);
  });

  it.each([
    [1, 0],
    [4, 1],
    [6, 2],
  ])('with nannites, a %i on their table does %i at once', async (die, damage) => {
    const { b } = await table({ a: design([{ type: 'nannite-missile' }]) });
    launch();
    strike([die]);
    expect(damageOf(b)).toBe(damage);
  });
});

describe('a planetary defence missile', () => {
  async function secondTurn(range) {
    const { b } = await table({ a: battery, engagement: onPlanet(range) });
    expect(launch()).toEqual([]);
    strike();
    return { b, piece: launch()[0] };
  }

  it('climbs for a turn, even with a ship overhead', async () => {
    const { b } = await secondTurn(4);
    strike([2, 3]);
    expect(damageOf(b)).toBe(5);
  });

  it('turns up to two points before it moves 24 inches', async () => {
    const { a, b } = await table({ a: battery, engagement: onPlanet(40) });
    place(b, { x: positionOf(a)[0] + 15, y: 26 });
    launch();
    strike();
    const [x, y] = placeOf(launch()[0]);
    expect(x).toBeCloseTo(-20 + 12, 1);
    expect(y).toBeCloseTo(24 * Math.sin(Math.PI / 3), 1);
  });

  it.each([
    [18, 0, true],
    [18.1, 0, false],
    [0, 12, true],
    [-12, 0, true],
    [-12.1, 0, false],
  ])('a ship %d inches ahead of it and %d aside is caught by a reaction move: %s', async (x, y, caught) => {
    const { b, piece } = await secondTurn(40);
    expect(placeOf(piece)).toEqual([4, 0]);
    place(b, { x: 4 + x, y });
    strike(caught ? [1, 1] : []);
    expect([damageOf(b), flying().length]).toEqual(caught ? [2, 0] : [0, 1]);
  });

  it.each([
    [20, true],
    [14.4, false],
  ])('with an anomaly at x = %d, sees its target from the end of a reaction move: %s', async (x, caught) => {
    // From (4, 0) it sees the ship. It must fly along the edge of its cone to (14.4, 6), which is 5.9" short of it.
    const terrain = [...onPlanet(40).terrain, { type: 'energy-field', x, y: 9.5, radius: 0.5 }];
    const { b } = await table({ a: battery, engagement: { ...onPlanet(40), terrain } });
    launch();
    strike();
    launch();
    place(b, { x: 14.4, y: 11.9 });
    strike(caught ? [1, 1] : []);
    expect(damageOf(b)).toBe(caught ? 2 : 0);
  });

  it('may move again instead, and then has no reaction move', async () => {
    const { b } = await secondTurn(48);
    strike();
    expect(placeOf(launch()[0])).toEqual([24, 0]);
    place(b, { y: 7 });
    strike();
    expect([damageOf(b), flying()]).toEqual([0, []]);
  });
});

describe('a planet', () => {
  it.each([
    [{}, [-20, 0], 3],
    [{ x: -10, y: 5, radius: 4, facing: 3 }, [-10, 1], 6],
    [{ centred: true }, [6, 0], 3],
  ])('%j keeps its installation at %j, on course %i', async (keys, site, course) => {
    const { a } = await table({ a: battery, engagement: { ...onPlanet(40, keys), velocity: 6 } });
    playTurn();
    expect([positionOf(a), state[a + Ship.Course], screensOf(a)]).toEqual([site, course, 2]);
  });

  it('lies at the other end for the second side', async () => {
    const { b } = await table({ a: design(), b: battery, engagement: onPlanet(40, { side: 'second' }) });
    expect([positionOf(b), state[b + Ship.Course]]).toEqual([[20, 0], 9]);
  });

  it.each([
    [6, [3, 4], 7],
    [6.5, [], 0],
  ])('ortillery at %d inches rolls %j', async (range, dice, damage) => {
    const { a } = await table({ a: battery, b: design([{ type: 'ortillery' }]), engagement: onPlanet(range) });
    strike(dice);
    expect(damageOf(a)).toBe(damage);
  });

  it('fires every ortillery mount, though the first has done enough', async () => {
    const b = design([{ type: 'ortillery', count: 2 }]);
    const { count } = await table({ a: { ...battery, mass: 40, hull: 4 }, b, engagement: onPlanet(6) });
    strike([6, 6, 1, 1]);
    expect(count('damage', 1, 'ortillery')).toBe(14);
  });

  it.each([
    [battery, {}, /has no planet/],
    [battery, onPlanet(40, { side: 'second' }), /has no planet/],
    [{ ...battery, thrust: 2 }, onPlanet(40), /cannot have a drive/],
    [battery, onPlanet(40, { x: -35, facing: 6 }), /off the table/],
  ])('refuses a misplaced installation (%#)', async (a, engagement, message) => {
    await expect(planOf({ a, engagement })).rejects.toThrow(message);
  });
});

it('attackers close on an installation, and do not wait outside its reach', async () => {
  const a = design([{ type: 'planetary-defence-missile', count: 3 }], { mass: 20, hull: 4, thrust: 0 });
  const b = design([{ type: 'beam', class: 2, count: 4 }]);
  const plan = await planOf({ a, b, engagement: { ...onPlanet(60), velocity: 6, victory: 'destruction' } });
  expect(fightPlan(plan, 200).outcomes[1]).toBeGreaterThan(150);
});
