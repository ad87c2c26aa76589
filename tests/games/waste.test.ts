/** Damage that told, waste, survivors and losses by outcome, in every game. */
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { runScenario } from '../../src/analysis/run.js';
import { runText } from '../../src/cli/views/run.js';
import { counters } from '../../src/core/engine.js';
import { Fate, listHit, shareOut, wasted } from '../../src/core/waste.js';
import { hit, settle } from '../../src/games/interceptor/resolver/damage.js';
import { Face, Kind, Ship, state, Weapon } from '../../src/games/interceptor/resolver/state.js';
import { armours, assign, assigned } from '../../src/games/nanofleet/resolver/assignment.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { reportCsvs } from '../../src/report/csv.js';
import { traceShot } from '../../src/core/trace.js';
import { localPool } from '../../src/node/threads.js';
import { loadScenario } from '../../src/scenario/load.js';
import * as fullThrust from './full-thrust/table.js';
import * as interceptor from './interceptor/table.js';
import * as krazyIvan from './krazy-ivan/table.js';

const pool = localPool(1);
afterAll(() => pool.close());

it('shares waste in proportion, to the last part of a point, however long the list', () => {
  const hits = fc.array(fc.tuple(fc.nat(3), fc.nat(60)), { minLength: 1, maxLength: 60, size: 'max' });
  const property = fc.property(hits, fc.nat(100), (list, percent) => {
    wasted.fill(0, 0, 4);
    const end = list.reduce((at, [weapon, damage]) => listHit(0, at, weapon, damage), 0);
    const dealt = [0, 1, 2, 3].map((weapon) => list.reduce((sum, hit) => sum + (hit[0] === weapon ? hit[1] : 0), 0));
    const whole = dealt.reduce((a, b) => a + b);
    const part = Math.floor((whole * percent) / 100);
    shareOut(0, end, part, whole, Fate.Wasted);
    expect(wasted[0] + wasted[1] + wasted[2] + wasted[3]).toBe(part);
    dealt.forEach((damage, weapon) => expect(wasted[weapon]).toBeCloseTo((part * damage) / (whole || 1), 1));
  });
  fc.assert(property, { seed: 1 });
});

describe('Full Thrust', () => {
  const sure = (damage) => ({ mass: 1, cost: 3, arcs: 6, damage, bands: [{ to: 24, hit: 1 }] });
  async function run(guns, target = {}, rest = {}) {
    const scenario = await fullThrust.scenarioOf({
      weapons: { sure100: sure(100), sure30: sure(30), sure10: sure(10) },
      designs: {
        gun: { mass: 40, hull: 6, thrust: 2, systems: guns.map((type) => ({ type })) },
        hulk: { mass: 60, hull: 20, thrust: 2, ...target },
      },
      fleets: { gun: { ships: { gun: 1 } }, hulk: { ships: { hulk: 1 } } },
      engagements: [{ name: 'overkill', sides: ['gun', 'hulk'], movement: 'none', range: 6, turns: 1 }],
      ...rest,
    });
    return runScenario(scenario, { fights: 20, pool });
  }
  const dealt = async (...setup: Parameters<typeof run>) => (await run(...setup)).engagements[0].sides[0].damage;

  it('shows 100 on a ship of 20 boxes as 20 that told and 80 wasted', async () => {
    const result = await run(['sure100']);
    const [gun, hulk] = result.engagements[0].sides;
    expect(gun.damage).toEqual([{ weapon: 'sure100', perFight: 100, told: 20, stopped: 0, wasted: 80 }]);
    expect([...gun.survivors, ...hulk.survivors]).toMatchObject([
      { design: 'gun', fielded: 1, left: { estimate: 1 } },
      { design: 'hulk', fielded: 1, left: { estimate: 0 } },
    ]);
    expect(runText(result, 'a.yaml')).toMatch(/Damage that told +Wasted\n +gun +sure100 +20.00 +80.00\n/);
    const files = reportCsvs({ formatVersion: 1, scenarios: [{ file: 'a', title: '', flags: [], run: result }] });
    const text = (file) => files.find(({ name }) => name === file).text;
    expect(text('damage-by-weapon.csv')).toContain('a,overkill,1,gun,sure100,100,20,0,80');
    expect(text('survivors.csv')).toContain('a,overkill,2,hulk,hulk,1,0,0,');
  });

  it.each([false, true])('shares it whatever the order of the guns (simultaneous fire %s)', async (simultaneous) => {
    const guns = ['sure30', 'sure10'];
    for (const order of [guns, guns.toReversed()]) {
      expect(await dealt(order, {}, { rules: { 'simultaneous-fire': simultaneous } })).toMatchObject([
        { weapon: 'sure30', told: 15, wasted: 15 },
        { weapon: 'sure10', told: 5, wasted: 5 },
      ]);
    }
  });

  it('counts armour as told, and what a shield absorbs as stopped', async () => {
    const target = { armour: 4, systems: [{ type: 'damage-shield', boxes: 3 }] };
    expect(await dealt(['sure100'], target)).toMatchObject([{ perFight: 100, told: 24, stopped: 3, wasted: 73 }]);
    expect(await dealt(['sure10'], target)).toMatchObject([{ perFight: 10, told: 7, stopped: 3, wasted: 0 }]);
  });
});

it('wastes an Interceptor’s template off the grid, and internal points after the kill', async () => {
  const { a, b } = await interceptor.table({ b: { armour: 10 } });
  const kind = state[state[a + Ship.Weapons] + Weapon.Kind];
  const [face, counter] = [state[b + Ship.Faces], state[kind + Kind.Counter]];
  state.set([3, 3, 3, 0], (state[kind + Kind.Template] = state.length - 4));
  state[kind + Kind.Damage] = 9;
  state[b + Ship.Structure] = 1;
  counters[counter] = wasted[counter] = 0;
  // On the first column a third of each row misses the grid: 2 armour boxes go, and 4 points are internal.
  interceptor.rolling([1], () => {
    traceShot({ damage: 0 });
    hit(a, kind, 0, b, face);
  });
  expect([counters[counter], state[face + Face.Internal], wasted[counter]]).toEqual([9, 4, 3]);
  interceptor.rolling([1], () => settle(b));
  expect([state[b + Ship.Structure], wasted[counter]]).toEqual([0, 6]);
});

it('wastes what a torpedo does beyond the last point of hull', async () => {
  const fought = async (hull) => {
    const setup = { a: krazyIvan.boat({ 'ap-torpedo': 1 }), b: krazyIvan.boat({}, { hull }) };
    const { counters } = krazyIvan.fightPlan(await krazyIvan.planOf(setup), 200);
    return counters.find(({ kind, side }) => kind === 'damage' && side === 0);
  };
  const [large, small] = [await fought(100), await fought(1)];
  expect(large.wasted).toBe(0);
  expect(small.wasted).toBeGreaterThan(0);
  expect(small.total + small.wasted).toBe(large.total);
});

it('tells in NanoFleet one more than the armour of each who falls', () => {
  // The 9 kills the first. The second takes 3 and then 2, which kills, and the third stands the other 2.
  armours.fill(4);
  expect(assign(Int32Array.of(9, 3, 2, 2), 4, 3)).toBe(2);
  expect([...assigned]).toEqual([10, 2]);
});

it.each(GAME_IDS)('accounts for all damage, ships and losses in %s', async (id) => {
  const scenario = await loadScenario(`scenarios/${id}/mirror.yaml`);
  for (const { sides, fights } of (await runScenario(scenario, { fights: 60, pool })).engagements) {
    for (const { fleet, damage, survivors, lossesByOutcome, pointsLost, wins } of sides) {
      expect(damage.filter(({ told, stopped, wasted }) => !(Math.min(told, stopped, wasted) >= 0))).toEqual([]);
      const listed = scenario.armoury.fleets.get(fleet).ships.map(({ design, count }) => [design, count]);
      expect(survivors.map(({ design, fielded }) => [design, fielded]).sort()).toEqual(listed.sort());
      expect(survivors.filter(({ left, fielded }) => left.estimate > fielded)).toEqual([]);
      const left = survivors.reduce((sum, { left }) => sum + left.estimate, 0);
      expect(Math.round(left * fights)).toBeGreaterThanOrEqual(wins);
      const lost = lossesByOutcome.reduce((sum, part) => sum + part.fights * part.pointsLost.estimate, 0);
      expect(lost / fights).toBeCloseTo(pointsLost.estimate, 4);
    }
  }
});
