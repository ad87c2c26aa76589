/** Replayed one by one, the fights that were counted must give the wins that were counted. */
import { expect, test } from 'vitest';
import { replayStaged } from '../../src/analysis/replay.js';
import { cellScenario } from '../../src/analysis/sweep/index.js';
import { platform } from '../../src/core/platform.js';
import { parseScenario, priceDesign, replay, sweep } from '../../src/index.js';
import { lineUpOf, noting } from '../../src/web/worker/mixture.js';

const scenario = await parseScenario(`game: full-thrust
fleets: { one: { ships: { furious: 1 } }, few: { ships: { huron: 1 } } }
engagements: [{ name: duel, sides: [one, few] }]
`);
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test('a sweep at equal points', async () => {
  const [shares, skill, pool] = [new Map(), 'novice', platform().startPool(1)];
  const options = { vary: ['range=12,30'], equalPoints: true, fights: 16, skill, pool: noting(pool, shares) };
  const result = await sweep(scenario, options).finally(() => pool.close());
  for (const { values, result: bout } of result.cells) {
    const cell = cellScenario(scenario, result, values);
    const fights = await Promise.all(
      numbers(16).map((fight) => replay(lineUpOf(cell, shares, fight, skill), { fight, skill })),
    );
    // A Furious at 219 buys one Huron at 167, or two.
    expect(new Set(fights.map(({ sides }) => sides[1].points))).toEqual(new Set([167, 334]));
    const wins = [0, 1].map((side) => fights.filter(({ winner }) => winner === side).length);
    expect(wins).toEqual(bout.sides.map((side) => side.wins));
  }
});

test('the price of a whole ship', async () => {
  const counted = [];
  const onCounted = (found) => counted.push(...found);
  const { seed } = await priceDesign(scenario, 'huron', { opponents: ['one'], fights: 20, workers: 1, onCounted });
  expect(counted.length).toBeGreaterThan(0);
  for (const series of counted) {
    const staged = { ...series, conditions: '', standIns: [] };
    const fights = await Promise.all(numbers(series.fights).map((n) => replayStaged(scenario, staged, seed, n)));
    expect(fights.filter(({ winner }) => winner === 0)).toHaveLength(series.wins);
  }
});
