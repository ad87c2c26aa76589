import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clopperPearson, wilson } from '../../src/stats/rate.js';
import { binomial } from './binomial.js';

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const counts = fc.integer({ min: 1, max: 3000 }).chain((trials) => fc.tuple(fc.nat(trials), fc.constant(trials)));

test("Wilson's bounds are the rates that lie 1.96 of their own standard errors from the estimate", () => {
  fc.assert(
    fc.property(counts, ([hits, trials]) => {
      const { estimate, low, high } = wilson(hits, trials);
      expect(0 <= low && low <= estimate && estimate <= high && high <= 1).toBe(true);
      for (const bound of [low, high].filter((rate) => rate > 0 && rate < 1)) {
        expect(Math.abs(hits / trials - bound) / Math.sqrt((bound * (1 - bound)) / trials)).toBeCloseTo(1.959964, 5);
      }
    }),
    { seed: 1 },
  );
});

test('no hits, or nothing else, still has an interval', () => {
  const reach = 3.841459 / 1003.841459;
  expect(wilson(0, 1000)).toEqual({ estimate: 0, low: 0, high: expect.closeTo(reach, 8) });
  expect(wilson(1000, 1000)).toEqual({ estimate: 1, low: expect.closeTo(1 - reach, 8), high: 1 });
  expect(clopperPearson(0, 1000, 0.05)).toEqual({ estimate: 0, low: 0, high: expect.closeTo(1 - 0.025 ** 0.001, 8) });
});

test("Clopper and Pearson's bounds leave half the risk in each tail", () => {
  fc.assert(
    fc.property(counts, fc.constantFrom(0.04, 0.001), ([hits, trials], risk) => {
      const { low, high } = clopperPearson(hits, trials, risk);
      if (hits > 0) expect(sum(binomial(trials, low).slice(hits)) / risk).toBeCloseTo(0.5, 4);
      if (hits < trials) expect(sum(binomial(trials, high).slice(0, hits + 1)) / risk).toBeCloseTo(0.5, 4);
    }),
    { seed: 1 },
  );
});

test('with a billion trials the exact interval meets the normal one', () => {
  const { low, high } = clopperPearson(3e8, 1e9, 0.05);
  expect((high - low) / (2 * 1.959964 * Math.sqrt(0.21 / 1e9))).toBeCloseTo(1, 3);
});
