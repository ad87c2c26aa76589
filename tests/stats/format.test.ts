import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counted, formatCount, formatEstimate, formatGain, formatNumber, formatRate } from '../../src/stats/format.js';

test.each([
  [0, '0%'],
  [1, '100%'],
  [0.521, '52.1%'],
  [0.9999, '99.99%'],
  [0.999999, '99.9999%'],
  [0.00001, '0.001%'],
  [1e-11, '<0.000001%'],
  [1 - 1e-11, '>99.999999%'],
])('the rate %d prints as %s', (rate, text) => {
  expect(formatRate(rate)).toBe(text);
});

test('one fight in any number never rounds to certainty', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 2 ** 40 }), fc.integer({ min: 0, max: 4 }), (fights, decimals) => {
      expect(formatRate(1 / fights, decimals)).not.toMatch(/^0(\.0+)?%$/);
      expect(formatRate(1 - 1 / fights, decimals)).not.toMatch(/^100(\.0+)?%$/);
    }),
    { seed: 1 },
  );
});

test('gains carry their sign, and zero has none', () => {
  expect([5 / 7, -0.265, 0, -1e-9, 12.5].map((gain) => formatGain(gain))).toEqual([
    '+71.4%',
    '-26.5%',
    '0.0%',
    '0.0%',
    '+1,250.0%',
  ]);
});

test('counts and numbers', () => {
  expect(formatCount(1_000_000)).toBe('1,000,000');
  expect([counted(1, 'fight'), counted(2000, 'fight')]).toEqual(['1 fight', '2,000 fights']);
  expect([19 / 30, 18, 100, 0.8, 12345.6, -0.00012, 0].map((value) => formatNumber(value))).toEqual([
    '0.6333',
    '18',
    '100',
    '0.8',
    '12,346',
    '-0.00012',
    '0',
  ]);
});

test.each([
  [0.52134, 0.51915, 0.52353, 'rate', '52.1% (51.9% to 52.4%)'],
  [0.52134, 0.52036, 0.52232, 'rate', '52.13% (52.04% to 52.23%)'],
  [0.52, 0.4232, 0.6154, 'rate', '52% (42% to 62%)'],
  [0, 0, 0.003827, 'rate', '0% (0% to 0.38%)'],
  [5 / 7, 5 / 7, 5 / 7, 'gain', '+71.4%'],
  [0.002, -0.008, 0.012, 'gain', '+0.2% (-0.8% to +1.2%)'],
  [1410.34, 1405.1, 1415.58, 'number', '1,410 (1,405 to 1,416)'],
] as const)('%d from %d to %d, as a %s, prints as %s', (estimate, low, high, unit, text) => {
  expect(formatEstimate({ estimate, low, high }, unit)).toBe(text);
});
