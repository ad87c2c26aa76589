import { describe, expect, it } from 'vitest';
import { evenPoint, fitSteepness } from '../../src/stats/even-point.js';

describe('an even point', () => {
  // At one size, Firth's estimate is known to add half a win and half a loss.
  it.each([0, 3, 5, 10])('from %i wins in 10 at one size', (wins) => {
    const rate = (wins + 0.5) / 11;
    const { at, variance } = evenPoint([{ at: 2, score: wins / 10, fights: 10 }], 8);
    expect(at).toBeCloseTo(2 + Math.log(rate / (1 - rate)) / 8, 5);
    expect(variance).toBeCloseTo(1 / (64 * 10 * rate * (1 - rate)), 5);
  });

  // Expected: the penalised likelihood maximised over a grid of 70,000 points, in Python.
  it('from several sizes', () => {
    const seen = [
      { at: Math.log(5), score: 0.9, fights: 10 },
      { at: Math.log(6), score: 0.5, fights: 4 },
      { at: Math.log(8), score: 0.25, fights: 6 },
    ];
    expect(evenPoint(seen, 9)).toEqual({ at: expect.closeTo(1.86106, 4), variance: expect.closeTo(0.005127, 5) });
  });

  it('stays finite after a sweep on the steepest curve', () => {
    const { at, variance } = evenPoint([{ at: 0, score: 1, fights: 2 }], 70);
    expect([at, variance]).toEqual([expect.closeTo(Math.log(5) / 70, 5), expect.closeTo(36 / (4900 * 10), 5)]);
  });
});

describe('a steepness', () => {
  const pairs = (count, smaller, larger, fights = 1) =>
    Array(count).fill([
      { at: 1, score: smaller, fights },
      { at: 1.15, score: larger, fights },
    ]);
  const differing = [...pairs(80, 1, 0), ...pairs(20, 0, 1)];

  // Expected: the mean inverse square under the likelihood of 80 against 20, integrated in Python. The likeliest is 9.24.
  it('errs on the flat side when there are few fights', () => {
    expect(fitSteepness(differing)).toBeCloseTo(8.54, 1);
  });

  it('learns nothing from pairs that were both won or both lost', () => {
    expect(fitSteepness([...differing, ...pairs(500, 1, 1), ...pairs(9, 0, 0)])).toBe(fitSteepness(differing));
  });

  it('is the fall in log odds when there are many', () => {
    const fall = Math.log(0.9 / 0.1) - Math.log(0.6 / 0.4);
    expect(fitSteepness(pairs(1, 0.9, 0.6, 5000)) / (fall / 0.15)).toBeCloseTo(1, 1);
  });
});
