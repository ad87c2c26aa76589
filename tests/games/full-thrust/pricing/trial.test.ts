import { afterAll, describe, expect, it } from 'vitest';
import { fingerprint } from '../../../../src/analysis/price/fingerprint.js';
import { price } from '../../../../src/analysis/price/index.js';
import { RULES } from '../../../../src/games/full-thrust/catalogue/index.js';
import { localPool } from '../../../../src/run/pool.js';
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

// A small gauntlet keeps this quick. The benchmark calibrates on the whole one.
describe('calibration', () => {
  const priced = (id) =>
    price(scenario, id, { pool, hosts: ['markgraf'], opponents: ['beam-swarm', 'screened', 'torpedo'] });

  it.each([
    ['copy', 'green'],
    ['dear', 'red'],
  ])('prices %s, a copy of the yardstick, at 6', async (id, expected) => {
    const { fair, status } = await priced(id);
    expect([fair.low > 5.5, fair.high < 6.5, status]).toEqual([true, true, expected]);
  });

  it.each([
    ['twin', 11],
    ['wide', 6],
    ['long', 6],
  ])('prices %s at %i or more', async (id, least) => {
    expect((await priced(id)).fair.high).toBeGreaterThan(least);
  });

  it('gives the same bytes on one thread', async () => {
    const small = { hosts: ['furious'], opponents: ['screened'], rechecks: false };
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
        arm.plan({ ships: 3, tactics: arm.tactics[0], enemies: 3, enemyDoctrine: 'close' }),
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

it.each([
  [{ cost: 7 }, {}, ['cost']],
  [{ armour: 'ignore' }, {}, ['rule', 'engine']],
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
