import { describe, expect, it } from 'vitest';
import { graviticLevel } from '../../../../../src/games/full-thrust/catalogue/shields/gravitic-shield.js';
import { compileVolley } from '../../../../../src/games/full-thrust/compile/weapons.js';
import { inflict, loseSystem, settle } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onTurnStart, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { beginAttack, Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { barred, screensOf, thrustOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Bar, Fight, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { land, rollDamage, Trait } from '../../../../../src/games/full-thrust/resolver/volley.js';
import { readDamage } from '../../../../../src/games/full-thrust/weapons/volley.js';
import { armourOf, damageOf, design, FORE, rolling, scenarioOf, table } from '../../table.js';

const [GRAVITIC, MASS_ENERGY, DAMAGE] = ['gravitic-shield', 'mass-energy-shield', 'damage-shield'];
const beam = { type: 'beam', class: 2 };
const torpedo = { type: 'pulse-torpedo' };
const stutter = { type: 'stutter-6-torpedo' };
const weapons = { slug: { mass: 1, cost: 1, bands: [{ to: 12, hit: 2 }], shots: 2, damage: 5 } };
const startTurn = () => run(onTurnStart, 0, 0);
const sheetOf = async (line, mass) =>
  (await scenarioOf({ designs: { ship: design([line], { mass, hull: 20 }) } })).armoury.designs.get('ship');

it.each([
  [{ type: GRAVITIC }, 50, 3],
  [{ type: GRAVITIC, level: 2 }, 100, 10],
  [{ type: MASS_ENERGY }, 100, 8],
  [{ type: MASS_ENERGY, level: 2, emitters: ['A', FORE] }, 100, 13],
  [{ type: DAMAGE, boxes: 3 }, 70, 4],
  [{ type: DAMAGE, boxes: 3 }, 35, 3],
])('%j on a hull of %i has mass %i, at 3 points each', async (line, hull, mass) => {
  expect((await sheetOf(line, hull)).parts.at(-1)).toMatchObject({ mass, points: 3 * mass });
});

describe('gravitic shield', () => {
  it.each([
    [torpedo, 1, [6, 5], 3],
    [torpedo, 2, [6, 5], 1],
    [torpedo, 2, [6, 3], 0],
    [stutter, 1, [6, 6, 6, 6, 6, 1], 3],
    [{ type: 'slug' }, 1, [6, 6], 6],
    [beam, 2, [4, 4], 2],
  ])('%j against level %i, rolling %j, does %i', async (weapon, level, dice, damage) => {
    const { a, b } = await table({ a: design([weapon]), b: design([{ type: GRAVITIC, level }]), weapons });
    startTurn();
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it('takes 2 off each die of a missile, and splits the rest with armour', async () => {
    const { b, build, count } = await table({ a: design(), b: design([{ type: GRAVITIC }], { armour: 9 }) });
    const missile = { dice: 1, faces: [1, 1, 1, 1, 1, 1], damage: readDamage('2d6'), armour: 'half' };
    const volley = compileVolley(build, missile, Trait.Particle);
    startTurn();
    rolling([5, 4], () => land(volley, rollDamage(volley, 1, b), b, 99));
    settle(b);
    expect([armourOf(b), damageOf(b), count('taken', 1, 'shields')]).toEqual([6, 2, 4]);
  });

  it('bans the ship’s own torpedoes and missiles, but not its beams', async () => {
    const fleetA = { 'house-rules': { [GRAVITIC]: 'always' } };
    const { a, b } = await table({ a: design([beam, torpedo, { type: GRAVITIC }], { firecons: 2 }), fleetA });
    startTurn();
    rolling([4, 4], () => fireShip(a));
    expect([damageOf(b), barred(a, Bar.ParticleFire), thrustOf(a)]).toEqual([2, true, 4]);
  });

  it('halves thrust instead under the switch', async () => {
    const rules = { [GRAVITIC]: 'halved-thrust' };
    const { a, b } = await table({
      a: design([torpedo, { type: GRAVITIC }]),
      fleetA: { 'house-rules': { [GRAVITIC]: 'always' } },
      rules,
    });
    startTurn();
    rolling([6, 3], () => fireShip(a));
    expect([damageOf(b), thrustOf(a)]).toEqual([3, 2]);
  });

  it.each([
    [0, 0],
    [4, 2],
  ])('with a torpedo of its own against %i, stands at level %i', async (count, level) => {
    const b = design(Array(count).fill(torpedo));
    const { a } = await table({ a: design([torpedo, { type: GRAVITIC, level: 2 }]), b });
    startTurn();
    expect(graviticLevel(a)).toBe(level);
  });

  it('drops a level with each generator', async () => {
    const { a, b, systems } = await table({ a: design([{ type: GRAVITIC, level: 2 }]) });
    startTurn();
    loseSystem(systems(a, GRAVITIC)[0]);
    expect([graviticLevel(a), graviticLevel(b)]).toEqual([1, 0]);
  });
});

describe('mass/energy shield', () => {
  it.each([
    [beam, {}, [4, 5], 1, [1, 1]],
    [beam, {}, [5, 5, 6], 2, [1, 0]],
    [beam, { emitters: ['A'] }, [4, 5], 2, [1, 1]],
    [torpedo, {}, [6, 1], 0, [1, 1]],
    [torpedo, { level: 3 }, [6, 5, 5], 2, [1, 1, 1, 1]],
    [torpedo, { emitters: ['A', 'F', 'all'] }, [6, 5, 6], 4, [1, 1, 0, 1]],
    [stutter, {}, [6, 6, 6, 1, 1, 1, 1], 2, [1, 1]],
  ])('%j against %j, rolling %j, does %i', async (weapon, keys, dice, damage, boxes) => {
    const { a, b, working } = await table({ a: design([weapon]), b: design([{ type: MASS_ENERGY, ...keys }]) });
    rolling(dice, () => fireShip(a));
    expect([damageOf(b), working(b, MASS_ENERGY)]).toEqual([damage, boxes]);
  });

  it('takes its level off each hit under the switch', async () => {
    const rules = { [MASS_ENERGY]: 'per-hit' };
    const { a, b } = await table({ a: design([{ type: 'slug' }]), b: design([{ type: MASS_ENERGY }]), rules, weapons });
    rolling([6, 6, 1], () => fireShip(a));
    expect(damageOf(b)).toBe(8);
  });

  it('takes its level off a burst that screens would lessen', async () => {
    const { b, build } = await table({ a: design(), b: design([{ type: MASS_ENERGY, level: 2 }]) });
    const volley = compileVolley(build, { dice: 1, faces: [1, 2, 3, 4, 5, 6], armour: 'first' }, Trait.Screened);
    expect(land(volley, 5, b, 99)).toBe(3);
  });

  it('is a screen to fighters on its side, for their attack only', async () => {
    const { b, build } = await table({ a: design(), b: design([{ type: MASS_ENERGY, emitters: ['F'] }]) });
    const piece = build.record(Piece.Size);
    state[piece + Piece.Target] = b;
    state[piece + Piece.Kind] = PieceKind.Fighters;
    const levels = [100, -100].map((offset) => {
      state[piece + Piece.X] = state[b + Ship.X] + offset;
      beginAttack(piece);
      return screensOf(b);
    });
    settle(b);
    expect([...levels, screensOf(b)]).toEqual([0, 1, 0]);
  });

  it.each([[[['F', 'FS']]], [[]], ['all'], [['X']]])('refuses emitters %j', async (emitters) => {
    await expect(sheetOf({ type: MASS_ENERGY, emitters }, 100)).rejects.toThrow(/emitter/);
  });
});

describe('damage shield', () => {
  const setUp = () => table({ a: design([{ type: DAMAGE, boxes: 2 }]) });
  const hit = (ship, damage, dice) =>
    rolling(dice, () => {
      inflict(ship, 0, damage, 99);
      settle(ship);
    });

  it.each([
    [1, [5], 0, [1, 1, 1]],
    [2, [1, 6], 0, [1, 1, 0]],
    [5, [1, 1, 6], 3, [0, 1, 1]],
  ])('meets %i damage, checking with %j', async (damage, dice, taken, boxes) => {
    const { a, working, count } = await setUp();
    hit(a, damage, dice);
    expect([damageOf(a), working(a, DAMAGE), count('taken', 0, 'shields')]).toEqual([taken, boxes, damage - taken]);
  });

  it('lasts for one turn’s damage, and refills all but burnt boxes', async () => {
    const { a } = await setUp();
    hit(a, 1, [6]);
    hit(a, 2, [1, 1]);
    hit(a, 2, []);
    state[Fight.Turn]++;
    hit(a, 2, [1, 6]);
    state[Fight.Turn]++;
    hit(a, 1, []);
    expect(damageOf(a)).toBe(5);
  });

  it('checks every box and the generator again at a threshold', async () => {
    const { a, working } = await setUp();
    hit(a, 12, [1, 1, 1, 1, 1, 6, 1, 6]);
    expect(working(a, DAMAGE)).toEqual([0, 1, 0]);
  });
});
