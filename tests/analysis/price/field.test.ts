/** Prices against a toy field of whole fleets. A ship costs 100 with four mounts at 10, so a boost b is worth about 10 + 25 (b - 1). */
import { describe, expect, it } from 'vitest';
import { price } from '../../../src/analysis/price/index.js';
import { FIELD_CASES, fieldCoverage, fieldPool, fieldScenario, fieldTruth } from '../../bench/field-coverage.js';

const pool = fieldPool();
const priced = (game, options = {}) => price(fieldScenario(game), 'toy', { pool, ...options });
/** Twice a 95% interval, so that a sound estimate is all but never outside. */
const isNear = ({ estimate, low, high }, truth) => Math.abs(estimate - truth) < high - low;

// `npm run bench:verdicts -- field` holds each case to 93% over hundreds of seeds. These few catch only a gross fault.
it.each(Object.entries(FIELD_CASES))('covers the truth when %s', async (_, game) => {
  const { regular, expert } = await fieldCoverage(game, 6);
  expect(Math.min(regular.edge, regular.fair, expert.edge, expert.fair)).toBeGreaterThan(0.6);
  expect(Math.abs(regular.bias)).toBeLessThan(0.01);
  expect(Math.abs(expert.bias)).toBeLessThan(0.6 * expert.halfWidth);
});

it.each([
  ['heavy', { heavy: 1.2, light: 1 }],
  ['light', { heavy: 1, light: 1.4 }],
])('prices the %s loading when it is the better, and shows both', async (better, game) => {
  const { loading, loadings, fair, contexts } = await priced(game);
  expect([loading, fair]).toEqual([better, loadings!.find(({ name }) => name === better)!.fair]);
  expect(loadings!.map(({ name, fair }) => [name, isNear(fair!, fieldTruth(game, 'regular', name).fair)])).toEqual([
    ['light', true],
    ['heavy', true],
  ]);
  expect(JSON.stringify(contexts)).not.toContain('clumsy');
});

it('recommends the same whole price whatever is listed', async () => {
  for (const listed of [5, 30]) {
    // An edge of ±5% is a price of 15 ± 1.5.
    const { recommended, fairRange } = await priced({ heavy: 1.2, listed });
    expect([recommended, fairRange]).toEqual([15, { low: 14, high: 16 }]);
  }
});

describe('experts', () => {
  it('are not asked unless wanted', async () => {
    const { confirmed, bySkill, edge, fair, fights } = await priced({});
    expect(confirmed).toBeNull();
    expect(bySkill).toMatchObject({ regular: { edge, fair, fights, status: 'red' }, expert: null });
  });

  it.each([
    ['agree that it is too strong', 1.2, 1.3, ['red', 'red'], true, 'red'],
    ['agree that it is fair', 1, 1, ['green', 'green'], true, 'green'],
    ['find a fair system too strong', 1, 1.3, ['green', 'red'], false, 'blue'],
    ['find a strong system fair', 1.2, 1, ['red', 'green'], false, 'blue'],
    ['find a strong system too weak', 1.2, 0.8, ['red', 'red'], false, 'blue'],
  ])('%s', async (_, regulars, experts, colours, confirmed, status) => {
    const game = { heavy: regulars, light: 0.8, expertGain: experts / regulars };
    const result = await priced(game, { confirm: true, confirmPrecision: experts === 1 ? 0.02 : undefined });
    const { regular, expert } = result.bySkill!;
    expect([regular!.status, expert!.status]).toEqual(colours);
    expect([result.confirmed, result.status]).toEqual([confirmed, status]);
    expect(/depends on how well it is flown/.test(result.reasons[0])).toBe(!confirmed);
    expect(isNear(expert!.fair!, fieldTruth(game, 'expert', 'heavy').fair)).toBe(true);
    expect([result.fair, result.recommended]).toEqual([regular!.fair, 10 + 25 * Number((regulars - 1).toFixed(1))]);
  });

  it.each([[{ rechecks: false }], [{ bands: { context: 0.001 }, fights: 20_000 }]])(
    'are not said to disagree when only a doubt that they were not asked about keeps it from green: %j',
    async (doubt) => {
      const result = await priced({ heavy: 1, light: 0.8 }, { ...doubt, confirmPrecision: 0.02 });
      expect([result.status, result.confirmed, result.bySkill!.expert!.status]).toEqual(['blue', true, 'blue']);
      expect(result.summary).not.toMatch(/how well it is flown/);
    },
  );

  it('give the headline under their own skill', async () => {
    const { fair, bySkill, skill } = await priced({ expertGain: 1.4 }, { skill: 'expert' });
    expect([fair, skill]).toEqual([bySkill!.expert!.fair, ['expert', 'expert']]);
    expect(fair!.low).toBeGreaterThan(bySkill!.regular!.fair!.high);
  });

  it('give no colour from a search that was cut short', async () => {
    const { enoughFights, fights, status } = await priced({ heavy: 1.4 }, { skill: 'expert', fights: 500 });
    expect([enoughFights, fights, status]).toEqual([false, 448, 'blue']);
  });
});
