import { expect, test } from 'vitest';
import { runScenario } from '../../src/analysis/run.js';
import { streamOf } from '../../src/run/stream.js';
import { InputError } from '../../src/core/input-error.js';
import type { Scenario } from '../../src/scenario/scenario.js';
import { toyEngine, toyPlan, toyPool } from '../run/toy.js';

const PLANS = { third: toyPlan(5, 2), again: toyPlan(5, 2), never: toyPlan(7, 2) };
const scenario = {
  file: 'toy.yaml',
  game: { id: 'toy' },
  title: 'Toy',
  seed: 1,
  fights: 30_000,
  engagements: Object.keys(PLANS).map((name) => ({ name, sides: ['red', 'blue'] })),
  armoury: {
    fleets: new Map(Object.entries({ red: { points: 90 }, blue: { points: 30 } })),
    setups: new Map(Object.entries(PLANS).map(([name, plan]) => [name, { plan, conditions: '', standIns: [] }])),
  },
  written: {},
} as unknown as Scenario;

const run = async (options: object) => (await runScenario(scenario, { pool: toyPool(2), ...options })).engagements;

test('figures agree with the exact ones of a single die', async () => {
  const [{ sides, length, shipTurns, fights, replays }] = await run({});
  const [red, blue] = sides;
  const exact = [
    [red.winRate, 1 / 3, Math.sqrt(2 / 9)],
    [blue.winRate, 2 / 3, Math.sqrt(2 / 9)],
    [red.pointsLost, 60, 90 * Math.sqrt(2 / 9)],
    [blue.pointsLost, 10, 30 * Math.sqrt(2 / 9)],
    [length.mean, 3.5, Math.sqrt(35 / 12)],
  ] as const;
  for (const [{ estimate, low, high }, mean, deviation] of exact) {
    const error = deviation / Math.sqrt(fights);
    expect(Math.abs(estimate - mean)).toBeLessThan(4 * error);
    expect((high - low) / error / 2).toBeCloseTo(1.96, 1);
  }
  expect(length.fights[5] + length.fights[6]).toBe(red.wins);
  expect([3, 4]).toContain(length.median);
  expect(red.damage).toMatchObject([
    { weapon: 'die', perFight: shipTurns / 2 / fights },
    { weapon: 'pebble', perFight: 1 },
  ]);
  // The loser loses all, and the winner nothing.
  expect(red.lossesByOutcome).toMatchObject([
    { outcome: 'win', fights: red.wins, pointsLost: { estimate: 0 } },
    { outcome: 'loss', fights: blue.wins, pointsLost: { estimate: 90 } },
  ]);
  expect(blue.lossesByOutcome).toMatchObject([
    { outcome: 'win', fights: blue.wins, pointsLost: { estimate: 0 } },
    { outcome: 'loss', fights: red.wins, pointsLost: { estimate: 30 } },
  ]);
  expect(blue.uses).toEqual([{ rule: 'duck', total: 60_000, perFight: 2 }]);

  const replay = (fight: number) => toyEngine.replay(PLANS.third, { seed: 1, stream: streamOf('third'), fight });
  expect(length.fights[replay(replays.typical).turns]).toBe(Math.max(...length.fights.slice(1, 5)));
  expect(replay(replays.extreme).lost).toEqual([0, 1]);
});

test('an engagement has its own dice, and the same ones when fought alone', async () => {
  const [third, again] = await run({});
  expect(again.length.fights).not.toEqual(third.length.fights);
  expect(await run({ only: ['again'] })).toEqual([again]);
  expect(await run({ only: ['again'], seed: 0 })).not.toEqual([again]);
});

test("precision stops sooner when the fight is one-sided, and is not held to the file's fights", async () => {
  const [third, , never] = await run({ precision: 0.004 });
  expect(third.fights).toBeGreaterThan(scenario.fights);
  expect(never.fights).toBeLessThan(third.fights / 10);
  for (const { sides, precision } of [third, never]) {
    expect(precision).toEqual({ asked: 0.004, reached: true });
    for (const { winRate } of sides) expect(winRate.high - winRate.low).toBeLessThanOrEqual(0.008);
  }
});

test('at the cap it says that the precision was not reached', async () => {
  const [{ fights, precision }] = await run({ precision: 0.001, fights: 2001 });
  expect([fights, precision?.reached]).toEqual([2001, false]);
});

test.each([
  { fights: 0 },
  { fights: 1.5 },
  { fights: '10' },
  { seed: -1 },
  { seed: 2 ** 53 },
  { workers: 0 },
  { precision: 0.5 },
  { precision: NaN },
  { only: ['thrid'] },
])('%o is bad input', async (options) => {
  await expect(run(options)).rejects.toThrow(InputError);
});
