import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../src/analysis/replay.js';
import { sideNames } from '../../src/analysis/side-names.js';
import { sum } from '../../src/core/sum.js';
import { loadEngine } from '../../src/games/registry.js';
import { streamOf } from '../../src/run/stream.js';
import { loadScenario, parseScenario } from '../../src/scenario/load.js';

/** The only damage that is no one ship's: what lingers, and what a side does to itself. */
const NOBODYS = /^enemy’s own |nannite/i;

/** Checks a replay against the tally of the same fight, fought in bulk. */
async function checked(scenario, engagement: string, fight: number, lingers = false) {
  const result = await replay(scenario, { engagement, fight });
  const { plan } = scenario.armoury.setups.get(engagement);
  const batch = { plans: [plan], seed: scenario.seed, stream: streamOf(engagement), first: fight, count: 1 };
  const { counters } = (await loadEngine(result.game)).fight(batch).arms[0];
  for (const side of [0, 1]) {
    const tallied = (kind) => counters.filter((counter) => counter.kind === kind && counter.side === side);
    const [own, enemy] = [side, 1 - side].map((one) => result.roster.filter((ship) => ship.side === one));
    const landed = result.shots.filter(({ targetSide }) => targetSide !== side);
    for (const { name, total } of tallied('damage'))
      expect(sum(landed.filter(({ weapon }) => weapon === name).map(({ damage }) => damage)), name).toBe(total);
    const total = sum(tallied('damage').map(({ total }) => total));
    const others = landed.filter((shot) => shot.side !== side && shot.damage > 0);
    expect(result.sides[side].damage).toBe(total);
    expect(sum(enemy.map(({ taken }) => taken))).toBe(total);
    expect(sum(own.map(({ dealt }) => dealt)) + sum(others.map(({ damage }) => damage))).toBe(total);
    if (!lingers) for (const { weapon } of others) expect(weapon).toMatch(NOBODYS);
    expect(own).toHaveLength(sum(tallied('survivors').map(({ fielded }) => fielded)));
    // A ship that withdraws is out of the fight, and yet survives it.
    const survivors = sum(tallied('survivors').map(({ total }) => total));
    expect(own.filter(({ out }) => out === null).length).toBeLessThanOrEqual(survivors);
    expect(own.filter(({ out, fate }) => out === null || fate !== null).length).toBeGreaterThanOrEqual(survivors);
    for (const { name, label } of own)
      expect([' ', '/'].map((gap) => sideNames(result)[side] + gap + label)).toContain(name);
  }
  expect(new Set(result.roster.map(({ name }) => name)).size).toBe(result.roster.length);
  return result;
}

test.each([
  'full-thrust/mirror',
  'full-thrust/vector',
  'full-thrust/planetary-defence',
  'interceptor/mirror',
  'interceptor/skirmish',
  'nanofleet/mirror',
  'nanofleet/companies',
  'krazy-ivan/mirror',
  'krazy-ivan/torpedoes',
])(
  'in %s the roster agrees with the tallies, and losses are marked',
  async (file) => {
    const scenario = await loadScenario(`scenarios/${file}.yaml`);
    let lost = 0;
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...scenario.armoury.setups.keys()), fc.nat(1e6), async (engagement, fight) => {
        const { marks } = await checked(scenario, engagement, fight + 1);
        lost += marks.filter(({ strength }) => strength === 0).length;
      }),
      { seed: 18, numRuns: 6 },
    );
    expect(lost).toBeGreaterThan(0);
  },
  60_000,
);

test.each(['rules', 'cookbook'])(
  'every example in %s gives its damage to the ship that dealt it',
  async (folder) => {
    for (const file of readdirSync(`scenarios/full-thrust/${folder}`).filter((name) => name.endsWith('.yaml'))) {
      const scenario = await loadScenario(`scenarios/full-thrust/${folder}/${file}`);
      const [engagement] = scenario.armoury.setups.keys();
      if (engagement !== undefined) await checked(scenario, engagement, 1, folder === 'cookbook');
    }
  },
  60_000,
);

test('a ship is credited with the fire that the log gives it, and namesakes are told apart', async () => {
  const scenario = await parseScenario(`game: full-thrust
designs:
  scout: { extends: furious }
  scout 1: { extends: furious }
fleets: { guns: { ships: { scout: 2, scout 1: 1 } } }
engagements: [{ name: twins, sides: [guns, guns], movement: none, range: 9 }]
`);
  const { lines, roster } = await checked(scenario, 'twins', 1);
  const logged = new Map<string, number>();
  let firer = '';
  for (const { text } of lines) {
    firer = /^(.*) fires at /.exec(text)?.[1] ?? firer;
    logged.set(firer, (logged.get(firer) ?? 0) + Number(/ does (\d+) damage/.exec(text)?.[1] ?? 0));
  }
  expect(roster.map(({ dealt }) => dealt)).toEqual(roster.map(({ name }) => logged.get(name) ?? 0));
  expect(roster.slice(0, 4).map(({ name }) => name)).toEqual([
    'guns (side 1)/scout 1',
    'guns (side 1)/scout 2',
    'guns (side 1)/scout 1′',
    'guns (side 2)/scout 1',
  ]);
});
