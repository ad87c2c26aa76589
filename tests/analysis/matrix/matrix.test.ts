import { expect, test, vi } from 'vitest';
import { findCycles } from '../../../src/analysis/matrix/cycles.js';
import { matrix } from '../../../src/analysis/matrix/index.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { poolOf } from '../sweep/tug.js';

vi.mock('../../../src/games/registry.js', async () => (await import('../sweep/tug.js')).registry);

const tug = (fleets: string, rest = '') =>
  parseScenario(`
game: tug
designs: { a: { might: 10, cost: 10 }, b: { might: 26, cost: 13 }, c: { might: 68, cost: 17 }, dud: { might: 0, cost: 10 } }
fleets: { ${fleets} }
${rest}`);
const LADDER = 'a: { ships: { a: 1 } }, b: { ships: { b: 2 } }, c: { ships: { c: 1 } }';

test('fleets that pull 1, 2 and 4 a point are rated log 2 apart, within their intervals', async () => {
  const scenario = await tug(LADDER);
  const step = 400 * Math.log10(2);
  let covered = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { fleets, points, cycles } = await matrix(scenario, { pool: poolOf(), seed, fights: 1000, points: 104 });
    expect(fleets.map(({ fleet, worst }) => fleet + worst.opponent)).toEqual(['cb', 'bc', 'ac']);
    expect([points, cycles]).toEqual([104, []]);
    covered += fleets.filter(
      ({ rating }, rank) => rating.low < step * (1 - rank) && step * (1 - rank) < rating.high,
    ).length;
  }
  expect(covered / 120).toBeGreaterThanOrEqual(0.9);
}, 30_000);

test('rock, paper and scissors make a cycle', async () => {
  const hands = ['rock', 'paper', 'scissors'].map((hand) => `${hand}: { ships: { a: 7 }, hand: ${hand} }`);
  const result = await matrix(await tug(hands.join()), { pool: poolOf() });
  expect(result.cycles).toEqual([['paper', 'rock', 'scissors']]);
  expect(result.standIns).toHaveLength(1);
});

test('the better end of the table helps no fleet, and noise makes no cycle', async () => {
  const twins = [...'pqrst'].map((name) => `${name}: { ships: { a: 7 } }`);
  const scenario = await tug(twins.join(), 'engagements: [{ name: gale, sides: [p, q], wind: 9, calm: 0.3 }]');
  const { matchups, cycles, summary } = await matrix(scenario, { pool: poolOf() });
  expect([cycles, matchups.filter(({ ahead }) => ahead !== null)]).toEqual([[], []]);
  expect(summary.join()).toMatch(/top ratings are too close.*no winner/);
});

test('a clean sweep has a finite rating, whatever the workers', async () => {
  const scenario = await tug('a: { ships: { a: 7 } }, dud: { ships: { dud: 7 } }');
  const result = await matrix(scenario, { pool: poolOf(4) });
  // Odds of 199 to 1, shared between the two.
  expect(result.fleets[0].rating.estimate).toBeCloseTo(200 * Math.log10(199), 5);
  expect(result.fleets[0].rating.high).toBeLessThan(1000);
  expect(JSON.stringify(await matrix(scenario, { pool: poolOf(1) }))).toBe(JSON.stringify(result));
});

test('a ring with no triangle in it is found', () => {
  expect(findCycles([[1], [2], [3], [0], [0]])).toEqual([[0, 1, 2, 3]]);
});

test('one fleet, or a budget of nothing, is refused', async () => {
  await expect(matrix(await tug('a: { ships: { a: 1 } }'))).rejects.toThrow(/2 to 24 fleets/);
  await expect(matrix(await tug(LADDER), { points: 0 })).rejects.toThrow(/--points/);
});

test('fleets fight at the budget asked for, and a coarse one is named', async () => {
  const scenario = await tug('small: { ships: { a: 1 } }, mixed: { ships: { c: 1, b: 1 } }');
  const run = (points?: number) => matrix(scenario, { pool: poolOf(), fights: 20, points });
  expect(await run()).toMatchObject({ points: 30, scale: 1 });
  const { points, scale, summary } = await run(14);
  expect([points, scale]).toEqual([14, 1]);
  expect(summary).toContain(
    'Whole ships make this budget coarse for small: it fields 10 points in 60% of fights, and 20 in the rest.',
  );
  expect(summary).toContain('This budget leaves c out of mixed.');
  expect((await run(305)).summary.join()).not.toMatch(/coarse|leaves/);
  await expect(run(12)).rejects.toThrow('buys no ship of fleet "mixed". It needs at least 13.');
});

test('a fleet that wins every fight has the top rating, though the next wins all its others', async () => {
  const scenario = await parseScenario(`
game: tug
designs: { giant: { might: 999, cost: 1 }, weak: { might: 0.01, cost: 1 }, dud: { might: 0, cost: 1 } }
fleets: { top: { ships: { giant: 9 } }, next: { ships: { weak: 9 } }, last: { ships: { dud: 9 } } }`);
  const { summary, fleets } = await matrix(scenario, { pool: poolOf(), fights: 60 });
  expect(summary[0]).toMatch(/^At 9 points, top has the top rating/);
  expect(fleets[0].rating.low).toBeGreaterThan(fleets[1].rating.high);
});

test('of equal fleets, one is seldom given the top rating', async () => {
  const scenario = await tug([...'pqrs'].map((name) => `${name}: { ships: { a: 7 } }`).join());
  let called = 0;
  for (let seed = 0; seed < 60; seed++) {
    const { summary } = await matrix(scenario, { pool: poolOf(), seed, fights: 100 });
    called += Number(!summary[0].includes('too close'));
  }
  expect(called).toBeLessThanOrEqual(3);
}, 30_000);
