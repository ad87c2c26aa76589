import { afterAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { expertVerdict } from '../../../src/analysis/optimise/examine.js';
import { seededRandom } from '../../../src/core/random.js';
import { emptyScenario, localPool, optimise, parseScenario, runScenario, testClaims } from '../../../src/index.js';
import { withMemory } from '../../../src/run/remember.js';
import { decoyScenario, onlyDecoys } from '../../bench/decoys.js';

const threads = localPool(1);
const pool = withMemory(threads);
afterAll(() => threads.close());

describe('a gun with four times its fair dice, among fair ones', async () => {
  const scenario = await parseScenario(decoyScenario('gun-c'), 'decoys.yaml');
  const options = { ...onlyDecoys(scenario), effort: 0.02, fights: 200 };
  const searched = optimise(scenario, { ...options, pool });

  it('is found, and named as the cause', async () => {
    const { fleets, points } = await searched;
    expect(fleets[0]).toMatchObject({ name: 'best', cause: 'gun-c' });
    expect(fleets[0].score.low).toBeGreaterThan(0.8);
    expect(fleets[0].points).toBeLessThanOrEqual(points);
  });

  it('is written as a scenario that runs alone, and scores as was claimed', async () => {
    const { yaml, score, fleets } = await searched;
    const alone = await parseScenario(yaml, 'best.yaml');
    expect(alone.armoury.fleets.get('best')!.points).toBe(fleets[0].points);
    const [{ sides, fights }] = (await runScenario(alone, { fights: 400, seed: 99, pool })).engagements;
    expect(0.5 + (sides[0].wins - sides[1].wins) / fights / 2).toBeGreaterThanOrEqual(score.low);
    expect(parse(yaml).copies).toEqual(['designs', 'weapons']);
  });

  it('gives the same bytes when batches finish in another order', async () => {
    let sent = 0;
    const fight = async (batch) => {
      await new Promise((resolve) => setTimeout(resolve, sent++ % 3));
      return pool.fight(batch);
    };
    const again = await optimise(scenario, { ...options, pool: { workers: 5, fight, close: async () => {} } });
    expect(JSON.stringify(again)).toBe(JSON.stringify(await searched));
  });

  it('fails a claim that no exploit is found, in the words of a search', async () => {
    const search = JSON.stringify({ points: options.points, ban: options.ban, effort: options.effort });
    const claim = `claims:
  - { id: safe, says: No exploit, measure: { best-fleet: ${search} }, expect: { at-most: 65% }, fights: 200 }`;
    const { claims } = await testClaims(await parseScenario(decoyScenario('gun-c') + claim, 'gate.yaml'), { pool });
    expect(claims[0].verdict).toBe('fails');
    expect(JSON.stringify(claims[0])).toMatch(/gun-c.*A search is no proof/);
  });
});

describe('limits', async () => {
  const scenario = await emptyScenario('full-thrust');
  const published = new Map(scenario.armoury.records!().map((record) => [record.name, record]));

  /** Each line of fleets that are drawn and then varied, with its design as a scenario would write it. */
  function* fleetsWithin(limits) {
    const market = scenario.armoury.market!(limits);
    const random = seededRandom(3);
    for (let draws = 0; draws < 8; draws++) {
      let candidate = market.random(800, random);
      for (let steps = 0; steps < 4; steps++, candidate = market.vary(candidate, 800, random)) {
        expect(market.points(candidate)).toBeLessThanOrEqual(800);
        const lines = Object.entries(candidate.fleet.ships).map(([name, { count }]) => ({
          ...{ name, count },
          design: candidate.designs[name] ?? published.get(name),
        }));
        yield { lines, held: new Map(market.parts(candidate).map(({ id, count }) => [id, count])) };
      }
    }
  }

  it('keeps to one navy’s published ships', () => {
    for (const { lines } of fleetsWithin({ published: true, faction: 'nsl' }))
      expect(lines.map(({ name }) => published.get(name)?.navy)).toEqual(lines.map(() => 'nsl'));
  });

  it('keeps to bans, requirements, numbers and masses', () => {
    const limits = {
      ban: ['missile'],
      require: ['pulse-torpedo'],
      most: { pds: 4, ship: 6 },
      leastMass: 30,
      mostMass: 90,
    };
    for (const { lines, held } of fleetsWithin(limits)) {
      expect([held.has('missile'), held.has('pulse-torpedo')]).toEqual([false, true]);
      expect([(held.get('pds') ?? 0) <= 4, held.get('ship') <= 6]).toEqual([true, true]);
      expect(lines.filter(({ design }) => !(design.mass >= 30 && design.mass <= 90))).toEqual([]);
    }
  });

  it.each([
    [{ ban: ['misile'] }, /--ban: There is no .*"misile".*"missile"/],
    [{ ban: ['pds'], require: ['pds'] }, /must have "pds", and may have none/],
    [{ leastMass: 90, mostMass: 20 }, /at least 90 and at most 20/],
    [{ points: 100, leastMass: 300 }, /No fleet of 100 points was found within the limits/],
    [{ published: true, faction: 'nsl', require: ['k-gun'] }, /--require: No fleet .* has "k-gun"/],
    [{ against: 'nsl-150' }, /--against: There is no fleet "nsl-150"/],
    [{ skill: 'expert' }, /Experts are too slow/],
  ])('refuses %j before any fight', async (limits, message) => {
    const idle = { workers: 1, fight: () => Promise.reject(new Error('It fought.')), close: async () => {} };
    await expect(optimise(scenario, { ...limits, pool: idle })).rejects.toThrow(message);
  });

  it('says so when a game cannot make up fleets', async () => {
    await expect(optimise(await emptyScenario('krazy-ivan'))).rejects.toThrow(/cannot be searched/);
  });
});

it.each([
  [[0.9, 1], [0.8, 0.95], 'holds'],
  [[0.9, 1], [0.55, 0.8], 'weaker'],
  [[0.9, 1], [0.1, 0.5], 'fools-regulars'],
  [[0.4, 0.6], [0.1, 0.4], 'agrees'],
  [[0.6, 0.7], [0.3, 0.9], 'unsettled'],
])('scores of %j with regulars and %j with experts are "%s"', (usual, experts, verdict) => {
  const between = ([low, high]) => ({ estimate: (low + high) / 2, low, high });
  expect(expertVerdict(between(usual), between(experts))).toBe(verdict);
});
