import { describe, expect, test } from 'vitest';
import { compareReports } from '../../../src/analysis/baseline/index.js';
import { beyondNoise, fisherTail } from '../../../src/analysis/baseline/noise.js';
import { chooseStream, pick, startFight } from '../../../src/core/dice.js';
import { boundedMean } from '../../../src/stats/mean.js';
import { clopperPearson, wilson } from '../../../src/stats/rate.js';
import { isWithin, planLooks } from '../../../src/stats/stopping.js';
import { engagement, report } from '../../report/fixture.js';
import { binomial } from '../../stats/binomial.js';

const count = (hits: number, trials: number) => ({ hits, trials, looks: 1 });

test("Fisher's tail is the hypergeometric one", () => {
  // The lady who tasted tea: 1 way in 70 to get all four, and 16 more to get three.
  expect(fisherTail(count(0, 4), count(4, 4))).toBeCloseTo(1 / 70, 9);
  expect(fisherTail(count(1, 4), count(3, 4))).toBeCloseTo(17 / 70, 9);
  // Both hits among the 10 of 100 trials.
  expect(fisherTail(count(0, 90), count(2, 10))).toBeCloseTo((10 * 9) / (100 * 99), 9);
});

describe('the chance of a false alarm, summed over every pair of results', () => {
  const RISK = 2e-5;
  const mean = (hits: number, n: number, usual: number, rare: number) =>
    boundedMean({
      ...{ count: n, least: 1, most: 20 },
      sum: hits * rare + (n - hits) * usual,
      squares: hits * rare ** 2 + (n - hits) * usual ** 2,
    });
  const kinds = {
    'a count': (hits: number, n: number) => ({ ...wilson(hits, n), count: count(hits, n) }),
    "a claim's rate": (hits: number, n: number) => ({ ...wilson(hits, n), fights: n }),
    'a widened rate': (hits: number, n: number) => ({ ...clopperPearson(hits, n, 0.01), fights: n }),
    'a mean with rare long fights': (hits: number, n: number) => mean(hits, n, 3, 20),
  };
  test.each(Object.entries(kinds))('%s', (_, measure) => {
    for (const sizes of [
      [20, 20],
      [200, 200],
      [30, 3000],
      [300, 3000],
    ]) {
      for (const rate of [0.001, 0.02, 0.1, 0.3, 0.5, 0.97]) {
        const [first, second] = sizes.map((n) =>
          binomial(n, rate).flatMap((chance, hits) => (chance > 1e-10 ? { chance, figure: measure(hits, n) } : [])),
        );
        let alarms = 0;
        for (const a of first)
          for (const b of second) if (beyondNoise(a.figure, b.figure, RISK)) alarms += a.chance * b.chance;
        expect(alarms, `${sizes} at ${rate}`).toBeLessThan(RISK);
      }
    }
  });
});

test('an end with no bound allows anything on that side', () => {
  const atLeast = { estimate: 30, low: 29, high: Infinity };
  const around = (estimate: number) => ({ estimate, low: estimate - 1, high: estimate + 1 });
  expect(beyondNoise(atLeast, around(500), 1e-5)).toBe(false);
  expect(beyondNoise(atLeast, around(10), 1e-5)).toBe(true);
});

describe('whole reports', () => {
  const tables = new Map<string, number[]>();
  function draw(trials: number, rate: number) {
    if (rate === 0 || rate === 1) return rate * trials;
    const key = `${trials} ${rate}`;
    if (!tables.has(key)) tables.set(key, binomial(trials, rate));
    let left = pick(2 ** 15) / 2 ** 15 + (pick(2 ** 15) + 0.5) / 2 ** 30;
    return tables.get(key)!.findIndex((chance) => (left -= chance) <= 0);
  }
  const fixed = (fights: number) => (rate: number) => {
    const wins = draw(fights, rate);
    return engagement([wins, fights - wins]);
  };
  const stopped = (rate: number) => {
    let [wins, fights] = [0, 0];
    for (const { trials, risk } of planLooks(0.03)) {
      wins += draw(trials - fights, rate);
      fights = trials;
      if (isWithin(clopperPearson(wins, fights, risk), 0.03)) break;
    }
    return { ...engagement([wins, fights - wins]), precision: { asked: 0.03, reached: true } };
  };
  const RATES = [0, 0.002, 0.1, 0.3, 0.5, 0.5, 0.9, 1];
  const fought = (rates: number[], fight: (rate: number) => object) =>
    report({
      ...{ file: 'a.yaml', title: 'a', flags: [] },
      run: { engagements: rates.map((rate, index) => ({ ...fight(rate), name: `e${index}` })) },
    });

  test('other dice raise an alarm in under 1 report in 1,000', () => {
    chooseStream(1, 1);
    const ways = [fixed(100), fixed(1000), stopped];
    let alarms = 0;
    for (let run = 0; run < 3000; run++) {
      startFight(run, 0);
      const [before, after] = [ways[run % 3], ways[Math.floor(run / 3) % 3]].map((way) => fought(RATES, way));
      if (!compareReports(before, after).passed) alarms++;
    }
    expect(alarms).toBeLessThanOrEqual(3);
  });

  test.each([
    [0.5, 0.65],
    [0, 0.04],
    [1, 0.96],
  ])('a shift from %d to %d in 1,000 fights is caught, and nothing else is named', (from, to) => {
    chooseStream(2, 1);
    let caught = 0;
    for (let run = 0; run < 100; run++) {
      startFight(run, 0);
      const [before, after] = [from, to].map((rate) => fought([rate, ...RATES], fixed(1000)));
      if (String(compareReports(before, after).moves.map(({ name }) => name)) === 'e0') caught++;
    }
    expect(caught).toBeGreaterThanOrEqual(95);
  });
});
