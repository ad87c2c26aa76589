import { expect, it } from 'vitest';
import { RULES } from '../../../../src/games/full-thrust/catalogue/rules.js';
import { odds } from '../../../../src/analysis/odds.js';
import { emptyScenario } from '../../../../src/scenario/load.js';
import { design, fightPlan, planOf, totalOf } from '../table.js';

const book = await emptyScenario();

it.each([
  [0, 4 / 5],
  [1, 19 / 30],
  [2, 7 / 15],
])('a beam die against screen %i has mean %d', (screens, mean) => {
  const result = odds(book, { type: 'beam', class: 1, range: 5, screens });
  expect(result.mean).toBeCloseTo(mean, 14);
  expect(result.distribution.reduce((sum, chance, damage) => sum + chance * damage, 0)).toBeCloseTo(mean, 9);
  expect(1 - result.distribution.reduce((sum, chance) => sum + chance)).toBeLessThan(1e-12);
});

it('gives a beam die the chances of its table and rerolls', () => {
  const { distribution } = odds(book, { type: 'beam', class: 1, range: 5 });
  [1 / 2, 1 / 3, 1 / 12, 1 / 18, 1 / 72].forEach((chance, damage) =>
    expect(distribution[damage]).toBeCloseTo(chance, 14),
  );
});

it('lets half of a torpedo past armour, and what one box cannot hold', () => {
  expect(odds(book, { type: 'pulse-torpedo', range: 6, armour: 10 }).mean).toBeCloseTo((5 / 6) * 1.5, 12);
  expect(odds(book, { type: 'pulse-torpedo', range: 6, armour: 1 }).mean).toBeCloseTo((5 / 6) * 2.5, 12);
});

const weapons = RULES.filter((rule) => rule.system?.form).map(({ id, system }) => ({
  type: id,
  ...(system.keys?.class && { class: 3 }),
}));

it.each(weapons)('simulates $type as its exact odds say', async (weapon) => {
  const fights = 20_000;
  for (const [range, screens, armour] of [
    [3, 0, 0],
    [6, 2, 2],
    [11, 1, 0],
    [17, 0, 1],
    [24, 1, 0],
  ]) {
    const { mean, distribution } = odds(book, { ...weapon, range, screens, armour });
    const variance = distribution.reduce((sum, chance, damage) => sum + chance * (damage - mean) ** 2, 0);
    const target = design([], { mass: 1000, hull: 400, screens, armour });
    const engagement = { movement: 'none', range, turns: 1 };
    const tally = fightPlan(await planOf({ a: design([weapon]), b: target, engagement }), fights);
    const simulated = totalOf(tally, 'taken', 1, 'hull') / fights;
    expect(Math.abs(simulated - mean)).toBeLessThanOrEqual(4 * Math.sqrt(variance / fights));
  }
});
