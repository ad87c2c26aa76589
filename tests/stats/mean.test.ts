import { expect, test } from 'vitest';
import { chooseStream, d6, startFight } from '../../src/core/dice.js';
import { boundedMean } from '../../src/stats/mean.js';

test('a large sample gets the normal interval', () => {
  const count = 600_000;
  const { estimate, low, high } = boundedMean({
    count,
    sum: 3.5 * count,
    squares: (91 / 6) * count,
    least: 1,
    most: 6,
  });
  expect(estimate).toBe(3.5);
  expect((high - low) / 2).toBeCloseTo(1.959964 * Math.sqrt(35 / 12 / count), 6);
});

test.each([1, 1000])('%i equal observations do not pass for exact', (count) => {
  const { estimate, low, high } = boundedMean({ count, sum: 10 * count, squares: 100 * count, least: 0, most: 10 });
  expect([estimate, high]).toEqual([10, 10]);
  // An unseen 0 could still have a chance of about 3 in `count`.
  expect(low).toBeLessThan(10 * 0.05 ** (1 / count) + (count === 1 ? 2 : 0));
});

test.each([
  ['a die', 3.5, d6],
  ['a rare loss', 1 + 5 / 36, () => (d6() + d6() === 12 ? 6 : 1)],
])('covers the mean of %s from 30 observations', (_, truth, observe) => {
  chooseStream(1, 0);
  let covered = 0;
  for (let sample = 0; sample < 2000; sample++) {
    startFight(sample, 0);
    const sums = { count: 30, sum: 0, squares: 0, least: 1, most: 6 };
    for (const value of Array.from({ length: sums.count }, () => observe())) {
      sums.sum += value;
      sums.squares += value ** 2;
    }
    const { low, high } = boundedMean(sums);
    if (low <= truth && truth <= high) covered++;
  }
  expect(covered / 2000).toBeGreaterThan(0.93);
});
