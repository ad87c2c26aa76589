import { describe, expect, it } from 'vitest';
import { profileOf } from '../../../../../src/games/full-thrust/pilots/firepower.js';
import { Ship, state, System } from '../../../../../src/games/full-thrust/resolver/state.js';
import { Arc } from '../../../../../src/games/full-thrust/weapons/arcs.js';
import { damageOf, design, fightPlan, planOf, table, totalOf } from '../../table.js';
import { armed, fire, nextTurn, warded } from './setups.js';

const regular = { skill: 'regular' };
const burning = (condition) => [{ when: 'hit', if: condition, do: { damage: 6, on: 'target' } }];

describe('a regular with a gun whose effect has an "if"', () => {
  it.each([
    [4, 'b1'],
    [2, 'b2'],
  ])('fires at the target that meets it: thrust %i is %s', async (thrust, name) => {
    const b = [design(), design([], { thrust: 2 })];
    const { a, ship } = await table(armed(burning({ 'target.thrust': thrust }), { b, fleetA: regular }));
    fire(a, 4);
    expect(damageOf(ship(name))).toBe(7);
  });

  it('keeps a round that could do nothing, but fires one that does damage or builds a streak', async () => {
    const roundsLeft = async (condition, damage, ...dice) => {
      const { a, systems } = await table(armed(burning(condition), { fleetA: regular }, { damage, ammo: 50 }));
      fire(a, ...dice);
      return state[systems(a, 'effects')[0] + System.Ammo];
    };
    expect(await roundsLeft({ 'target.screens': '1+' }, 0)).toBe(50);
    expect(await roundsLeft({ 'target.screens': '1+' }, 1, 1)).toBe(49);
    expect(await roundsLeft({ streak: '2+' }, 0, 1)).toBe(49);
  });

  it('expects half of 1 damage, and half of 6 more within the range and arc', async () => {
    const setup = armed(burning({ range: 'up to 6', arc: 'F' }), {}, { arcs: 3 });
    const { systems } = (await planOf(setup)).sides[0].ships[0].design;
    const profile = profileOf(systems, { screens: [1, 0, 0], bandScale: 1 });
    expect([profile[Arc.F][6], profile[Arc.F][7], profile[Arc.FS][6]]).toEqual([3.5, 0.5, 0.5]);
  });

  it('fires a gun whose only harm is done as it aims', async () => {
    const { a, b } = await table(armed([{ when: 'aiming', do: { damage: 2, on: 'target' } }], {}, { damage: 0 }));
    fire(a, 1);
    expect(damageOf(b)).toBe(2);
  });
});

describe('an optional effect is not paid for with nothing to act on', () => {
  it('such as a repair to a whole hull', async () => {
    const kits = [
      { when: 'turn start', if: { turn: 2 }, do: { set: { kits: 1 } } },
      { when: 'turn end', cost: { add: { kits: -1 } }, do: { repair: 3 } },
    ];
    const { b } = await table(warded(kits));
    nextTurn();
    nextTurn();
    state[b + Ship.Damage] = 7;
    expect([1, 2].map(() => (nextTurn(), damageOf(b)))).toEqual([4, 4]);
  });

  it.each([
    [18, 1],
    [40, 0],
  ])('such as better rolls for a 12" gun, with the enemy at %i"', async (range, uses) => {
    const surge = [{ when: 'turn start', cost: { damage: 1 }, do: { rolls: 2, on: 'ship' } }];
    const plan = await planOf(warded(surge, { engagement: { range, turns: 1 } }));
    expect(totalOf(fightPlan(plan, 1), 'uses', 1, 'effects')).toBe(uses);
  });
});
