import { expect, it } from 'vitest';
import { price } from '../../../src/analysis/price/index.js';
import { priceCoverage, toyPool, toyScenario, TRUTH } from '../../bench/price-coverage.js';

const priced = (game, options = {}) => price(toyScenario(game), 'toy', { pool: toyPool(), ...options });
const alike = (...boosts) =>
  boosts.map((boost, index) => ({
    host: 'hull',
    opponent: `enemy ${index}`,
    enemy: 0.7 + index / 3,
    boost,
    steepness: 12,
  }));

it('covers a known price, edge and contexts at least 93% of the time, stopping by itself', async () => {
  for (const coverage of Object.values(await priceCoverage(400))) expect(coverage).toBeGreaterThanOrEqual(0.93);
});

it.each([2, 10, 25])('finds the same fair price when it is listed at %i', async (listed) => {
  const { fair, contexts } = await priced({ listed }, { precision: 0.002 });
  expect(fair.estimate).toBeCloseTo(TRUTH.fair, 0.5);
  expect(contexts.map(({ doctrine, opponentDoctrine }) => [doctrine, opponentDoctrine]).flat()).not.toContain('clumsy');
});

it('finds the mass at which the listed rate is fair', async () => {
  // Mass m costs 5m, and m - 2 more to carry, against a worth of 10 + 100 x 0.12 / 4.
  const { fairMass } = await priced({ contexts: alike(1.12) }, { solve: 'mass', precision: 0.002 });
  expect(fairMass.estimate).toBeCloseTo(15 / 6, 1);
});

it.each([
  ['a fair system', { contexts: alike(1, 1.02) }, {}, 'green', /within every band/],
  ['too strong', { contexts: alike(1.2, 1.2) }, {}, 'red', /edge, \+\d+\.\d% to \+\d+\.\d%, is outside/],
  [
    'too dear, though its ship barely notices',
    { listed: 2, contexts: alike(0.66, 0.66) },
    { bands: { fairPoints: 0.1, fair: 0.1 } },
    'red',
    /^Its fair price/,
  ],
  ['fair only on average', { contexts: alike(1.25, 0.8) }, {}, 'blue', /2 of the 2 matchups/],
  [
    'fair only when heavily loaded',
    { contexts: alike(1, 1), halfLoaded: 1.1 },
    {},
    'blue',
    /half as many mounts.* Its edge, \+/,
  ],
  ['never used', { contexts: alike(1, 1), uses: 0 }, {}, 'blue', /not been tested/],
  ['too few fights', { contexts: alike(1, 1) }, { fights: 400 }, 'blue', /too few fights/],
  ['too many draws', { contexts: alike(1, 1) }, { bands: { undecided: 0.01 } }, 'blue', /draws or timeouts/],
  ['not repeated', { contexts: alike(1, 1) }, { rechecks: false }, 'blue', /without --no-rechecks/],
  ['an option that is never chosen', { kind: 'option', contexts: alike(1, 1), uses: 0 }, {}, 'red', /never pays/],
  ['an option with no visible effect', { kind: 'option', contexts: alike(1, 1) }, {}, 'blue', /no clear gain/],
  ['an option that is badly used', { kind: 'option', contexts: alike(0.9, 0.9) }, {}, 'blue', /not had a fair test/],
  ['a mild option', { kind: 'option', contexts: alike(1.03, 1.03) }, {}, 'green', /within every band/],
])('%s', async (_, game, options, status, reason) => {
  const result = await priced(game, options);
  expect([result.status, result.reasons.join(' ')]).toEqual([status, expect.stringMatching(reason)]);
  expect(result.situational).toBe(_ === 'fair only on average');
});

it('gives a flat context more fights when only its width bars green', async () => {
  const contexts = [...alike(1, 1, 1, 1, 1), { ...alike(1.12)[0], opponent: 'flat', steepness: 2 }];
  const { status, fights } = await priced({ contexts }, { precision: 0.04 });
  expect(status).toBe('green');
  expect(fights).toBeGreaterThan(6 * 4 * 200);
});

it('reports the interval that it reached at the cap', async () => {
  const { precision, fights, edge } = await priced({}, { precision: 0.0001, fights: 8000 });
  expect([precision.reached, fights, edge.low < edge.high]).toEqual([false, 8000, true]);
});

it('gives a bound, not an estimate, when no budget is enough', async () => {
  const { bound, edge, fair, status, summary } = await priced({ contexts: alike(50) });
  expect([bound, edge.high, fair.high, status]).toEqual(['at-least', Infinity, Infinity, 'red']);
  expect(edge.low).toBeLessThan(49);
  expect(summary).toMatch(/worth at least/);
});

it('goes negative for a system that is not worth its mass', async () => {
  expect((await priced({ contexts: alike(0.5) })).fair.estimate).toBeCloseTo(-2.5, 0);
});
