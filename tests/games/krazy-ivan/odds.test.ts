import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scenarioOf, shot } from './table.js';

const PAGE = [
  ['he-torpedo', [12, 24, 36], 5, 45],
  ['ap-torpedo', [12, 24, 36], 5, 45],
  ['plasma-torpedo', [6, 12, 18], 4, 35],
  ['electrostatic-torpedo', [6, 12], 3, 50],
  ['subroc', [24, 48, 72], 3, 25],
  ['rocket-torpedo', [30, 40, 50], 3, 30],
];
const percent = (type, query) => Math.round(100 * shot(type, { turns: 0, ...query }).figures['Lock chance']);
const perHit = (type, armour, scenario) => shot(type, { range: 1, armour }, scenario).figures['Mean damage of a hit'];

describe('the lock chance', () => {
  it.each(PAGE)('rules 1, 2, 7, 8, 9: bands and base chance of the %s', (type, bands, _, base) => {
    const chances = [base + 10, base, base - 10].slice(0, bands.length);
    expect(bands.map((range) => percent(type, { range }))).toEqual(chances);
    expect(bands.map((range) => percent(type, { range: range + 0.5 }))).toEqual([...chances.slice(1), 0]);
  });

  it.each(PAGE)('rules 3, 13: the %s loses 5 a turn until its active turns end', (type, _, life, base) => {
    expect(percent(type, { range: 1, turns: life - 1 })).toBe(base + 10 - 5 * (life - 1));
    expect(percent(type, { range: 1, turns: life })).toBe(0);
  });

  it('rules 10, 11, 12, 14: sonar and stealth add, and stop at 0', () => {
    const at = (query) => percent('he-torpedo', { range: 20, ...query });
    expect([at({ active: true }), at({ 'target-active': true }), at({ stealth: 15 })]).toEqual([65, 55, 30]);
    expect(at({ active: true, 'target-active': true, stealth: 15 })).toBe(60);
    expect(percent('subroc', { range: 60, stealth: 20 })).toBe(0);
  });

  it('rule 21: the example is 35%, or 25% with the run counted', () => {
    const example = { range: 30, stealth: 20, active: true };
    expect(percent('ap-torpedo', example)).toBe(35);
    expect(percent('ap-torpedo', { ...example, turns: undefined })).toBe(25);
  });

  it('rule 22: retries add up, on a wire only', () => {
    const total = (type, retries) => shot(type, { range: 30, retries }).figures['Lock chance with retries'];
    expect(total('ap-torpedo', 'held')).toBeCloseTo(1 - 0.75 * 0.8 * 0.85, 12);
    expect(total('ap-torpedo', 'rolled')).toBeCloseTo(0.25 + 0.75 * 0.5 * (0.2 + 0.8 * 0.5 * 0.15), 12);
    expect(total('rocket-torpedo', 'held')).toBeCloseTo(0.4, 12);
  });
});

describe('damage', () => {
  it.each([
    [15, 'he-torpedo', [7, 5, 3.11, 1.56, 0.56, 0]],
    [16, 'ap-torpedo', [5.5, 5.5, 4.5, 4.5, 3.5, 2.5]],
    [17, 'plasma-torpedo', [9, 8, 7, 6, 5, 3]],
    [18, 'electrostatic-torpedo', [0, 0, 0, 0, 0, 0]],
    [19, 'subroc', [3.5, 2.5, 1.67, 1, 0.5, 0]],
    [20, 'rocket-torpedo', [2, 1, 0.33, 0, 0, 0]],
  ])('rule %i: the %s by armour', (_, type, means) => {
    [0, 1, 2, 3, 4, 6].forEach((armour, index) => expect(perHit(type, armour)).toBeCloseTo(means[index], 2));
  });

  it('rules 25, 26: both armour switches move HE against AP', async () => {
    const up = await scenarioOf({ rules: { 'halved-armour': 'up' } });
    [5.5, 4.5, 4.5, 3.5, 3.5].forEach((mean, armour) => expect(perHit('ap-torpedo', armour, up)).toBeCloseTo(mean, 9));
    const threshold = await scenarioOf({ rules: { armour: 'threshold' } });
    expect(perHit('he-torpedo', 2, threshold)).toBeCloseTo(7 - (2 + 3 * 2 + 4 * 3) / 36, 9);
  });

  it('rule 27: the SUBROC is the least accurate, but reaches furthest', () => {
    const others = PAGE.map(([type]) => type).filter((type) => type !== 'subroc');
    for (const type of others) {
      expect(percent(type, { range: 6 })).toBeGreaterThan(percent('subroc', { range: 6 }));
      expect(percent(type, { range: 51 })).toBeLessThan(percent('subroc', { range: 51 }));
    }
  });

  it('gives a whole distribution with the stated mean', () => {
    const query = fc.record({
      range: fc.nat(80),
      stealth: fc.nat(60),
      armour: fc.nat(8),
      count: fc.integer({ min: 1, max: 4 }),
      active: fc.boolean(),
      retries: fc.constantFrom('none', 'held', 'rolled'),
    });
    const property = fc.property(fc.constantFrom(...PAGE), query, ([type], keys) => {
      const { mean, distribution } = shot(type, keys);
      expect(distribution.reduce((sum, p) => sum + p)).toBeCloseTo(1, 9);
      expect(distribution.reduce((sum, p, damage) => sum + p * damage, 0)).toBeCloseTo(mean, 9);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('names only the stand-ins that a shot rests on', async () => {
  const rules = (query, scenario) => shot('ap-torpedo', query, scenario).standIns.map(({ rule }) => rule);
  const query = { range: 30, armour: 3 };
  expect(rules({ range: 30, turns: 0 })).toEqual([]);
  expect(rules(query)).toEqual(['ap-torpedo', 'submarine-armour']);
  const supplied = await scenarioOf({
    rules: { armour: 'subtract', 'halved-armour': 'down' },
    torpedoes: { 'ap-torpedo': { speed: 18 } },
  });
  expect(rules(query, supplied)).toEqual([]);
  expect(shot('ap-torpedo', query, supplied).figures['Turns in the water']).toBe(1);
});
