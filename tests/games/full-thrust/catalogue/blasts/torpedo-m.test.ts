import { describe, expect, it } from 'vitest';
import { chanceToDestroy } from '../../../../../src/games/full-thrust/catalogue/blasts/torpedo-m.sheet.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { firstPiece, Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { freeFirecons } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Bar, Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, sigmas, table, totalOf } from '../../table.js';
import { idle, turn } from './steps.js';

const pds = (count) => ({ type: 'pds', count });
const target = (systems = [], changes = {}) => design(systems, { thrust: 0, hull: 160, ...changes });
const armed = design([{ type: 'torpedo-m' }]);

async function locked(range, setup = {}) {
  const t = await table({ a: armed, b: target(), engagement: { range }, ...setup });
  idle(t, 3);
  return t;
}

describe('the Torpedo/M', () => {
  it('holds a firecon for three turns, then does 18, half of it past armour, once', async () => {
    const t = await locked(9, { b: target([], { armour: 20 }) });
    expect([damageOf(t.b), freeFirecons(t.a)]).toEqual([0, 0]);
    turn(t);
    expect(freeFirecons(t.a)).toBe(0);
    idle(t, 5);
    expect([armourOf(t.b), damageOf(t.b), freeFirecons(t.a)]).toEqual([11, 9, 1]);
  });

  it.each([
    [36, 91, true],
    [36.1, 91, false],
    [10, 90, false],
  ])('from %d inches on mass %i locks: %s', async (range, mass, locks) => {
    const t = await locked(range, { b: target([], { mass, hull: 40 }) });
    expect(turn(t).includes('is launched')).toBe(locks);
  });

  it('flies 3, 4 and 5 inches', async () => {
    const t = await locked(18);
    idle(t, 2);
    expect(damageOf(t.b)).toBe(0);
    expect(turn(t)).toContain('speed 5');
    expect(damageOf(t.b)).toBe(18);
  });

  it('turns at the midpoint in place of speeding up', async () => {
    const t = await locked(12);
    turn(t, [], () => place(t.b, { x: 3, y: 5 }));
    expect(turn(t)).toContain('course 2, speed 3');
    expect(state[firstPiece() + Piece.Y] / Inch.Units).toBe(1);
  });

  it('inherits velocity under the switch', async () => {
    const t = await locked(30, { rules: { 'torpedo-m': 'inherits-velocity' } });
    place(t.a, { velocity: 5 });
    expect(turn(t)).toContain('at speed 8');
  });

  it('must lock afresh when the target leaves the fore arc', async () => {
    const t = await locked(9);
    expect(turn(t, [], () => place(t.a, { course: 5 }))).toContain('loses its Torpedo/M lock');
    place(t.a, { course: 3 });
    idle(t, 2);
    expect(damageOf(t.b)).toBe(0);
    turn(t);
    expect(damageOf(t.b)).toBe(18);
  });

  it('cannot hit without a firecon', async () => {
    const t = await locked(9);
    turn(t, [], () => loseSystem(t.systems(t.a, 'firecon')[0]));
    expect(damageOf(t.b)).toBe(0);
  });

  it.each([Bar.Launch, Bar.ParticleFire])('is not launched under bar %i', async (bar) => {
    const t = await locked(9);
    state[t.a + Ship.Barred] = bar;
    expect(turn(t)).toBe('');
  });

  it.each([
    [1, [], 18],
    [2, [6, 6], 0],
    [2, [5, 6], 18],
    [4, [5, 5, 5, 5], 18],
  ])('against %i PDS rolling %j does %i', async (count, dice, damage) => {
    const t = await locked(9, { b: target([pds(count), { type: 'beam', class: 1 }]) });
    turn(t, dice);
    expect(damageOf(t.b)).toBe(damage);
  });

  it('falls to a second pair of 5s, the first from an escort', async () => {
    const escort = target([pds(1), { type: 'beam', class: 1 }], { mass: 20, hull: 4 });
    const t = await locked(8, { b: [target([pds(2)]), escort] });
    expect(turn(t, [5, 5, 5, 5])).toMatch(/damages it[^]*shoots it down/);
  });

  const s6 = (count, arcs = ['F']) => ({ type: 'stutter-6-torpedo', count, arcs });
  const always = (id) => ({ 'house-rules': { [id]: 'always' } });

  it.each([
    ['two S6 interceptors are a pair of dice', [s6(2)], [6, 6], 0],
    ['one joins a PDS', [s6(1), pds(1)], [6, 6], 0],
    ['one that does not bear is no help', [s6(1, ['FS']), pds(1)], [], 18],
  ])('%s', async (_, systems, dice, damage) => {
    const t = await locked(9, { b: target(systems, { firecons: 2 }), fleetB: always('stutter-6-torpedo') });
    turn(t, dice);
    expect(damageOf(t.b)).toBe(damage);
  });

  // It is placed 12" from its target, where a class 2 has one long-range die.
  it.each([
    [2, [6, 6], 0, 0],
    [1, [], 18, 1],
  ])('against %i long-range batteries rolling %j does %i', async (count, dice, damage, free) => {
    const systems = [{ type: 'long-range-defence-firecon' }, { type: 'beam', class: 2, count }];
    const t = await locked(15, { b: target(systems), fleetB: always('long-range-defence-firecon') });
    turn(t, dice);
    expect(freeFirecons(t.b)).toBe(free);
    idle(t, 3);
    expect(damageOf(t.b)).toBe(damage);
  });

  it('is shot down 1/36 of the time by two dice and 0.2632 by six, in figures and in fights', async () => {
    expect(chanceToDestroy(2, false)).toBeCloseTo(1 / 36, 10);
    expect(chanceToDestroy(2, true)).toBeCloseTo(2 / 36, 10);
    expect(chanceToDestroy(6, false)).toBeCloseTo(0.2632, 4);
    const plan = await planOf({ a: armed, b: target([pds(6)]), engagement: { movement: 'none', turns: 8 } });
    expect(sigmas(totalOf(fightPlan(plan, 20_000), 'damage', 0) / 18, 20_000, 1 - 0.2632)).toBeLessThan(4);
  });
});

describe('the Torpedo/M fighter', () => {
  const carrier = (reloads) => design([{ type: 'torpedo-m-fighter', reloads }]);
  const fighter = () => state[firstPiece() + Piece.Next];

  it('is its own firecon, and needs the three-turn lock', async () => {
    const t = await locked(30, { a: { ...carrier(0), firecons: 0 } });
    expect([damageOf(t.b), state[fighter() + Piece.Kind]]).toEqual([0, PieceKind.Fighters]);
    idle(t, 12);
    expect(damageOf(t.b)).toBe(18);
  });

  it.each([
    [1, 20, 18],
    [6, 4, 36],
    [5, 4, 18],
    [5, 5, 36],
  ])('lands to reload: after a %i and %i turns it has done %i', async (die, turns, damage) => {
    const t = await locked(30, { a: carrier(1) });
    turn(t);
    expect(turn(t, [die])).toContain('lands');
    idle(t, turns);
    expect(damageOf(t.b)).toBe(damage);
  });

  it('loses a point to each hit from point defence', async () => {
    const t = await table({ a: carrier(0), b: target([pds(2)]), engagement: { range: 30 } });
    turn(t, [4, 5], () => place(t.b, { x: 0 }));
    expect(state[fighter() + Piece.Strength]).toBe(4);
  });

  it('guides nothing once dead', async () => {
    const t = await locked(30, { a: carrier(0) });
    turn(t, [], () => (state[fighter() + Piece.Kills] = 6));
    expect(damageOf(t.b)).toBe(0);
  });

  it('stays aboard a carrier that manoeuvres, and dies with its bay', async () => {
    const t = await table({ a: carrier(0), b: target() });
    state[t.a + Ship.ThrustUsed] = 1;
    expect(turn(t)).toBe('');
    loseSystem(t.systems(t.a, 'torpedo-m-fighter')[0]);
    expect(state[fighter() + Piece.Strength]).toBe(0);
  });
});
