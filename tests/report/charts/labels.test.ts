import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitLabels } from '../../../src/report/charts/labels.js';
import { textWidth } from '../../../src/report/charts/text-width.js';

test('long names keep the words that tell them apart', () => {
  const names = ['Imperial heavy assault cruiser Mk I', 'Imperial heavy assault cruiser Mk II', 'scout'];
  expect(fitLabels(names, 150)).toEqual([
    expect.stringMatching(/^Imperial.*…I$/),
    expect.stringMatching(/^Imperial.*…II$/),
    'scout',
  ]);
});

test('names that differ get labels that differ, and fit', () => {
  const word = fc.constantFrom('Imperial', 'heavy', 'cruiser', 'Mk', 'I', 'II', '重巡洋艦', 'x'.repeat(30));
  const name = fc
    .array(word, { minLength: 1, maxLength: 8 })
    .map((words) => `Imperial heavy cruiser ${words.join(' ')}`);
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 9 }), fc.integer({ min: 85, max: 300 }), (names, pixels) => {
      const labels = fitLabels(names, pixels);
      expect(new Set(labels).size).toBe(names.length);
      for (const label of labels) expect(textWidth(label, 13)).toBeLessThanOrEqual(pixels + 13);
    }),
    { seed: 1, numRuns: 300 },
  );
});
