import { expect, it } from 'vitest';
import { parseScenario } from '../../../../../src/scenario/load.js';
import { refusal } from '../../../../scenario/refusal.js';

const GUN = 'weapons:\n  gun:\n    mass: 1\n    cost: 1\n    bands: [{ to: 9, dice: 1 }]';
const WARD = 'defences:\n  ward:\n    mass: 1\n    cost: 1\n    about: A ward';
const refused = (system, rest) => refusal(parseScenario(`game: full-thrust\n${system}\n    ${rest}\n`));

it.each([
  [GUN, '{ when: hti, do: { check: self } }', 'Did you mean "hit"?'],
  [GUN, '{ when: miss, do: { check: self } }', 'if: { hits: 0 }'],
  [GUN, '{ when: hit, do: { repair: armour } }', '"regrows"'],
  [GUN, '{ when: hit, do: { add: { heat: 1-3 } } }', 'span'],
  [GUN, '{ when: double 1, do: { check: self } }', 'never rolls a double. Use "when: roll 1".'],
  [GUN, '{ when: hit, do: { thrust: -1 } }', 'Write "on: target" or "on: ship".'],
  [GUN, '{ when: hit, do: { thurst: -1, on: target } }', 'Did you mean "thrust"?'],
  [GUN, '{ when: hit, do: { disable: slef } }', 'Did you mean "self"?'],
  [GUN, '{ when: hit, do: { repair: drvie } }', 'Did you mean "drive"?'],
  [GUN, '{ when: hit, do: { check: self, repair: 1 } }', 'Make a list'],
  [GUN, '{ when: hit, do: { check: self, turns: 2 } }', '"turns" does not go with "check".'],
  [GUN, '{ when: hit, do: { bands: 75%, on: ship } }', 'such as -25%'],
  [GUN, '{ when: hit, do: { damage: 1d, on: ship } }', 'is not a roll'],
  [GUN, '{ when: hit, do: { absorb: 1 } }', 'Use "when: being hit".'],
  [GUN, '{ when: hit, do: { set: { range: 1 } } }', 'cannot name a counter'],
  [GUN, '{ when: hit, if: { mass: under 50 }, do: { check: self } }', 'Write own.mass or target.mass.'],
  [GUN, '{ when: hit, if: { heats: 2 }, do: { add: { heat: 1 } } }', 'Did you mean "heat"?'],
  [GUN, '{ when: hit, if: { range: close }, do: { check: self } }', 'such as 3, 3+, under 3'],
  [GUN, '{ when: hit, if: { range: 12 }, do: { check: self } }', 'Write "up to 12"'],
  [GUN, '{ when: hit, if: { roll: 7+ }, do: { check: self } }', 'It runs from 1 to 6.'],
  [GUN, '{ when: hit, cost: { damage: 1, on: target }, do: { repair: 1 } }', 'paid by the ship itself'],
  [WARD, '{ when: hit, do: { check: self } }', 'happens only to a gun'],
  [WARD, '{ when: targeted, do: { damage: 1, on: target } }', 'or use "when: being hit"'],
  [GUN, '{ when: hit, do: { on: target } }', 'This does nothing.'],
  [WARD, '{ when: lost }', '"do" is missing'],
])('gives the line and the way out of mistake %#', async (system, effect, advice) => {
  const lines = await refused(system, `effects:\n      - { when: lost, do: { repair: 1 } }\n      - ${effect}`);
  expect(lines).toHaveLength(1);
  expect(lines[0]).toMatch(/:9:\d+: /);
  expect(lines[0]).toContain(advice);
});

it('refuses an "against" that would limit nothing', async () => {
  const [line] = await refused(WARD, 'against: fighters\n    effects: [{ when: being hit, do: { absorb: 1 } }]');
  expect(line).toMatch(/:7:\d+: .*does not limit effects/);
});

it.each(['overheats: double-1', 'on-hit: { thrust: -1 }'])(
  'offers an effect that loads in place of "%s"',
  async (wish) => {
    const twin = GUN.replace('dice: 1', 'dice: 2');
    const [line] = await refused(twin, wish);
    await parseScenario(`game: full-thrust\n${twin}\n    ${/"(effects: .*)"/.exec(line)[1]}\n`);
  },
);
