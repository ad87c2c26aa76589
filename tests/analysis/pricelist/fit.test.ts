import { describe, expect, it } from 'vitest';
import { printable } from '../../../src/analysis/pricelist/evidence.js';
import { dot, fitWorths, type Meeting } from '../../../src/analysis/pricelist/fit.js';
import { findGrowth } from '../../../src/analysis/pricelist/limits.js';
import { stableMix } from '../../../src/analysis/pricelist/mix.js';
import { seededRandom, type Random } from '../../../src/core/random.js';

// A made-up game. Every part is listed at 6, and the first is rightly so.
const WORTHS = [6, 2, 4, 9, 14, 7];
const LISTED = WORTHS.map(() => 6);
const BUDGET = 600;

function fleet(random: Random): number[] {
  const shares = WORTHS.map(() => random() ** 3);
  const total = shares.reduce((a, b) => a + b);
  const size = (BUDGET / 6) * (0.85 + 0.3 * random());
  return shares.map((share) => Math.round((size * share) / total));
}

/** Each fleet is up to `misfit` stronger or weaker than its parts, in all of its fights. */
function meetings(
  seed: number,
  count: number,
  misfit: number,
  worthOf = (own: number[]) => dot(own, WORTHS),
): Meeting[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const [first, second] = [fleet(random), fleet(random)];
    const [ours, theirs] = [first, second].map((own) => worthOf(own) * Math.exp(misfit * (2 * random() - 1)));
    const chance = 1 / (1 + (theirs / ours) ** 4);
    return { first, second, result: Array.from({ length: 20 }, random).filter((roll) => roll < chance).length / 20 };
  });
}

describe('the fit', () => {
  it.each([0, 0.25])('holds known worths in about 19 of 20 intervals, with a misfit of %s', (misfit) => {
    const fits = Array.from({ length: 40 }, (_, seed) => fitWorths(meetings(seed, 300, misfit), LISTED, [0]));
    const misses = fits.flatMap(({ worths, errors }) =>
      WORTHS.map((worth, part) => Math.abs(worths[part] - worth) / errors[part]).slice(1),
    );
    // Of 200, 190 are expected. One fit's five are not independent, so the bounds are wide.
    const covered = misses.filter((miss) => miss <= 1.96).length;
    expect(covered).toBeGreaterThanOrEqual(178);
    expect(misses.filter((miss) => miss > 1).length).toBeGreaterThan(35);
    expect(fits.every(({ worths }) => worths[0] === 6)).toBe(true);
    // The intervals are narrow enough to call the listed price wrong.
    expect(fits.every(({ worths, errors }) => worths[4] - 1.96 * errors[4] > 6)).toBe(true);
  });

  it('counts meetings that share a fleet as one', () => {
    const once = meetings(1, 200, 0.25);
    const copies = once.flatMap((meeting, index) => [1, 2, 3, 4].map(() => ({ ...meeting, group: String(index) })));
    expect(fitWorths(copies, LISTED, [0]).errors[3] / fitWorths(once, LISTED, [0]).errors[3]).toBeCloseTo(1, 1);
  });

  it('gives a part that does harm no less than 0', () => {
    const harmed = meetings(2, 300, 0, (own) => dot(own, [6, -0.3, 6, 6, 6, 6]) + 40);
    expect(Math.min(...fitWorths(harmed, LISTED, [0]).worths)).toBeGreaterThanOrEqual(0);
  });

  it('proposes a limit only for the part whose worth grows with its numbers', () => {
    const growth = (fought: Meeting[]) =>
      findGrowth(fought, {
        fit: fitWorths(fought, LISTED, [0]),
        listed: LISTED,
        held: [0],
        parts: [1, 2, 3, 4, 5],
        budget: BUDGET,
      });
    expect(growth(meetings(3, 600, 0.1))).toEqual([]);
    const [found, ...others] = growth(meetings(3, 600, 0.1, (own) => dot(own, WORTHS) + 0.15 * own[2] ** 2));
    expect(others).toEqual([]);
    expect(found.part).toBe(2);
    expect(found.lastWorth).toBeGreaterThan(2 * found.firstWorth);
  });

  it('rounds to figures that a rulebook could print', () => {
    expect([0.02, 0.33, 0.72, 2.13, 7.3, 18.4, 83].map(printable)).toEqual([0, 0.35, 0.7, 2.25, 7.5, 18, 85]);
  });
});

it('finds the stable mix of a cycle, and leaves out a fleet that is beaten by all', async () => {
  // In a cycle, each fleet's share is in proportion to the margin between the other two.
  const scores = [
    [0.5, 0.6, 0.2, 0.9],
    [0.4, 0.5, 0.9, 0.9],
    [0.8, 0.1, 0.5, 0.9],
    [0.1, 0.1, 0.1, 0.5],
  ];
  expect(await stableMix(scores)).toEqual([0.5, 0.375, 0.125, 0]);
});
