/** Whole designs and fleets. The same ships under another price tag have a known worth: that of the originals. */
import { afterAll, describe, expect, it } from 'vitest';
import { ContextMeasurement } from '../../../src/analysis/price/context.js';
import { measureExperts } from '../../../src/analysis/price/experts.js';
import { wholeTrialOf } from '../../../src/analysis/price/request.js';
import { wholeSummary } from '../../../src/analysis/price/whole-summary.js';
import { priceDesign, priceFleet } from '../../../src/analysis/price/whole.js';
import { worthOf } from '../../../src/analysis/price/worth.js';
import { Outcome } from '../../../src/core/tally.js';
import { localPool } from '../../../src/node/threads.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { scratchFolders, shakedown } from '../../cli/command.js';

// By the construction rules: mass 20, 6 boxes at 2, a drive of mass 4 at 2 and a firecon at 4 are 44, and then the guns.
const [CUTTER, DEAR_CUTTER] = [44 + 3 * 6, 44 + 3 * 16];
// Mass 50, 15 boxes, a drive of mass 10 and two firecons are 108.
const [CRUISER, DEAR_CRUISER] = [108 + 9 * 6, 108 + 9 * 16];
const BANDS = 'mass: 2, arcs: 3, bands: [{ to: 12, dice: 2 }, { to: 24, dice: 1 }]';
const scenario = await parseScenario(`game: full-thrust
weapons: { gun: { cost: 6, ${BANDS} }, dear-gun: { cost: 16, ${BANDS} } }
designs:
  cutter: { mass: 20, hull: 6, thrust: 4, systems: [{ type: gun, count: 3 }] }
  dear-cutter: { mass: 20, hull: 6, thrust: 4, systems: [{ type: dear-gun, count: 3 }] }
  cruiser: { mass: 50, hull: 15, thrust: 4, firecons: 2, systems: [{ type: gun, count: 9 }] }
  dear-cruiser: { mass: 50, hull: 15, thrust: 4, firecons: 2, systems: [{ type: dear-gun, count: 9 }] }
  hulk: { mass: 20, hull: 6, thrust: 4 }
fleets:
  cutters: { ships: { cutter: 6 } }
  pair: { ships: { cutter: 2 } }
  mixed: { ships: { cruiser: 2, cutter: 4 } }
  dear: { ships: { dear-cruiser: 2, dear-cutter: 4 } }
  rollers: { doctrine: broadside, house-rules: [rolling], ships: { cruiser: { count: 1, doctrine: stand-off }, cutter: 3 } }
`);
const pool = localPool(1);
afterAll(() => pool.close());
const contextsOf = (kind, name, opponents?) => wholeTrialOf(scenario, { kind, name, opponents }).contexts(1);
const planOf = ({ withRule, enemyDoctrines }, ships) =>
  withRule.plan({ ships, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: enemyDoctrines[0] });

describe('the worth of a whole', () => {
  it('finds an overpriced design to be worth what its twin costs', async () => {
    const result = await priceDesign(scenario, 'Dear Cutter', { pool, opponents: ['cutters'], fights: 800 });
    expect(result).toMatchObject({ name: 'dear-cutter', listed: DEAR_CUTTER, status: 'red', confirmed: null });
    expect(Math.abs(result.fair.estimate / CUTTER - 1)).toBeLessThan(0.04);
    expect(result.multiplier.estimate).toBeCloseTo(result.fair.estimate / DEAR_CUTTER, 9);
    expect(result.best.coarse).toBe(false);
    expect(result.summary).toMatch(/^List it at 6\d \(you have 92\)\./);
  });

  it('finds the multiplier that takes an overpriced fleet back to its twin', async () => {
    const result = await priceFleet(scenario, 'dear', { pool, opponents: ['mixed'], fights: 800 });
    expect(result.listed).toBe(2 * DEAR_CRUISER + 4 * DEAR_CUTTER);
    expect(Math.abs(result.fair.estimate / (2 * CRUISER + 4 * CUTTER) - 1)).toBeLessThan(0.04);
    expect(Math.abs(result.best.evenPoints / result.listed - 1)).toBeLessThan(0.04);
    expect(result.summary).toMatch(/^Multiply its costs by 0\.6\d/);
  });

  it('does best against the opponent that overpays', async () => {
    const { best, worst } = await priceFleet(scenario, 'mixed', { pool, opponents: ['mixed', 'dear'], fights: 400 });
    expect([best.name, worst.name]).toEqual(['dear', 'mixed']);
    expect(worst.multiplier.low).toBeLessThan(1);
    expect(worst.multiplier.high).toBeGreaterThan(1);
  });

  it('advises no price for a ship that can win no fight', async () => {
    const result = await priceDesign(scenario, 'hulk', { pool, opponents: ['pair'], fights: 200 });
    expect(result.bound).toBe('at-most');
    expect(result.summary).not.toMatch(/List it|Keep it/);
  });

  it('reports the experts’ own figures under their skill, and says when they are too few', async () => {
    const result = await priceDesign(scenario, 'cutter', { pool, opponents: ['pair'], skill: 'expert', fights: 24 });
    expect(result).toMatchObject({ skill: ['expert', 'expert'], fights: 24, enoughFights: false, status: 'blue' });
    expect(result.bySkill.expert!.fair).toEqual(result.fair);
    expect(result.bySkill.regular!.fights).toBeGreaterThan(24);
    expect(result.summary).toMatch(/^Too few fights.*pair takes only a few ships/);

    const found = (at) => ({ ...result.bySkill.regular, multiplier: { estimate: at, low: at - 0.1, high: at + 0.1 } });
    const said = (regular, expert) =>
      wholeSummary({
        ...result,
        confirmed: true,
        bySkill: { regular: found(regular), expert: { ...found(expert), status: 'red' } },
      } as never).join(' ');
    expect(said(1.3, 1.35)).toContain('Confirmed: regulars find a multiplier of 1.30');
    expect(said(1.3, 1.8)).toContain('depends on how well it is flown');
  });
});

describe('the trial of a whole', () => {
  it('sets a fleet against both sizes of each navy, and a design against one', () => {
    const names = (kind, name) => contextsOf(kind, name).map(({ opponent }) => opponent);
    expect(names('fleet', 'mixed')).toEqual(
      ['nac', 'nsl', 'fse', 'esu'].flatMap((navy) => [`${navy}-1500`, `${navy}-3000`]),
    );
    expect(names('design', 'cutter')).toEqual(['nac-1500', 'nsl-1500', 'fse-1500', 'esu-1500']);
    expect(names('design', 'victoria')).toEqual(['nac-3000', 'nsl-3000', 'fse-3000', 'esu-3000']);
  });

  it('makes an opponent that is one design up to a fleet', () => {
    expect(contextsOf('design', 'cruiser', ['cutter'])).toMatchObject([
      { opponent: '24 × cutter', enemyPoints: 24 * CUTTER },
    ]);
  });

  it('keeps a fleet’s proportions, doctrines and house rules', () => {
    const [own] = planOf(contextsOf('fleet', 'rollers')[0], 17).sides;
    expect(own).toMatchObject({ doctrine: 'broadside', policies: { rolling: 'auto' } });
    expect(own.ships).toMatchObject([{ count: 3, doctrine: 'stand-off' }, { count: 9 }]);
  });

  it('counts a size by the points that are really fielded, which rise with every step', () => {
    const [context] = contextsOf('fleet', 'mixed');
    let last = 0;
    for (let size = 1; size <= 60; size++) {
      const spent = planOf(context, size).sides[0].ships.reduce(
        (sum, { design, count }) => sum + count * design.points,
        0,
      );
      expect(context.withRule.fleet(context.withRule.fielded!(size)).points).toBeCloseTo(spent, 6);
      expect(spent).toBeGreaterThan(last);
      last = spent;
    }
  });

  it('reads an even fight off the sizes that are fielded, with either skill', async () => {
    // A made-up game in which 10 ships are even with 1,000 points, and each size is fielded 0.9 of a ship short.
    const fielded = (ships) => ships - 0.9;
    const fleet = (ships) => ({ points: 80 * ships, mounts: ships });
    const withRule = { fielded, fleet, plan: ({ ships }) => ({ size: fielded(ships) }) };
    const control = { evenAt: 1, fleet: () => ({ points: 1000, mounts: 0 }) };
    const context = { host: 'a', opponent: 'b', wholeFleet: true, withRule, control };
    const prepared = { context, most: 50, matchups: [10.5, 1].map((ships) => ({ ships, enemies: 1 })) } as never;
    const trial = { listed: 80, uses: () => 1 } as never;
    const runner = {
      async extend(_, { plans }, fights) {
        const arms = plans.map(({ size }) => {
          const outcomes = [0, 0, 0, 0];
          outcomes[Outcome.FirstWins] = fights / (1 + (10 / size) ** 12);
          return { fights, outcomes };
        });
        return { arms, products: plans.map(() => plans.map(() => 0)) };
      },
    } as never;
    const regulars = [await new ContextMeasurement(runner, trial, prepared, 'test').sample(1, 1000)];
    const goal = { seed: 1, cap: 2000, edge: () => 0, worthMore: () => true };
    const experts = (await measureExperts(runner, trial, [prepared], goal)).samples;
    for (const samples of [regulars, experts]) expect(worthOf(samples, 80).fair!.estimate).toBeCloseTo(100, 0);
  });
});

describe('refusals', () => {
  it('names what is wrong with a request', async () => {
    await expect(priceFleet(scenario, 'cutter')).rejects.toThrow('It is a design, not a fleet. Use --design.');
    await expect(priceDesign(scenario, 'cuter')).rejects.toThrow('Did you mean "cutter"?');
    await expect(priceFleet(scenario, 'mixed', { opponents: ['nsl-150'] })).rejects.toThrow('Did you mean "nsl-1500"?');
  });

  it.each(['interceptor', 'krazy-ivan', 'nanofleet'])('says that %s cannot', async (game) => {
    await expect(priceFleet(await parseScenario(`game: ${game}`), 'any')).rejects.toThrow('cannot price a whole fleet');
  });

  const folder = scratchFolders();
  it.each([
    ['price', 'Say what to price'],
    ['price pds --fleet nsl-1500', 'one thing at a time'],
    ['price --design victoria --host furious', '--host is for the price of a rule'],
  ])('refuses "%s"', async (line, words) => {
    expect(await shakedown(folder(), line)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
