import { describe, expect, it } from 'vitest';
import { Bar, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, scenarioOf, table, totalOf } from '../../table.js';
import { turn } from './steps.js';

const nuke = { type: 'nuke-torpedo' };
const bolt = { type: 'plasma-bolt', class: 3 };
const pds = (count) => ({ type: 'pds', count });
const hulk = (systems = [], changes = {}) => design(systems, { thrust: 0, ...changes });
const mine = (keys) => ({ weapons: { mine: { extends: 'blast', ...keys } }, a: design([{ type: 'mine' }]) });

describe('nuke torpedoes', () => {
  it('do 2d6 every turn, past screens and point defence, armour first', async () => {
    const t = await table({ a: design([nuke]), b: hulk([pds(2)], { screens: 2, armour: 10 }) });
    turn(t, [3, 5]);
    turn(t, [6, 1]);
    expect([armourOf(t.b), damageOf(t.b), t.count('uses', 0, 'nuke-torpedo')]).toEqual([0, 5, 2]);
  });

  it.each([
    [3, [1, 1], 2],
    [3.1, [], 0],
  ])('reach a ship that moves %d inches from the marker: %j', async (y, dice, damage) => {
    const t = await table({ a: design([nuke]), b: design([], { thrust: 1 }) });
    turn(t, dice, () => place(t.b, { y }));
    expect(damageOf(t.b)).toBe(damage);
  });

  it.each([
    [{ x: 27.9 }, [1, 1]],
    [{ x: 28.1 }, []],
    [{ x: -5, y: 15 }, []],
  ])('are placed within 30 inches, in the fore arc: %j', async (where, dice) => {
    const t = await table({ a: design([nuke]), b: hulk() });
    place(t.b, where);
    turn(t, dice);
    expect(damageOf(t.b)).toBe(dice.length);
  });

  it('keep their markers over 3 inches apart', async () => {
    const t = await table({ a: design([{ ...nuke, count: 8 }]), b: hulk() });
    turn(t, Array(6).fill(1));
    expect(t.count('uses', 0, 'nuke-torpedo')).toBe(3);
  });

  it('are not aimed at friends, but hurt one that is there', async () => {
    const t = await table({ a: [design([nuke]), hulk()], b: hulk() });
    const friend = t.ship('a2');
    place(t.a, { y: 0 });
    turn(t, [1, 1, 2, 2], () => place(friend, { x: 5, y: 0 }));
    expect([damageOf(t.b), damageOf(friend)]).toEqual([2, 4]);
    expect(turn(t)).toBe('');
  });

  it('can be shot down by a 6 under the switch', async () => {
    const t = await table({ a: design([nuke]), b: hulk([pds(1)]), rules: { 'nuke-torpedo': 'point-defence' } });
    expect(turn(t, [6])).toContain('is shot down');
    turn(t, [5, 2, 2]);
    expect(damageOf(t.b)).toBe(4);
  });

  it.each([
    [Ship.Barred, Bar.Launch],
    [Ship.Barred, Bar.ParticleFire],
    [Ship.Firecons, 0],
  ])('are not launched when field %i is %i', async (field, value) => {
    const t = await table({ a: design([nuke]), b: hulk() });
    state[t.a + field] = value;
    expect(turn(t)).toBe('');
  });
});

describe('plasma bolts', () => {
  it.each([
    [0, 15],
    [1, 9],
    [2, 4],
  ])('against screen %i do %i with 4, 5 and 6, and then reload', async (screens, damage) => {
    const t = await table({ a: design([bolt]), b: hulk([], { screens, hull: 100 }) });
    turn(t, [4, 5, 6]);
    expect(damageOf(t.b)).toBe(damage);
    expect(turn(t)).toBe('');
    expect(turn(t, [1, 1, 1])).toContain('bursts');
  });

  it('lose a point of strength to each 6 from a PDS', async () => {
    const t = await table({ a: design([bolt]), b: hulk([pds(2), { type: 'beam', class: 1 }]) });
    turn(t, [6, 5, 2, 3]);
    expect(damageOf(t.b)).toBe(5);
  });

  it('do on average what their odds say', async () => {
    const engagement = { movement: 'none', turns: 1 };
    const plan = await planOf({ a: design([bolt]), b: hulk([], { screens: 1 }), engagement });
    expect(totalOf(fightPlan(plan, 20_000), 'damage', 0) / 20_000).toBeCloseTo(7.5, 1);
    const { armoury } = await scenarioOf({ designs: { ship: design([bolt]) } });
    expect(armoury.odds({ ...bolt, range: 10, count: 1, screens: 1, armour: 0, modifier: 0 }).mean).toBeCloseTo(7.5);
  });
});

describe('the user’s own blasts', () => {
  it('take bands, screens, armour and ammunition from keys', async () => {
    const bands = [2, 5].map((to) => ({ to, damage: 11 - to }));
    const t = await table({
      ...mine({ bands, screens: 'damage', armour: 'one', ammo: 1 }),
      b: hulk([], { screens: 1, armour: 5 }),
    });
    turn(t, [], () => place(t.b, { y: 4 }));
    expect([armourOf(t.b), damageOf(t.b), turn(t)]).toEqual([4, 4, '']);
  });

  it('may spare friends', async () => {
    const t = await table({ ...mine({ radius: 12, damage: 4, 'hurts-friends': false }), b: hulk() });
    turn(t);
    expect([damageOf(t.a), damageOf(t.b)]).toEqual([0, 4]);
  });

  it.each([
    [{ type: 'mine', arcs: 3 }, 7, 26],
    [nuke, 6, 24],
    [bolt, 15, 45],
    [{ type: 'mad-generator', charges: 2 }, 10, 150],
    [{ type: 'torpedo-m' }, 4, 12],
    [{ type: 'torpedo-m-fighter', reloads: 1 }, 13, 39],
  ])('%j has mass %i and costs %i', async (line, mass, points) => {
    const { weapons } = mine({ mass: 5, cost: 20, 'extra-arc': { mass: 1, cost: 3 } });
    const { armoury } = await scenarioOf({ weapons, designs: { ship: design([line]) } });
    expect(armoury.designs.get('ship').parts.at(-1)).toMatchObject({ mass, points });
  });

  it.each([
    [{ damage: 'lots' }, 'not a roll'],
    [{ damage: -1 }, 'not a damage roll'],
    [{ screens: 'high-dice' }, 'one d6'],
    [{ bands: [] }, 'list of 1 to 20'],
    [{ bands: [{ to: 3, damge: 1 }] }, 'not a key'],
    [{ bands: [3, 2].map((to) => ({ to, damage: 1 })) }, 'beyond 3'],
    [{ 'extra-arc': { mass: 1 } }, 'a mass and a cost'],
    [{ damage: 1000, strength: 6 }, 'over 5000'],
  ])('refuse %j', async (keys, cause) => {
    await expect(planOf(mine(keys))).rejects.toThrow(cause);
  });
});
