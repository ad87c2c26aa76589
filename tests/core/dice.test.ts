/** Chi-squared tests on fixed seeds. Each bound is 4.5 standard deviations out, on either side. */
import { describe, expect, test } from 'vitest';
import { chooseStream, d6, pick, roll, startFight } from '../../src/core/dice.js';
import { toyEngine, toyPlan } from '../run/toy.js';

/** Wilson and Hilferty's cube root makes the statistic nearly normal. */
function surprise(cells: number, trials: number, sample: (trial: number) => number) {
  const counts = new Array(cells).fill(0);
  for (let trial = 0; trial < trials; trial++) counts[sample(trial)]++;
  const freedom = cells - 1;
  const chiSquared = counts.reduce((sum, count) => sum + (count - trials / cells) ** 2, 0) / (trials / cells);
  return Math.abs(Math.cbrt(chiSquared / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
}

function open(seed: number, stream: number, fight: number) {
  chooseStream(seed, stream);
  startFight(fight | 0, Math.floor(fight / 2 ** 32));
}

function skip(dice: number) {
  for (let left = dice; left > 0; left--) d6();
}

const face = () => d6() - 1;
const pair = () => 6 * face() + face();

test('the test notices a die that favours one face by a twentieth, and dice that are too even', () => {
  open(1, 1, 1);
  expect(surprise(6, 200_000, () => (pick(120) === 0 ? 5 : face()))).toBeGreaterThan(4.5);
  expect(surprise(36, 36_000, (trial) => trial % 36)).toBeGreaterThan(4.5);
});

describe('within a fight', () => {
  test.each([3, 6, 10, 100, 1296])('a d%i is uniform', (sides) => {
    open(2, 1, sides);
    expect(surprise(sides, 200_000, () => roll(sides) - 1)).toBeLessThan(4.5);
  });

  test.each([0, 1, 2, 5, 20])('two pairs of dice with %i between them are independent', (gap) => {
    open(3, 1, gap);
    expect(surprise(1296, 50_000, () => 36 * pair() + (skip(gap), pair()))).toBeLessThan(4.5);
  });

  test('the first four dice are independent', () => {
    expect(surprise(1296, 100_000, (fight) => (open(4, 1, fight), 36 * pair() + pair()))).toBeLessThan(4.5);
  });
});

describe.each([
  ['neighbouring fights', (n: number, next: number) => open(5, 1, 2 * n + next)],
  ['neighbouring seeds', (n: number, next: number) => open(2 * n + next, 1, 1)],
  ['one fight under seeds 1 and 2', (n: number, next: number) => open(1 + next, 1, n)],
  ['the next seed and the fight before', (n: number, next: number) => open(1 + next, 1, n + 1 - next)],
  ['neighbouring streams', (n: number, next: number) => open(6, 2 * n + next, 1)],
  ['fights 2^32 apart', (n: number, next: number) => open(7, 1, n + next * 2 ** 32)],
  ['seeds 2^32 apart', (n: number, next: number) => open(n + next * 2 ** 32, 1, 1)],
])('across %s', (_, openAt) => {
  test.each([0, 2, 10])('the pairs after %i dice are independent', (place) => {
    const pairAt = (n: number, next: number) => (openAt(n, next), skip(place), pair());
    expect(surprise(1296, 30_000, (n) => 36 * pairAt(n, 0) + pairAt(n, 1))).toBeLessThan(4.5);
  });
});

describe('past fight 2^32', () => {
  test('no fight repeats an earlier one', () => {
    const openings = new Set();
    for (const start of [0, 2 ** 31, 2 ** 32 - 20_000, 2 ** 32, 2 ** 33, 232 * 2 ** 32]) {
      for (let fight = start; fight < start + 20_000; fight++) {
        open(1, 1, fight);
        openings.add(`${pick(2 ** 30)} ${pick(2 ** 30)}`);
      }
    }
    expect(openings.size).toBe(120_000);
  });

  test.each([2 ** 31, 2 ** 32])('a batch that crosses %i fights what the replays show', (edge) => {
    const dice = { seed: 1, stream: 1 };
    const turnsFrom = (first: number) =>
      Array.from({ length: 200 }, (_, index) => toyEngine.replay(toyPlan(4), { ...dice, fight: first + index }).turns);
    const { shipTurns } = toyEngine.fight({ plans: [toyPlan(4, 1)], ...dice, first: edge - 10, count: 200 }).arms[0];
    expect(shipTurns).toBe(turnsFrom(edge - 10).reduce((sum, turns) => sum + turns));
    expect(turnsFrom(edge + 1)).not.toEqual(turnsFrom(1));
  });
});
