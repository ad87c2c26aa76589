import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/report/outcome.js';
import { sideNames } from '../../src/analysis/side-names.js';
import { engagement } from './fixture.js';

test.each([
  [[700, 300], 0, 'ahead', 'trial wins more often than control'],
  [[300, 700], 0, 'ahead', 'control wins more often than trial'],
  [[55, 45], 0, 'open', 'too close to call on 100 fights'],
  [[1, 0], 0, 'open', 'too close to call on 1 fight'],
  [[501_500, 498_500], 0, 'even', 'close to even'],
  [[0, 0], 1000, 'stalemate', 'neither fleet won a fight'],
  [[300, 0], 9700, 'stalemate', 'most fights have no winner; trial wins more of the rest'],
])('wins of %j with %d timeouts are called %s', (wins, timeouts, call, headline) => {
  const outcome = outcomeOf(engagement(wins, 0, timeouts));
  expect(outcome.call).toBe(call);
  expect(outcome.headline).toContain(headline);
});

test('a fleet is called ahead only on a significant lead', () => {
  const count = fc.integer({ min: 1, max: 400 });
  fc.assert(
    fc.property(count, count, count, (first, second, draws) => {
      const { call } = outcomeOf(engagement([first, second], draws));
      // The sign test on the fights that had a winner.
      expect(call !== 'ahead' || Math.abs(first - second) / Math.sqrt(first + second) > 1.95).toBe(true);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('draws, timeouts, unequal costs and a missed precision are all said', () => {
  const result = { ...engagement([600, 300], 60, 40), precision: { asked: 0.001, reached: false } };
  result.sides[1].points = 500;
  expect(outcomeOf(result).sentences).toEqual([
    expect.stringMatching(/trial \(657 points\) won 60%.* and control \(500 points\) won 30%/),
    'Another 6.0% were drawn and 4.0% timed out.',
    'The run ended before it reached the precision asked for.',
  ]);
});

test('a fleet that fights itself is told apart by its side', () => {
  expect(sideNames(engagement([5, 5], 0, 0, () => 'twin'))).toEqual(['twin (side 1)', 'twin (side 2)']);
});
