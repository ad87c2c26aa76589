import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolders, shakedown } from '../cli/command.js';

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
