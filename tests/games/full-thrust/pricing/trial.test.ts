import { afterAll, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { fingerprint } from '../../../../src/analysis/price/fingerprint.js';
import { price } from '../../../../src/analysis/price/index.js';
import { RULES } from '../../../../src/games/full-thrust/catalogue/rules.js';
import { localPool } from '../../../../src/node/threads.js';
import { scenarioOf } from '../table.js';

const copy = {
  mass: 2,
  cost: 6,
  arcs: 3,
  die: 'beam',
  bands: [
    { to: 12, dice: 2 },
    { to: 24, dice: 1 },
  ],
};
const weapons = {
  copy,
  // The beam's odds, screened or not, but it scores on a 1 or 2 where the beam does on a 4 or 5.
  shuffled: {
    ...copy,
    die: [1, 1, 0, 0, 0, 2],
    rerolls: true,
    screens: [
      [1, 0, 0, 0, 0, 2],
      [1, 0, 0, 0, 0, 1],
    ],
  },
  dear: { ...copy, cost: 11 },
  twin: { ...copy, shots: 2 },
  wide: { ...copy, arcs: 6 },
  long: {
    ...copy,
    bands: [
      { to: 15, dice: 2 },
      { to: 30, dice: 1 },
    ],
  },
};
const scenario = await scenarioOf({ weapons });
const pool = localPool(2);
afterAll(() => pool.close());

// One host and two fleets keep this quick. The benchmark calibrates on the whole field.
describe('calibration', () => {
  const priced = (id, more = {}) =>
    price(scenario, id, { pool, hosts: ['markgraf'], opponents: ['nac-1500', 'nsl-1500'], ...more });

  it.each([
    ['copy', 'green'],
    ['dear', 'red'],
  ])('prices %s, a copy of the yardstick, at 6', async (id, expected) => {
    const { fair, status } = await priced(id);
    expect([fair.low > 5.5, fair.high < 6.5, status]).toEqual([true, true, expected]);
  });

  // The copy rolls the yardstick's very dice, so it would come out at 6 whatever the method did.
  it('prices at 6 a weapon with the yardstick’s odds that rolls differently', async () => {
    for (const [range, screens] of [6, 18].flatMap((range) => [0, 1, 2].map((screens) => [range, screens]))) {
      const [own, beam] = ['shuffled', 'copy'].map(
        (type) =>
          scenario.armoury.odds({ type, ...z.object(scenario.game.oddsKeys).parse({ range, screens }) }).distribution,
      );
      expect(own).toEqual(beam.map((chance) => expect.closeTo(chance, 10)));
    }
    const { fair, edge, status } = await priced('shuffled', { precision: 0.005 });
    expect(edge.estimate).not.toBe(0);
    expect(Math.abs(fair.estimate - 6)).toBeLessThan(fair.high - fair.low);
    expect([fair.low > 5.5, fair.high < 6.5, status]).toEqual([true, true, 'green']);
  });

  it.each([
    ['twin', 11, 0.03],
    ['wide', 6, 0.008],
    ['long', 6, 0.03],
  ])('prices %s clearly above %i', async (id, least, precision) => {
    expect((await priced(id, { precision, rechecks: false })).fair.low).toBeGreaterThan(least);
  });

  it('prices the copy at 6 against one design, too', async () => {
    const { fair } = await priced('copy', { opponents: ['screened'], rechecks: false });
    expect([fair.low > 5.5, fair.high < 6.5]).toEqual([true, true]);
  });

  it('gives the same bytes on one thread', async () => {
    const small = { hosts: ['furious'], opponents: ['screened', 'nsl-1500'], rechecks: false, fights: 400 };
    expect(await price(scenario, 'twin', { ...small, workers: 1 })).toEqual(
      await price(scenario, 'twin', { ...small, pool }),
    );
  });
});

it.each(RULES.filter(({ kind }) => kind !== 'basic').map(({ id }) => id))(
  'fits %s to hosts, with controls of the same mass',
  (id) => {
    const trial = scenario.armoury.trial({ id });
    for (const { withRule, control } of [1, 0.5].flatMap((loading) => trial.contexts(loading).slice(-1))) {
      const [host, plain] = [withRule, control].map((arm) =>
        arm.plan({ ships: 3, playstyle: arm.playstyles[0], enemies: 3, enemyDoctrine: 'close' }),
      );
      const hull = ({ sides }) => sides[0].ships.map(({ design }) => [design.mass, design.hull, design.thrust])[0];
      expect(hull(host)).toEqual(hull(plain));
      expect(host).not.toEqual(plain);
    }
  },
);

it('gives a weapon a quarter of the mass', () => {
  const { withRule } = scenario.armoury
    .trial({ id: 'pulse-torpedo' })
    .contexts(1)
    .find(({ host }) => host === 'large');
  expect(withRule.fleet(1).mounts).toBe(144 / 4 / 4);
});

it('leaves a third of a small hull’s room for guns', () => {
  // The Ticonderoga, of mass 30, has 6 for weapons once its own are out, and a missile takes 2.
  const { withRule } = scenario.armoury.trial({ id: 'missile', hosts: ['ticonderoga'] }).contexts(1)[0];
  const [{ design }] = withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1 }).sides[0].ships;
  expect(withRule.fleet(1).mounts).toBe(2);
  expect(design.systems.some(({ weapon }) => weapon)).toBe(true);
});

it('buys a second firecon for a host whose torpedo would otherwise silence its beams', () => {
  const [{ withRule, control }] = scenario.armoury.trial({ id: 'pulse-torpedo', hosts: ['trieste'] }).contexts(1);
  const firecons = (arm) => {
    const [{ design }] = arm.plan({ ships: 1, playstyle: arm.playstyles[0], enemies: 1 }).sides[0].ships;
    return design.systems.filter(({ name }) => name === 'firecon').length;
  };
  expect([withRule, control].map(firecons)).toEqual([2, 1]);
  // A torpedo of 4 mass costs what two beams do. A firecon costs 4, and takes the place of half a beam at 3.
  expect(withRule.fleet(1).points - control.fleet(1).points).toBe(1);
});

it('meets the published ships, even where the scenario has its own design of that name', async () => {
  const own = await scenarioOf({ designs: { furious: { mass: 10, hull: 1, thrust: 1 } } });
  const enemies = ({ armoury }) => {
    const [{ control }] = armoury.trial({ id: 'pds', opponents: ['nac-1500'] }).contexts(1);
    return control.plan({ ships: 1, playstyle: control.playstyles[0], enemies: 1 }).sides[1];
  };
  expect(JSON.stringify(enemies(scenario))).toContain('"furious"');
  expect(enemies(own)).toEqual(enemies(scenario));
});

it.each([
  [{ cost: 7 }, {}, ['cost', 'gauntlet']],
  [{ armour: 'ignore' }, {}, ['rule', 'gauntlet', 'engine']],
  [{ about: 'Reworded' }, {}, []],
  [{}, { rerolls: false }, ['gauntlet', 'engine']],
])('notices a change of %j under rules %j', async (change, rules, changed) => {
  const before = await fingerprint(scenario, { id: 'copy' });
  const after = await fingerprint(await scenarioOf({ rules, weapons: { copy: { ...copy, ...change } } }), {
    id: 'copy',
  });
  expect(Object.keys(before).filter((key) => before[key] !== after[key])).toEqual(changed);
});

it.each([
  ['coppy', {}, /Did you mean "copy"/],
  ['point-defence', {}, /has no price/],
  ['copy', { against: 'raking-fire' }, /cannot be a yardstick/],
  ['copy', { hosts: ['furius'] }, /Did you mean "furious"/],
  ['raking-fire', { solve: 'mass' }, /no mass/],
  ['beam', { options: { clas: 2 } }, /Did you mean "class"/],
])('refuses to price %s with %j', async (id, options, message) => {
  await expect(price(scenario, id, options)).rejects.toThrow(message);
});
