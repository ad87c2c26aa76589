import { sum } from 'simple-statistics';
import { expect, test } from 'vitest';
import type { CountedFights } from '../../../src/analysis/price/counted.js';
import { price } from '../../../src/analysis/price/index.js';
import { replayStaged } from '../../../src/analysis/replay.js';
import { loadScenario } from '../../../src/scenario/load.js';

test('replaying every fight that a price counted gives its wins, with the points that were fielded', async () => {
  const scenario = await loadScenario('templates/full-thrust/scenario.yaml');
  const options = { opponents: ['nac-1500'], skill: 'novice', seed: 3, fights: 10, rechecks: false, workers: 1 };
  let counted: CountedFights[] = [];
  await price(scenario, 'lance', { ...options, onCounted: (found) => (counted = found) });
  expect(counted.length).toBeGreaterThan(1);
  for (const series of counted.slice(0, 2)) {
    const staged = { ...series, conditions: '', standIns: [] };
    let wins = 0;
    for (let fight = 1; fight <= series.fights; fight++)
      wins += Number((await replayStaged(scenario, staged, 3, fight)).winner === 0);
    expect(wins).toBe(series.wins);
    expect(series.sides.map(({ points }) => points)).toEqual(
      series.plan.sides.map(({ ships }) => sum(ships.map(({ design, count }) => design.points * count))),
    );
  }
});
