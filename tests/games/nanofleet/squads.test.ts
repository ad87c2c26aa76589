import fc from 'fast-check';
import { expect, it } from 'vitest';
import { odds } from '../../../src/analysis/odds.js';
import { armours, assign } from '../../../src/games/nanofleet/resolver/assignment.js';
import { fireStep } from '../../../src/games/nanofleet/pilots/gunnery.js';
import { Sides, state, Unit } from '../../../src/games/nanofleet/resolver/state.js';
import { fightPlan, measured, meeting, planOf, rolling, scenarioOf, sheetOf, squad, table } from './table.js';

const fire = () => fireStep(Sides.First, 0);
const unled = (keys = {}) => squad({ commando: true, ...keys });

function kills(rolls, targets, armour) {
  armours.fill(armour);
  return assign(Int32Array.from(rolls), rolls.length, targets);
}

it('rules 7, 9, 11, 13: a squad rolls all its attacks, then all its damage, and each roll above the armour kills', async () => {
  const { foe } = await table({ a: { own: squad() }, b: { foe: unled() } });
  expect(rolling([3, 2, 6, 5, 6], fire).at(-1)).toContain('takes 6, 5 against armour 5: 1 killed');
  expect(state[foe + Unit.Strength]).toBe(2);
});

it('rules 10, 15: range is from centre to centre, and close combat needs only the bases to touch', async () => {
  for (const [weapon, range, dice] of [
    ['revolver', 10, [1, 1, 1]],
    ['revolver', 10.5, []],
    ['hand-weapon', 1, [1, 1, 1]],
    ['hand-weapon', 1.5, []],
  ]) {
    await table({ a: { own: squad({ weapon }) }, engagement: { range } });
    expect(rolling(dice, fire)).toHaveLength(dice.length / 3);
  }
});

it('rolls Skill and armour as they are written', async () => {
  await table({ a: { own: squad({ skill: '2d6kl1' }) }, b: { foe: unled({ figures: 1, armour: '1d3x2' }) } });
  expect(rolling([6, 2, 3, 4, 1, 1, 5, 2], fire).join(' ')).toMatch(/1 of 3 hit.*takes 5 against armour 4/);
  // Both dice show 3 or more; and 1d6 beats 2, 4 or 6 with chances 4, 2 and 0 in 6.
  const shot = odds(await scenarioOf({}), { type: 'revolver', skill: '2d6kl1', armour: '1d3x2' });
  expect(shot.mean).toBeCloseTo((4 / 9) * (1 / 3), 12);
});

it('rule 12: rolls against a single target are added', async () => {
  const { foe } = await table({ a: { own: squad() }, b: { foe: unled({ figures: 1 }) } });
  rolling([6, 6, 6, 2, 2, 2], fire);
  expect(state[foe + Unit.Strength]).toBe(0);
});

it('rule 14: spare rolls go to the survivors', () => {
  expect([kills([6, 5, 3, 2, 1], 3, 5), kills([6, 5, 3, 2, 2, 1], 3, 5)]).toEqual([2, 3]);
});

it('rule 14 agrees with a plain reading of it, on any rolls', () => {
  const hand = fc.array(fc.integer({ min: 0, max: 12 }), { maxLength: 30 });
  const property = fc.property(hand, fc.integer({ min: 1, max: 8 }), fc.nat(20), (rolls, targets, armour) => {
    const left = rolls.sort((a, b) => b - a).slice();
    let totals = new Array(targets).fill(0);
    while (left.length > 0 && totals.length > 0)
      totals = totals
        .sort((a, b) => b - a)
        .map((total) => total + (left.shift() ?? 0))
        .filter((total) => total <= armour);
    return kills(rolls, targets, armour) === targets - totals.length;
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [3, 5, 0.5],
  [4, 5, 1.321],
  [6, 5, 2.5132],
  [3, 6, 0],
  [4, 6, 0.6644],
  [6, 6, 1.7512],
])('rules 13, 14: %i hits on three figures of armour %i kill %f', async (count, armour, mean) => {
  expect(await measured('kills', { type: 'revolver', count, armour, targets: 3, hits: true })).toBeCloseTo(mean, 4);
});

it.each([
  [{ type: 'revolver', armour: 5 }, 1 / 9],
  [{ type: 'impact-pistol', armour: 6 }, 2 / 9],
  [{ type: 'gyro-rifle', armour: 6 }, 1 / 3],
  [{ type: 'gyro-pistol', armour: 6 }, 0],
  [{ type: 'gyro-rifle', armour: 6, tl: 4 }, 1 / 6],
  [{ type: 'revolver', armour: '1d6', hits: true }, 15 / 36],
  [{ type: 'revolver', range: 11 }, 0],
])('one shot of %j kills with chance %f', async (query, chance) => {
  expect(await measured('kills', query)).toBeCloseTo(chance, 12);
});

it.each([
  [{}, 1, 5 / 36],
  [{}, 1.5, 0],
  [{ contact: 2 }, 2, 5 / 36],
])(
  'rule 15: with figures %j, the odds of a hand weapon at %f inches are those of the fight',
  async (figures, range, chance) => {
    expect(await measured('kills', { type: 'hand-weapon', range }, { figures })).toBeCloseTo(chance, 12);
    await table({ a: { own: squad({ weapon: 'hand-weapon' }) }, engagement: { range }, figures });
    expect(rolling(undefined, fire).length > 0).toBe(chance > 0);
  },
);

it.each([
  ['Close combat is ours', { a: { own: squad({ weapon: 'hand-weapon' }) } }],
  ['Communications are ours', { rules: { communications: 'radio' } }],
  ['its tech level is ours', { a: { own: squad({ weapon: 'shotgun' }) } }],
  ['one TL ahead', { a: { own: squad({ tl: 3 }) } }],
  ['its +2 to Skill is ours', { a: { own: { size: 25 } } }],
  ["number and size of a ship's guns", { a: { own: { size: 25 } } }],
  ['ours: spacing 4, depth 6, turns 50, table.length 72, table.width 48.', { engagement: {} }],
])('says "%s" only of a fight that rests on it', async (words, setup) => {
  const engagement = { spacing: 4, depth: 6, turns: 50, table: { length: 72, width: 48 } };
  const said = async (more) =>
    (await meeting({ a: { own: squad() }, engagement, ...more })).armoury.setups
      .get('test')
      .standIns.some(({ text }) => text.includes(words));
  expect([await said({}), await said(setup)]).toEqual([false, true]);
});

it('can ask for a roll above the Usage Rating', async () => {
  expect(await measured('kills', { type: 'revolver' }, { rules: { 'equal-hits': false } })).toBeCloseTo(1 / 12, 12);
});

it('fights a volley to its exact odds', async () => {
  const b = { foe: unled({ weapon: 'hand-weapon', move: 0 }) };
  const tally = fightPlan(await planOf({ a: { own: squad({ figures: 6 }) }, b, engagement: { turns: 1 } }), 40_000);
  const exact = await measured('kills', { type: 'revolver', count: 6, targets: 3 });
  expect(Math.abs((3 * tally.sides[1].lost) / 10_000 / tally.fights - exact)).toBeLessThan(0.02);
});

it('rule 8: more than one die is a warning at the small scales', async () => {
  const designs = { own: squad({ weapon: 'two-handed-weapon' }) };
  expect((await scenarioOf({ designs })).warnings).toHaveLength(0);
  expect((await scenarioOf({ designs, rules: { scale: 'microfig' } })).warnings).toHaveLength(1);
});

it('lists a stand-in until the scenario supplies the figure', async () => {
  expect((await sheetOf(squad())).standIns).toHaveLength(3);
  const weapons = { revolver: { tl: 4, cost: 3, range: 10, ur: 3, damage: '1d6' } };
  const given = squad({ armour: 5, skill: '1d6', move: 5, cost: 5 });
  expect((await sheetOf(given, { weapons, rules: { 'equal-hits': true } })).standIns).toEqual([]);
});

it.each([
  [squad({ weapon: 'revolvr' }), 'Did you mean "revolver"'],
  [squad({ weapon: 'gyro-rifle', tl: 3 }), 'cannot be used at TL 3'],
  [squad({ armour: '1e6' }), '2d10+4'],
  [squad({ radios: 4 }), 'at most 3'],
  [{ size: 5, guns: 2 }, 'cannot have 2 guns'],
])('refuses %j', async (own, words) => {
  await expect(meeting({ a: { own } })).rejects.toThrow(words);
});
