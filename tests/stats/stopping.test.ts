import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseStream, pick, startFight } from '../../src/core/dice.js';
import { clopperPearson, wilson } from '../../src/stats/rate.js';
import { isWithin, planLooks } from '../../src/stats/stopping.js';

const precisions = fc.integer({ min: 1, max: 4999 }).map((parts) => parts / 10_000);

test('the looks rise to the cap at most, and risk 5% between them', () => {
  fc.assert(
    fc.property(precisions, fc.integer({ min: 1, max: 1e7 }), (precision, cap) => {
      const looks = planLooks(precision, cap);
      expect(looks.every(({ trials }, at) => Number.isInteger(trials) && trials > (looks[at - 1]?.trials ?? 0))).toBe(
        true,
      );
      expect(looks.at(-1)!.trials).toBeLessThanOrEqual(cap);
      expect(looks.reduce((sum, { risk }) => sum + risk, 0)).toBeLessThan(0.05 + 1e-12);
    }),
    { seed: 1 },
  );
});

test('without a cap, the last look reaches the precision whatever the rate', () => {
  fc.assert(
    fc.property(precisions, fc.integer({ min: 400, max: 500 }), (precision, perMille) => {
      const { trials, risk } = planLooks(precision).at(-1)!;
      return isWithin(clopperPearson(Math.round((trials * perMille) / 1000), trials, risk), precision);
    }),
    { seed: 1 },
  );
});

/** The share of seeded runs in which every look's interval held the truth: the worst that any way of stopping could do. */
function coverage(perMille: number, interval: typeof clopperPearson) {
  const runs = 1000;
  const looks = planLooks(0.005, 8000);
  const verdicts = new Map<string, boolean>();
  let covered = 0;
  chooseStream(perMille, 0);
  for (let run = 0; run < runs; run++) {
    startFight(run, 0);
    let [hits, done] = [0, 0];
    const held = looks.every(({ trials, risk }) => {
      for (const draw = pick; done < trials; done++) if (draw(1000) < perMille) hits++;
      const key = `${hits}/${trials}`;
      if (!verdicts.has(key)) {
        const { low, high } = interval(hits, trials, risk);
        verdicts.set(key, low <= perMille / 1000 && perMille / 1000 <= high);
      }
      return verdicts.get(key);
    });
    if (held) covered++;
  }
  return covered / runs;
}

test.each([1, 50, 500])('at a rate of %i in 1,000 the intervals hold wherever the run stops', (perMille) => {
  expect(coverage(perMille, clopperPearson)).toBeGreaterThan(0.93);
});

test('an ordinary 95% interval at each look would not', () => {
  expect(coverage(500, wilson)).toBeLessThan(0.9);
});
