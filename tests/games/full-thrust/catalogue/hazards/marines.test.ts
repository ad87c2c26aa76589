import { describe, expect, it } from 'vitest';
import { Outcome } from '../../../../../src/core/tally.js';
import { Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, fightPlan, place, planOf, positionOf, sigmas, table, totalOf } from '../../table.js';
import { blind, fighting, measure, turn } from './turns.js';

const ID = 'marine-landing-craft';
const craft = (line = {}) => ({ mass: 10, hull: 3, thrust: 4, firecons: 0, systems: [{ type: ID, ...line }] });
const always = { 'house-rules': { [ID]: 'always' } };
const alongside = { movement: 'none', range: 2 };
/** This many dice, with this total. */
const dice = (count, total) => Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
const boarding = (setup = {}) => table({ a: craft(), b: blind({ hull: 35 }), engagement: alongside, ...setup });

describe('marine landing craft', () => {
  it.each([
    [26, 12, true, false],
    [26, 13, true, false],
    [26, 14, true, true],
    [13, 26, false, true],
  ])('%i against %i', async (attack, defence, craftStays, shipStays) => {
    const { a, b } = await boarding();
    turn([...dice(10, attack), ...dice(8, defence)]);
    expect([fighting(a), fighting(b)]).toEqual([craftStays, shipStays]);
  });

  it('fights once a turn, the loser dropping a die, with the defence fixed on docking', async () => {
    const { b } = await boarding();
    expect(turn([...dice(10, 30), ...dice(8, 29)]).at(-1)).toMatch(/crew are down to 7 dice/);
    state[b + Ship.Damage] = 8;
    turn([...dice(10, 30), ...dice(7, 30)]);
    expect(turn([...dice(10, 29), ...dice(7, 30)]).at(-1)).toMatch(/marines are down to 9 dice/);
  });

  it('cannot be fired on while docked, but can just out of reach', async () => {
    const b = design([{ type: 'beam', class: 1 }], { hull: 32 });
    await boarding({ b });
    expect(turn([...dice(10, 30), ...dice(8, 30)]).join()).not.toMatch(/fires at/);
    await boarding({ b, engagement: { ...alongside, range: 2.1 } });
    expect(turn([1]).join()).toMatch(/fires at/);
  });

  it('rides with the ship that it has docked with', async () => {
    const { a, b } = await boarding({ b: blind({ hull: 32, thrust: 0 }), engagement: { range: 8 } });
    place(b, { velocity: 5 });
    for (let turns = 0; turns < 2; turns++) turn([...dice(10, 30), ...dice(8, 30)]);
    expect(positionOf(a)).toEqual([-6, 0]);
  });

  it('passes over a ship that it cannot take for one that it can', async () => {
    await boarding({ b: [blind({ hull: 80 }), blind({ mass: 30, hull: 4 })] });
    expect(turn([...dice(10, 30), 6]).at(-1)).toMatch(/b2 is captured/);
  });

  it('chases down a ship under way', async () => {
    const plan = await planOf({
      a: craft(),
      b: blind({ hull: 20, thrust: 2 }),
      engagement: { range: 48, velocity: 6 },
    });
    expect(totalOf(fightPlan(plan, 200), 'uses', 0, ID)).toBeGreaterThan(150);
  });

  it('is fitted only once', async () => {
    await expect(planOf({ a: design([{ type: ID, count: 2 }]) })).rejects.toThrow(/only one landing craft/);
  });

  it.each([
    [32, 0.9724],
    [40, 0.5],
    [48, 0.0352],
  ])('takes a ship of %i boxes with chance %d', async (boxes, chance) => {
    expect(await measure('capture-chance', { boxes })).toBeCloseTo(chance, 4);
    const engagement = { ...alongside, turns: 100 };
    const plan = await planOf({ a: craft(), b: blind({ hull: boxes }), fleetA: always, engagement });
    expect(sigmas(fightPlan(plan, 10000).outcomes[Outcome.FirstWins], 10000, chance)).toBeLessThan(4);
  });

  it.each([
    [26, 12, 1],
    [25, 13, 0],
  ])('measures whether %i against %i takes the ship', async (marines, defenders, takes) => {
    expect(await measure('marines-take-ship', { marines, defenders })).toBe(takes);
  });
});
