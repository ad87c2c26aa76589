import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { renderOdds } from '../../src/report/odds-page.js';
import { scratchFolders, shakedown } from '../cli/command.js';
import { textOf } from './text.js';

const folder = scratchFolders()();

test('odds --html draws the distribution, and its command gives the same odds', async () => {
  const { stdout } = await shakedown(folder, 'odds pulse-torpedo --range 9 --html odds.html');
  const page = readFileSync(join(folder, 'odds.html'), 'utf8');
  // It hits on a 3 or more, and then each face of a d6 is as likely: 4/6 × 1/6.
  expect(page.match(/<td class="number">11\.11%<\/td><td/g)).toHaveLength(6);
  expect(page).toContain('<svg');
  const [, command] = /<code>shakedown ([^<]*)<\/code>/.exec(page)!;
  expect((await shakedown(folder, command)).stdout).toBe(stdout);
});

test.each([
  ['every result can happen', [0.25, 0.5, 0.25], '1 50.00% 75.00%', '75.00%'],
  ['exactly 1 cannot', [0.5, 0, 0.5], '1 0% 50.00%', '50.00%'],
  ['a miss is too rare for a row', [0.0001, 0.4999, 0.5], '1 or less 50.00% 99.99%', '99.99%'],
])('"at least 1" is given and charted where %s', async (_, distribution, row, chance) => {
  const odds = { description: 'A volley', mean: 1, distribution, figures: {}, standIns: [] };
  const text = textOf(await renderOdds(odds as never, []));
  for (const part of [row, `Chance of at least 1: ${chance}`, 'at least 1 at least 2']) expect(text).toContain(part);
});
