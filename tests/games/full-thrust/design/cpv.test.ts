import { describe, expect, test } from 'vitest';
import { check } from '../../../../src/analysis/check.js';
import { fingerprint } from '../../../../src/analysis/price/fingerprint.js';
import { listShips } from '../../../../src/analysis/ships.js';
import { checkText } from '../../../../src/cli/views/check.js';
import { sum } from '../../../../src/core/sum.js';
import { loseShip } from '../../../../src/games/full-thrust/resolver/ships.js';
import { decide } from '../../../../src/games/full-thrust/resolver/victory.js';
import { sharesLost } from '../../../../src/games/kit/fight.js';
import { scenarioOf, table } from '../table.js';

const rules = { points: 'cpv' };
const underCpv = (data = {}) => scenarioOf({ rules, ...data });

describe('under CPV', () => {
  test('ships cost their published CPV', async () => {
    const { designs, currency } = await listShips({ scenario: await underCpv() });
    const costs = Object.fromEntries(designs.map((one) => [one.name, [one.points, one.fieldedPoints]]));
    expect(currency).toBe('cpv');
    expect(costs).toMatchObject({
      harrison: [16, 16],
      ticonderoga: [79, 79],
      furious: [196, 196],
      'maria-von-burgund': [438, 438],
      'der-theuerdank': [784, 976],
    });
  });

  test('every built-in design costs what NPV gives as its CPV, and the reverse', async () => {
    const names = (await scenarioOf({})).armoury.records().map(({ name }) => name);
    const designs = Object.fromEntries(names.map((name) => [name, { extends: name }]));
    const [npv, cpv] = (await Promise.all([scenarioOf({ designs }), underCpv({ designs })])).map(check);
    for (const name of names) {
      const [before, after] = [npv.designs[name], cpv.designs[name]];
      expect([after.points, after.figures.npv, after.figures.pointsWithFighters], name).toEqual([
        before.figures.cpv,
        before.points,
        before.figures.cpvWithFighters,
      ]);
      expect(Math.ceil(sum(after.parts.map(({ points }) => points))), name).toBe(after.points);
    }
    expect(checkText(cpv, {})).toContain('Points are CPV.');
    expect(npv).not.toHaveProperty('currency');
  });

  test('a budget buys by it', async () => {
    const { armoury } = await underCpv({ fleets: { a: { points: 800, ships: { ticonderoga: 1 } } } });
    expect(armoury.fleets.get('a')).toMatchObject({ points: 790, ships: [{ count: 10 }] });
  });

  test('losses are weighed by it', async () => {
    const { ship } = await table({ a: [{ extends: 'harrison' }, { extends: 'furious' }], rules });
    loseShip(ship('a1'), 'is destroyed');
    decide();
    expect(sharesLost[0]).toBeCloseTo(16 / (16 + 196), 12);
  });

  test('nothing else in a plan changes', async () => {
    const engagements = [{ name: 'e', sides: ['fse-1500', 'nac-3000'] }];
    const [npv, cpv] = (await Promise.all([scenarioOf({ engagements }), underCpv({ engagements })])).map(
      ({ armoury }) => armoury.setups.get('e'),
    );
    const unpriced = ({ plan }) =>
      JSON.stringify(plan, (key, value) => (key === 'points' || key === 'currency' ? undefined : value));
    expect(unpriced(cpv)).toBe(unpriced(npv));
    expect(cpv.conditions).toBe(`${npv.conditions}, all points in CPV`);
  });

  // Furious has three PDS at 3, and a basic hull of 64 × 64 ÷ 100 = 40.96, rounded to 41.
  test.each([
    [{ pds: 5 }, 196 + 6],
    [{ mass: 1 }, 196 + 64],
    [{ 'mass squared': 2 }, 196 - 41 + 82],
    [{ mass: 1, 'mass squared': 0 }, 219],
  ])('prices of %j leave the rest at CPV', async (prices, points) => {
    const { armoury } = await underCpv({ prices, designs: { x: { extends: 'furious' } } });
    expect(armoury.designs.get('x')).toMatchObject({ points, figures: { cpv: 196, npv: 219 } });
  });

  test('a built-in fleet that is far from its name’s points gets a warning', async () => {
    const { warnings } = await underCpv({ engagements: [{ name: 'e', sides: ['nac-1500', 'nsl-3000'] }] });
    expect(warnings).toEqual([
      expect.stringMatching(/"nac-1500" is a list for 1,500 NPV, and costs 1,[34]\d\d in CPV/),
    ]);
  });

  test.each([
    ['standard-fighter', 9 + 48],
    ['pds', 3],
    ['hull', 2],
    ['armour', 2],
  ])('%s is listed at %i', async (id, listed) => {
    expect((await underCpv()).armoury.trial({ id }).listed).toBe(listed);
  });

  test('a whole ship and its opponents are costed by it', async () => {
    const { armoury } = await underCpv({ fleets: { club: { ships: { ticonderoga: 10 } } }, field: { fleets: 'club' } });
    const trial = armoury.wholeTrial({ kind: 'design', name: 'furious' });
    expect([trial.listed, trial.contexts(1)[0].enemyPoints]).toEqual([196, 790]);
    expect(trial.field()).toContain('CPV');
  });

  test('a search pays it, and has NPV as the rival list', async () => {
    const market = (await underCpv()).armoury.market({});
    const fleet = { designs: {}, fleet: { ships: { 'der-theuerdank': { count: 1 } } } };
    const bill = market.bill(fleet);
    expect([market.points(fleet), market.tariff.rival]).toEqual([976, 'NPV']);
    expect(['points', 'rival'].map((key) => Math.round(sum(bill.map((one) => one[key]))))).toEqual([976, 809]);
  });

  test('evidence measured in NPV is stale, even for a system that costs the same', async () => {
    const request = { id: 'pds', hosts: ['furious'], opponents: ['torpedo'] };
    const [npv, named, cpv] = await Promise.all(
      [{}, { points: 'npv' }, rules].map(async (given) => fingerprint(await scenarioOf({ rules: given }), request)),
    );
    expect(named).toEqual(npv);
    expect(cpv.cost).toBe(npv.cost);
    expect(cpv.gauntlet).not.toBe(npv.gauntlet);
  });
});

test('an unknown points system is refused', async () => {
  await expect(scenarioOf({ rules: { points: 'tmf' } })).rejects.toThrow(/"points" cannot be "tmf".*npv, cpv/);
});
