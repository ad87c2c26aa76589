import fc from 'fast-check';
import { expect, test } from 'vitest';
import { below, choose, least, most, nonZero } from '../../src/core/branchless.js';
import { dieOf, dropHand, fromHand, Hand, holdHand } from '../../src/core/hand.js';

test('the hands are every throw of four dice, once each', () => {
  const throws = Array.from({ length: Hand.Kinds }, (_, hand) => [0, 1, 2, 3].map((at) => dieOf(hand, at)).join(''));
  expect(new Set(throws).size).toBe(6 ** 4);
  expect(throws.join('')).toMatch(/^[1-6]+$/);
});

test.each([
  [[6, 6, 6, 6], true],
  [[6, 6, 6, 6, 6], false],
  [[6, 3], false],
])('a hand that is asked for dice of %j sides suffices: %s', (sizes, suffices) => {
  holdHand(5);
  expect(sizes.map((sides) => fromHand(sides))[0]).toBe(6);
  expect(dropHand()).toBe(suffices);
});

test('choices by arithmetic agree with the plain ones', () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -(2 ** 30), max: 2 ** 30 - 1 }));
  const agree = fc.property(number, number, (a, b) => {
    expect([least(a, b), most(a, b)]).toEqual([Math.min(a, b), Math.max(a, b)]);
    expect([choose(below(a, b), 7, 9), choose(nonZero(a), 7, 9)]).toEqual([a < b ? 7 : 9, a !== 0 ? 7 : 9]);
  });
  fc.assert(agree, { seed: 1, numRuns: 500 });
});
