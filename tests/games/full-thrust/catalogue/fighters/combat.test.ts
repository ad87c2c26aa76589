import { describe, expect, it } from 'vitest';
import { Group, Stage } from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import { run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { onPieceDeclared, Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, planOf, rolling, sigmas } from '../../table.js';
import { bay, combat, enduranceOf, fly, misses, ordersAndMoves, pds, sky, strengthOf } from './sky.js';

const EACH_FACE = [1, 2, 3, 4, 5, 6];
const always = (...ids) => ({ 'house-rules': Object.fromEntries(ids.map((id) => [id, 'always'])) });

describe('attacks on ships', () => {
  it.each([
    ['standard', 0, [4], 5],
    ['standard', 1, [4], 4],
    ['standard', 2, [4], 3],
    ['attack', 0, [3], 7],
    ['torpedo', 2, [], 15],
    ['agile', 0, [6, 5], 2],
    ['agile', 2, [], 1],
  ])('%s fighters against screen %i', async (type, screens, rerolls, damage) => {
    const { ours, b } = await sky([bay(type)], [], { target: { screens } });
    fly(ours[0], 0);
    combat([...EACH_FACE, ...rerolls]);
    expect([damageOf(b), enduranceOf(ours[0])]).toEqual([damage, 5]);
  });

  it('splits each torpedo with armour, and then goes home', async () => {
    const { ours, b } = await sky([bay('torpedo')], [], { target: { armour: 20 } });
    fly(ours[0], 0);
    combat(EACH_FACE);
    expect([armourOf(b), damageOf(b)]).toEqual([12, 7]);
    expect(ordersAndMoves([3])).toContain('lands');
  });

  it.each([
    [-1, 6, 6, 5],
    [-13, 6, 6, 4],
    [-14, 6, 0, 6],
    [-2, 1, 0, 1],
  ])('from x = %i with %i endurance', async (x, endurance, dice, left) => {
    const { ours } = await sky([bay('standard')]);
    fly(ours[0], x, { endurance });
    combat(misses(dice));
    expect(enduranceOf(ours[0])).toBe(left);
  });

  it.each([
    ['standard', [4, 6, 1], 3],
    ['heavy', [4, 6, 1], 4],
    ['stealth', [4, 6, 1], 4],
    ['super-stealth', [4, 6, 1], 5],
    ['agile', [5, 6], 5],
  ])('point defence thins %s fighters first', async (type, dice, left) => {
    const { ours } = await sky([bay(type)], [pds(2)]);
    fly(ours[0], 0);
    combat([...dice, ...misses(left)]);
    expect(strengthOf(ours[0])).toBe(left);
  });

  it('rolls morale after losses, and goes home on the third failure running', async () => {
    const { ours } = await sky([bay('standard')], [], { rules: { 'fighter-morale': true } });
    fly(ours[0], 0, { strength: 2 });
    for (const dice of [[3], [3], [2, 1, 1], [3], [3]]) combat(dice);
    expect(combat([3])).toContain('sent home');
    expect(enduranceOf(ours[0])).toBe(5);
    expect(ordersAndMoves([3])).toContain('lands');
  });
});

describe('dogfights', () => {
  /** Their group rolls first. */
  async function dogfight(ours, theirs, setup) {
    const set = await sky([bay(ours)], [bay(theirs)], setup);
    const [us, them] = [set.ours[0], set.theirs[0]];
    for (const group of [us, them]) fly(group, 30);
    state[us + Group.Foe] = them;
    state[them + Group.Foe] = us;
    return [us, them];
  }

  it.each([
    ['standard', 'standard', [1, 1, 3, 4, 5, 6, 4], 5],
    ['interceptor', 'standard', [1, 1, 2, 3, 5, 6, 1], 5],
    ['attack', 'standard', EACH_FACE, 1],
    ['torpedo', 'standard', EACH_FACE, 1],
    ['agile', 'standard', EACH_FACE, 1],
    ['standard', 'heavy', [...EACH_FACE, 1], 3],
    ['standard', 'super-stealth', [...EACH_FACE, 1], 2],
    ['standard', 'agile', EACH_FACE, 1],
    ['interceptor', 'agile', [...EACH_FACE, 6, 5], 2],
  ])('%s against %s', async (ours, theirs, dice, kills) => {
    const [us, them] = await dogfight(ours, theirs);
    combat([...misses(6), ...dice]);
    expect([strengthOf(them), enduranceOf(us)]).toEqual([6 - kills, 5]);
  });

  it('rolls together, and a spent group kills only on a 6', async () => {
    const [us, them] = await dogfight('standard', 'standard');
    state[us + Group.Endurance] = 0;
    combat([5, 5, 5, 5, 5, 5, ...EACH_FACE]);
    expect([strengthOf(us), strengthOf(them)]).toEqual([0, 5]);
  });

  it.each([
    ['attack', [3, ...misses(5)], 5],
    [['attack', 'fast'], [], 6],
  ])('gives a free round when %j flies off', async (type, dice, left) => {
    const [us] = await dogfight(type, 'interceptor');
    expect(ordersAndMoves(dice)).toContain('leaves its dogfight');
    expect(strengthOf(us)).toBe(left);
  });

  it.each([
    ['standard', 2],
    ['interceptor', 4],
  ])('spoils the fire of %s fighters with a feint', async (theirs, kills) => {
    const [us] = await dogfight('standard', theirs, { fleetA: always('feint') });
    combat(EACH_FACE);
    expect([strengthOf(us), enduranceOf(us)]).toEqual([6 - kills, 5]);
  });

  it('makes one group engage each screen before the rest attack', async () => {
    const { b } = await sky([bay('attack', { count: 2 })], [bay('interceptor')]);
    ordersAndMoves();
    expect(combat([...misses(12), 3, ...misses(5)])).toContain('must engage the screening');
    expect(damageOf(b)).toBe(1);
  });

  it('lets agile fighters force a dogfight', async () => {
    const { ours, theirs, a } = await sky([bay('agile')], [bay('torpedo')]);
    fly(ours[0], -5);
    fly(theirs[0], -5);
    expect(combat(misses(12))).not.toContain('attacks');
    expect(damageOf(a)).toBe(0);
  });
});

describe('interception', () => {
  it.each([
    ['standard', PieceKind.Salvo, [...EACH_FACE, 5, 6, 1, 1], 3, 5],
    ['agile', PieceKind.Salvo, [...EACH_FACE, 6, 5, 1, 1], 2, 6],
    ['agile', PieceKind.PlasmaBolt, EACH_FACE, 1, 6],
    ['attack', PieceKind.Salvo, [], 0, 6],
  ])('by %s fighters of kind %i', async (type, kind, dice, kills, left) => {
    const { ours, b, build } = await sky([bay(type)]);
    const missile = build.record(Piece.Size);
    state[missile + Piece.Kind] = kind;
    state[missile + Piece.Ship] = b;
    state[missile + Piece.Strength] = 6;
    fly(ours[0], -6);
    rolling(dice, () => run(onPieceDeclared, missile, 0));
    expect([state[missile + Piece.Kills], strengthOf(ours[0])]).toEqual([kills, left]);
  });
});

describe('feints and starbursts', () => {
  it.each([
    [['feint'], 6, [4, 6], 0, 5, 5],
    [['starburst-attack'], 6, [1, 4, ...Array(10).fill(4), 6, 1], 10, 3, 0],
    [['starburst-attack'], 2, [1, 1, ...Array(6).fill(4)], 6, 6, 1],
    [['starburst-attack', 'feint'], 6, [1, 1], 0, 6, 3],
  ])('%j with %i endurance', async (ids, endurance, dice, damage, left, enduranceLeft) => {
    const { ours, b } = await sky([bay('standard')], [pds(2)], { fleetA: always(...ids) });
    fly(ours[0], 0, { endurance });
    combat(dice);
    expect([damageOf(b), strengthOf(ours[0]), enduranceOf(ours[0])]).toEqual([damage, left, enduranceLeft]);
    expect(state[ours[0] + Group.Move] / Inch.Units).toBe(enduranceLeft === 0 ? 12 : 24);
    expect(state[ours[0] + Group.Stage]).toBe(Stage.Sortie);
  });
});

it('gives mirror carriers even chances', async () => {
  const carrier = design([bay('standard'), bay('interceptor'), bay('torpedo'), bay('agile'), pds(3)]);
  const tactics = { 'house-rules': ['feint', 'starburst-attack'] };
  const plan = await planOf({ a: carrier, b: carrier, fleetA: tactics, fleetB: tactics, engagement: { range: 48 } });
  const [first, second] = fightPlan(plan, 2000).outcomes;
  expect(first + second).toBeGreaterThan(1000);
  expect(sigmas(first, first + second, 0.5)).toBeLessThan(4);
});
