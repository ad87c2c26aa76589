/** Variant blasts and missiles, under "Damage by range" and on their cards. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ruleCard } from '../../src/analysis/card.js';
import { describeScenario } from '../../src/analysis/report.js';
import { cardHtml } from '../../src/report/card/html.js';
import { renderHtml } from '../../src/report/html.js';
import { loadScenario } from '../../src/scenario/load.js';
import { scratchFolders, shakedown } from '../cli/command.js';
import { report } from './fixture.js';
import { all, textOf } from './text.js';

const scratch = scratchFolders();

async function opened() {
  const folder = scratch();
  writeFileSync(
    join(folder, 'mine.yaml'),
    `game: full-thrust
weapons:
  mine: { extends: blast, range: 18, radius: 4, damage: 3d6, reload: 2 }
  dart: { extends: missile, speed: 30, damage: 1d6 }
designs:
  layer: { mass: 40, hull: 12, thrust: 4, firecons: 1, systems: [{ type: mine }, { type: dart }] }
fleets:
  layers: { ships: { layer: 1 } }
`,
  );
  return { folder, scenario: await loadScenario(join(folder, 'mine.yaml')) };
}

test('the chart has them, and its command prints the same figures', async () => {
  const { folder, scenario } = await opened();
  const described = { ...describeScenario(scenario), file: 'mine.yaml' };
  expect(described.damage.bands.filter(({ defence }) => defence === 'no screen')).toMatchObject([
    { weapon: 'mine', to: 22, mean: expect.closeTo(10.5) },
    { weapon: 'dart', to: 90, mean: expect.closeTo(3.5) },
  ]);
  const [command] = all(await renderHtml(report(described)), /id="ranges".*?<code>shakedown (.*?)</gs);
  expect(command).toBe('check mine.yaml --damage');
  expect((await shakedown(folder, command)).stdout).toMatch(/mine +0 to 22 +10\.5.*dart: if it reaches the ship/s);
});

test.each([
  ['mine', /placed within 18", and bursts out to 4".*waits 2 turns between shots/],
  ['dart', /up to 30" a turn, and its endurance is 3 turns/],
])('the card of %s says how it is delivered', async (id, words) => {
  expect(textOf(cardHtml(await ruleCard(id, await opened())))).toMatch(words);
});
