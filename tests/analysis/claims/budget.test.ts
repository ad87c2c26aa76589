import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evenSize, mostSizesTried } from '../../../src/analysis/claims/budget.js';

it('brackets the even size, or leaves the top open, within its allowance of tries', async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 500 }),
    fc.double({ min: 0.1, max: 600, noNaN: true }),
    fc.double({ min: 0.001, max: 0.2, noNaN: true }),
    async (most, truth, half) => {
      let tries = 0;
      const { estimate, low, high } = await evenSize(most, async (size) => {
        const score = size / (size + truth);
        tries++;
        return { estimate: score, low: score - half, high: score + half };
      });
      expect([low, truth, high]).toEqual([low, truth, high].sort((a, b) => a - b));
      expect([low, estimate, high]).toEqual([low, estimate, high].sort((a, b) => a - b));
      if (truth >= most) expect(high).toBe(Infinity);
      expect(tries).toBeLessThanOrEqual(mostSizesTried(most));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
