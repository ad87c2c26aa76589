import { describe, expect, it } from 'vitest';
import { meanPrices } from '../../../src/analysis/pricelist/evidence.js';
import { seededRandom } from '../../../src/core/random.js';
import { emptyScenario, localPool, parseScenario, pricelist, renderHtml, type Pool } from '../../../src/index.js';
import { withMemory } from '../../../src/run/remember.js';

const SCENARIO = `game: full-thrust
weapons:
  <lance>: { mass: 2, cost: 1, bands: [{ to: 24, dice: 3 }] }
prices: { screen: 5, ortillery: 11 }
`;

describe('pricelist', () => {
  it('writes a list that a scenario can use, and the same one for any number of workers', async () => {
    const scenario = await parseScenario(SCENARIO, 'own.yaml');
    const threads = localPool(1);
    const pool = withMemory(threads);
    const run = (own: Pool) => pricelist(scenario, { points: 300, effort: 0.01, pool: own });
    try {
      const result = await run(pool);
      // More lanes, whose batches finish out of order.
      let sent = 0;
      const fight: Pool['fight'] = async (batch) => {
        await new Promise((resolve) => setTimeout(resolve, sent++ % 3));
        return pool.fight(batch);
      };
      expect(JSON.stringify(await run({ workers: 4, fight, close: async () => {} }))).toBe(JSON.stringify(result));

      const byId = new Map(result.prices.map((price) => [price.id, price]));
      expect(byId.get('class-2 beam')).toMatchObject({ listed: 6, recommended: 6, status: 'held' });
      expect(byId.get('<lance>')).toMatchObject({ listed: 1 });
      expect(byId.get('hull')).toMatchObject({ listed: 2, status: 'fitted' });
      const list = await parseScenario(`${result.yaml}${SCENARIO.split('\n').slice(1, 3).join('\n')}`, 'list.yaml');
      // The fitted "screen per mass" replaces "screen", and what was not fitted is kept.
      expect(list.written.prices).toEqual({
        ortillery: 11,
        ...Object.fromEntries(result.prices.map(({ id, recommended }) => [id, recommended])),
      });
      const navies = result.ships.map(({ navy }) => navy);
      expect(navies).toEqual(expect.arrayContaining(['nac', 'nsl', 'fse', 'esu']));
      // No fleet had their pulsers, so nothing is known of them.
      expect(navies).not.toContain('phalon');
      expect(result.ships.reduce((sum, { bargain }) => sum + bargain, 0)).toBeCloseTo(0, 6);
      expect(result.metagames.fitted.fleets.reduce((sum, { share }) => sum + share!, 0)).toBeCloseTo(1, 2);

      const scenarios = [{ file: 'own.yaml', title: 'Own', flags: [], pricelist: result }];
      const page = await renderHtml({ formatVersion: 1, scenarios });
      expect(page).toContain('Listed against fitted prices');
      expect(page).toContain('the stable mix');
      expect(page).not.toContain('<td><lance>');
      expect(page).toContain('&lt;lance&gt;');
    } finally {
      await threads.close();
    }
  });

  it('bills every published ship for what it costs', async () => {
    const { armoury } = await emptyScenario('full-thrust');
    const market = armoury.market!({});
    for (const { name, fieldedPoints } of armoury.records!()) {
      const bill = market.bill({ designs: {}, fleet: { ships: { [name]: { count: 2 } } } });
      expect(
        bill.reduce((sum, { points }) => sum + points, 0),
        name,
      ).toBeCloseTo(2 * fieldedPoints, 6);
    }
  });

  it('bills for every house rule under names that `prices` takes, and means the same by them', async () => {
    const scenario = await emptyScenario('full-thrust');
    const market = scenario.armoury.market!({ houseRules: true });
    const random = seededRandom(5);
    const fleets = market.wares.map((ware) => market.random(400, random, ware));
    const listed = meanPrices(
      fleets.map((fleet) => market.bill(fleet)),
      'points',
    );
    const prices = Object.fromEntries(Object.keys(listed).map((id, index) => [id, 1 + (index % 7)]));
    const repriced = scenario.vary({ prices }).armoury.market!({ houseRules: true });
    for (const fleet of fleets) {
      for (const { id, quantity, points } of repriced.bill(fleet).filter((charge) => charge.quantity > 0))
        expect(points / quantity, id).toBeCloseTo(prices[id], 6);
    }
  });

  it.each(['random', 'ordinary'])('draws %s fleets within the budget, whose ordnance has a firecon', async (kind) => {
    const scenario = await emptyScenario('full-thrust');
    const market = scenario.armoury.market!({ houseRules: true });
    const random = seededRandom(6);
    const blind = { mass: 20, hull: 6, thrust: 2, firecons: 0, systems: [{ type: 'salvo-rack' }] };
    expect(scenario.vary({ designs: { blind } }).warnings.join()).toMatch(/no firecon/);
    for (const ware of market.wares) {
      const drawn = market[kind](600, random, ware);
      expect(market.points(drawn), ware).toBeLessThanOrEqual(600);
      const { warnings } = scenario.vary({ designs: drawn.designs });
      expect(warnings.join(), ware).not.toMatch(/no firecon/);
    }
  });

  it('fights no fleet whose prices a refit has multiplied', async () => {
    const scenario = await emptyScenario('full-thrust');
    const threads = localPool(1);
    const plans: string[] = [];
    const fight: Pool['fight'] = (batch) =>
      plans.push(JSON.stringify(batch.plans)) > 150 ? Promise.reject(new Error('Enough.')) : threads.fight(batch);
    const fitting = pricelist(scenario, { houseRules: true, points: 300, pool: { ...threads, fight } });
    await expect(fitting.finally(() => threads.close())).rejects.toThrow('Enough.');
    const market = scenario.armoury.market!({ require: ['miniaturization'] });
    const refitted = market.random(300, seededRandom(1));
    expect(JSON.stringify(market.setup(refitted, refitted).plan)).toMatch(/miniaturiz/);
    expect(plans.join()).not.toMatch(/miniaturiz|maximaliz/);
  });

  it('says so when a game cannot build fleets, or the effort is out of range', async () => {
    await expect(pricelist(await emptyScenario('nanofleet'))).rejects.toThrow(/cannot build fleets of its own/);
    await expect(pricelist(await emptyScenario('full-thrust'), { effort: 0 })).rejects.toThrow(/--effort must be/);
  });
});
