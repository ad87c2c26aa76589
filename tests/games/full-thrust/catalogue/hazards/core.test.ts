import { describe, expect, it } from 'vitest';
import { Outcome, SHARE_UNITS } from '../../../../../src/core/tally.js';
import { traced } from '../../../../../src/core/trace.js';
import { inflict, loseSystem, settle, thresholdCheck } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { playTurn } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { barred } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { SPARED } from '../../../../../src/games/full-thrust/resolver/spared.js';
import { Bar, Fight, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, rolling, table, totalOf } from '../../table.js';
import { blind, fighting, measure, turn } from './turns.js';

const still = { movement: 'none' };
const [BRIDGE, LIFE_SUPPORT, CORE] = [0, 1, 2];

/** The first ship has just lost one core system, before turn 1 is played. */
async function hit(which, dice, { rules = {}, ...setup } = {}) {
  const all = { 'core-systems': true, 'damage-control': false, ...rules };
  const fight = await table({ a: blind(), b: blind(), engagement: still, rules: all, ...setup });
  rolling(dice, () => loseSystem(fight.systems(fight.a, 'core-systems')[which]));
  state[Fight.Turn] = 0;
  return fight;
}

describe('core systems', () => {
  it.each([
    [6, [1], [1, 1, 1]],
    [5, [1, 5, 5, 6], [1, 1, 0]],
    [4, [1, 4, 4, 5], [1, 1, 0]],
  ])('fail one higher than a check on %i+', async (failsOn, dice, left) => {
    const { a, working } = await table({ a: blind(), rules: { 'core-systems': true } });
    rolling(dice, () => thresholdCheck(a, failsOn));
    expect(working(a, 'core-systems')).toEqual(left);
  });

  it.each([
    [1, 1],
    [3, 3],
    [6, 8],
  ])('a bridge roll of %i loses control for %i of 8 turns', async (die, turns) => {
    const { a } = await hit(BRIDGE, [die]);
    const bars = Array.from({ length: 8 }, () => (turn(), state[a + Ship.Barred]));
    const lost = Bar.Orders | Bar.Fire | Bar.Launch | Bar.PointDefence;
    expect(bars).toEqual(bars.map((_, index) => (index < turns ? lost : 0)));
  });

  it('a repair restores control', async () => {
    const { a } = await hit(BRIDGE, [5], { rules: { 'damage-control': true } });
    turn([4]);
    turn();
    expect(barred(a, Bar.Orders)).toBe(false);
  });

  it('a ship without life support is a hulk when its turns run out', async () => {
    const { a } = await hit(LIFE_SUPPORT, [2]);
    expect([1, 2].map(() => (turn(), fighting(a)))).toEqual([true, false]);
  });

  it.each([
    [[3, 4], true],
    [[3, 5], false],
    [[4], true],
  ])('a damaged core rolls after its repair fails: %j', async (dice, survives) => {
    const { a } = await hit(CORE, [], { rules: { 'damage-control': true } });
    turn(dice);
    expect(fighting(a)).toBe(survives);
  });
});

describe('core ejection', () => {
  const pair = [blind({ mass: 201 }), blind()];
  const always = { 'house-rules': { 'core-ejection': 'always' } };

  it('is refused without core systems', async () => {
    await expect(planOf({ a: blind(), fleetA: always })).rejects.toThrow(/core-systems: true/);
  });

  it.each([
    [-17, 2, 8],
    [-17.1, 4, 0],
  ])('throws the core 6" astern, where it blasts a ship at x = %d', async (x, armour, damage) => {
    const { a, b, ship } = await hit(CORE, [], { a: pair, b: blind({ armour: 4, screens: 2 }), fleetA: always });
    place(b, { x });
    place(ship('a2'), { x: 0 });
    turn([4]);
    expect([fighting(a), state[a + SPARED] !== 0]).toEqual([false, true]);
    turn([3]);
    turn(damage > 0 ? [3, 4, 4, 4] : [3]);
    turn();
    expect([armourOf(b), damageOf(b)]).toEqual([damage > 0 ? 0 : armour, damage]);
  });

  it('counts the ship as lost under the switch', async () => {
    const { a } = await hit(CORE, [], { a: pair, fleetA: always, rules: { 'core-ejection': 'counts-as-lost' } });
    turn([1]);
    expect([fighting(a), state[a + SPARED]]).toEqual([false, 0]);
  });

  it('an abandoned ship slows by one a turn, and its core goes up by the fifth', async () => {
    const { a } = await hit(CORE, [], { a: pair, fleetA: { ...always, 'damaged-core': 'abandon' } });
    place(a, { x: 0, velocity: 3 });
    const hulkAfter = (die) => traced(playTurn, [6, 1, die]).marks.find(({ kind }) => kind === 'hulk')?.x;
    expect([4, 3, 2, 1, 1].map(hulkAfter)).toEqual([0, 2, 3, 3, undefined]);
  });

  it.each([
    [-11, false],
    [20, true],
  ])('left to choose, a wreck with the enemy at x = %i stays: %s', async (x, stays) => {
    const fleetA = { 'house-rules': ['core-ejection'] };
    const { a, b, ship } = await hit(CORE, [], { a: pair, fleetA });
    state[a + Ship.Damage] = 38;
    place(b, { x });
    place(ship('a2'), { x: 0 });
    turn([1]);
    expect(fighting(a)).toBe(stays);
  });

  it.each([
    [1, 1 / 3],
    [2, 2 / 3],
    [4, 53 / 54],
    [5, 1],
    [20, 1],
  ])('an untended core has exploded within %i turns with chance %d', async (turns, chance) => {
    expect(await measure('core-explosion-chance', { turns })).toBeCloseTo(chance, 12);
  });
});

describe('morale', () => {
  it.each([
    [10, 5, true],
    [10, 6, false],
    [20, 3, true],
    [20, 4, false],
  ])('after %i damage a ship that rolls %i fights on: %s', async (damage, die, stays) => {
    const { a } = await table({ a: blind(), rules: { 'ship-morale': true } });
    inflict(a, 0, damage, 0);
    rolling([1, die], () => settle(a));
    expect(fighting(a)).toBe(stays);
  });

  it.each([
    [0.5, false],
    [0.51, true],
  ])('with half its mass gone, a fleet that withdraws at %d stays: %s', async (share, stays) => {
    const fleetA = { 'withdraws-at': share };
    const { a, ship } = await table({ a: [blind(), blind()], b: blind(), fleetA, engagement: still });
    inflict(a, 0, 40, 0);
    settle(a);
    turn();
    expect(fighting(ship('a2'))).toBe(stays);
  });

  it('a fleet that withdraws loses, but keeps the ships that left', async () => {
    const gun = { mass: 1, cost: 1, bands: [{ to: 12, dice: 1 }], die: [50, 50, 50, 50, 50, 50] };
    const plan = await planOf({
      weapons: { gun },
      a: [blind(), blind()],
      b: design([{ type: 'gun' }]),
      fleetA: { 'withdraws-at': 0.5 },
      engagement: still,
    });
    const tally = fightPlan(plan, 10);
    expect([tally.outcomes[Outcome.SecondWins], tally.sides[0].lost]).toEqual([10, (10 * SHARE_UNITS) / 2]);
    expect(totalOf(tally, 'uses', 0, 'withdrawal')).toBe(10);
  });
});
