import { expect, it } from 'vitest';
import { boat, fightPlan, scenarioOf } from './table.js';

it.each([
  [{ designs: { x: { extends: 'bommer' } } }, /no built-in design called "bommer".*"boomer"/s],
  [{ designs: { x: { hull: 3 } } }, /has no armour, stealth/],
  [{ designs: { x: boat({ subrok: 1 }) } }, /no torpedo called "subrok".*"subroc"/s],
  [{ torpedoes: { subroc: { damage: '2x6' } } }, /"2x6" is not a roll/],
  [{ torpedoes: { subroc: { bands: [9, 9] } } }, /reach further/],
  [{ torpedoes: { subroc: { extends: 'he-torpedo' } } }, /is built in/],
  [{ sonar: { least: 99 } }, /above the most/],
  [{ 'electrostatic-table': { 7: [] } }, /Unknown key "7"/],
  [{ fleets: { a: { ships: { boomer: 201 } } } }, /201 boats/],
  [{ fleets: { a: { ships: { constructor: 1 } } } }, /no design called "constructor"/],
])('refuses %j', async (data, words) => {
  await expect(scenarioOf(data)).rejects.toThrow(words);
});

it('rests on no invented figure once the user has supplied them all', async () => {
  const fights = { fleets: { a: { ships: { boomer: 1 } } }, engagements: [{ name: 'e', sides: ['a', 'a'] }] };
  const standIns = async (data) => (await scenarioOf({ ...fights, ...data })).armoury.setups.get('e').standIns;
  expect(new Set((await standIns({})).map(({ rule }) => rule))).toEqual(
    new Set(['submarine-turn', 'sonar-acquisition', 'submarine-armour', 'boomer', 'ap-torpedo']),
  );
  const supplied = {
    rules: { armour: 'subtract', 'turn-sequence': 'simultaneous', 'parting-shots': true },
    sonar: { base: 60, active: 9, 'target-active': 9, step: 6, 'per-step': 5, least: 0, most: 100 },
    'electrostatic-table': { 1: [], 2: [], 3: [], 4: [], 5: [], 6: ['move'] },
    torpedoes: { 'electrostatic-torpedo': { speed: 9, 'wire-guided': false, 'circling-radius': 3, cost: 2 } },
    designs: { boomer: boat({ 'electrostatic-torpedo': 4 }) },
    engagements: [{ name: 'e', sides: ['a', 'a'], range: 9, turns: 9 }],
  };
  expect((await standIns(supplied)).map(({ text }) => text)).toEqual([expect.stringContaining('one endless line')]);
});

it.each([
  [true, 2, true],
  [true, 1, false],
  [false, 2, false],
])('with circling %s and %i enemies, rests on how torpedoes circle: %s', async (circling, boomer, named) => {
  const fleets = { a: { ships: { boomer: 3 }, circling }, b: { ships: { boomer }, circling: false } };
  const { armoury } = await scenarioOf({ fleets, engagements: [{ name: 'e', sides: ['a', 'b'] }] });
  expect(
    armoury.setups
      .get('e')
      .standIns.map(({ rule }) => rule)
      .includes('circling'),
  ).toBe(named);
  expect(armoury.trial({ id: 'circling' }).standIns.map(({ rule }) => rule)).toContain('circling');
});

it('prices a torpedo as half the load, against the same boat with the yardstick', async () => {
  const trial = (await scenarioOf({ torpedoes: { subroc: { cost: 3 } } })).armoury.trial({ id: 'subroc' });
  const [{ withRule, control }] = trial.contexts(1);
  expect(withRule.fleet(2)).toEqual({ points: 2 * (100 + 6 + 18), mounts: 12 });
  expect(control.fleet(2)).toEqual({ points: 2 * 112, mounts: 0 });
  const matchup = { ships: trial.mostShips, enemies: trial.mostShips, enemyDoctrine: 'close' };
  const uses = (arm) => trial.uses(fightPlan(arm.plan({ ...matchup, playstyle: arm.playstyles[0] }), 2));
  expect(uses(withRule)).toBeGreaterThan(0);
  expect(uses(control)).toBe(0);
});
