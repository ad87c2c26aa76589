import { describe, expect, test } from 'vitest';
import { inflict, settle } from '../../../../src/games/full-thrust/resolver/damage.js';
import { loseShip } from '../../../../src/games/full-thrust/resolver/ships.js';
import { endTurn } from '../../../../src/games/full-thrust/resolver/turn.js';
import { decide } from '../../../../src/games/full-thrust/resolver/victory.js';
import { sharesLost } from '../../../../src/games/kit/fight.js';
import { Outcome } from '../../../../src/core/tally.js';
import { design, engine, fightPlan, planOf, rolling, scenarioOf, table, totalOf } from '../table.js';

const hurt = (damage, changes = {}) => ({ a: design(), fleetA: { ships: { a1: { count: 1, damage } } }, ...changes });
const hit = (ship, damage, dice = []) =>
  rolling(dice, () => {
    inflict(ship, damage, 0, 0);
    settle(ship);
  });

// The design has four rows of 10 boxes, a drive and a firecon.
describe('a ship that starts damaged', () => {
  test.each([
    [5, 5, '6+'],
    [10, 10, '5+'],
    [25, 5, '4+'],
  ])('with %i lost, is next checked after %i more, on %s', async (damage, more, level) => {
    const { a } = await table(hurt(damage));
    expect(hit(a, more - 1).join()).not.toContain('threshold');
    expect(hit(a, 1, [1, 1]).join()).toContain(`systems are lost on ${level}`);
  });

  test('has lost nothing until it is hit, and then loses by the boxes that it began with', async () => {
    const { a } = await table(hurt(32));
    expect([decide(), sharesLost[0]]).toEqual([Outcome.Draw, 0]);
    hit(a, 2);
    expect([decide(), sharesLost[0]]).toEqual([Outcome.SecondWins, 2 / 8]);
  });

  test('takes only the damage that it has room for, and the rest is overkill', async () => {
    const gun = design([{ type: 'beam', class: 3, count: 6 }]);
    const tally = fightPlan(await planOf(hurt(37, { b: gun, engagement: { movement: 'none' } })), 50);
    expect(totalOf(tally, 'taken', 0, 'hull')).toBe(50 * 3);
    expect(totalOf(tally, 'taken', 0, 'overkill')).toBe(totalOf(tally, 'damage', 1) - 50 * 3);
  });

  test('is shown so in a replay', async () => {
    const { lines, marks } = engine.replay(await planOf(hurt(10)), { seed: 1, stream: 0, fight: 1 });
    expect(lines[0].text).toBe('a/a1 starts damaged, with 30 of 40 boxes.');
    expect(marks[0].strength).toBe(0.75);
  });

  test('with no damage is any other ship', async () => {
    expect(await planOf(hurt(0))).toEqual(await planOf({ a: design() }));
  });

  test('pays its full points from a budget', async () => {
    const { armoury } = await scenarioOf({ fleets: { a: { ships: { furious: { points: 700, damage: 5 } } } } });
    expect(armoury.fleets.get('a').ships).toEqual([{ design: 'furious', count: 3, points: 219, damage: 5 }]);
  });

  test('must have a box left', async () => {
    await expect(planOf(hurt(40))).rejects.toThrow('40 damage would destroy "a1", which has 40 hull boxes.');
    await expect(planOf(hurt(-1))).rejects.toThrow('"damage" is too small');
  });
});

describe('withdrawal', () => {
  // Each is of mass 20. The first costs 20 + 4 + 4 = 28, and the second 56 more: three quarters of 112.
  const plain = { mass: 20, hull: 2, thrust: 0 };
  const ships = [plain, { ...plain, systems: [{ type: 'unmodelled', points: 56 }] }];

  test.each([
    [{ 'withdraws-at-points': 0.75 }, 'a2', 'too many of its points'],
    [{ 'withdraws-at-points': 0.76 }, 'a2', undefined],
    [{ 'withdraws-at-points': 0.5 }, 'a1', undefined],
    [{ 'withdraws-at-points': 0.25 }, 'a1', 'too many of its points'],
    [{ 'withdraws-at': 0.75 }, 'a2', undefined],
    [{ 'withdraws-at': 0.5, 'withdraws-at-points': 0.5 }, 'a1', 'too much of its mass'],
  ])('under %j, on losing %s', async (fleetA, lost, reason) => {
    const { ship } = await table({ a: ships, fleetA });
    loseShip(ship(lost), 'is destroyed');
    expect(rolling([], endTurn)[0]).toBe(reason && `a has lost ${reason} to fight on.`);
  });
});
