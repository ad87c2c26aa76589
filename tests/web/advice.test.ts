import { expect, test } from 'vitest';
import { inPageWords, markupInPageWords } from '../../src/web/page/advice.js';

test.each([
  ['Run it again with --fights 11200 or more.', 'Run it again with “Most fights” at 11200 or more.'],
  ['run it again with --confirm-precision 0.01.', 'run it again with “Experts’ precision” at 0.01.'],
  ['Add --confirm to ask them.', 'Tick “Confirm with experts” to ask them.'],
  ['Try another --host or --opponent.', 'Try another enemy, under “Against”.'],
  ['Name an enemy that it acts on, with --opponent.', 'Name an enemy that it acts on, under “Against”.'],
  ['--vary range=6..: "6.." is not a range.', 'range=6..: "6.." is not a range.'],
  ['my--fights and --constructor', 'my--fights and --constructor'],
])('%s', (advice, inPage) => {
  expect(inPageWords(advice, 'Most fights')).toBe(inPage);
});

test('commands, data and tags stay as they are', () => {
  const kept = '<code>run --fights 5</code><script>" --seed"</script><i title="a --seed"></i>';
  expect(markupInPageWords(`<p>Raise --fights.</p>${kept}`, 'Fights')).toBe(`<p>Raise “Fights”.</p>${kept}`);
});

test('outside a question no field is named', () => {
  expect(inPageWords('Raise --fights.')).toBe('Raise --fights.');
});
