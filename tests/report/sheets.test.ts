import { expect, test } from 'vitest';
import { recordSheets } from '../../src/analysis/record-sheets.js';
import { listShips } from '../../src/analysis/ships.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { sheetsHtml } from '../../src/report/table/sheets.js';
import { emptyScenario, parseScenario } from '../../src/scenario/load.js';

const SCENARIO = `game: full-thrust
weapons:
  cutter: { about: Cuts <b>deep</b>., mass: 6, cost: 20, reload: 1, ammo: 3, damage: 2d6, bands: [{ to: 12, hit: 4 }] }
defences:
  ward: { mass: 2, cost: 6, save: 5+ }
designs:
  <oddity>:
    mass: 75
    hull: 18
    armour: 3
    thrust: 5
    systems:
      - { type: cutter, arcs: [FS] }
      - ward
      - { type: shell, layer: 2, count: 2 }
      - salvo-launcher
      - { type: magazine, salvos: 4 }
      - { type: fighter-bay, fighters: standard }
fleets:
  zoo: { ships: { <oddity>: { count: 2, damage: 7 } } }
`;

async function sheetsOf(scenario, name?: string) {
  return recordSheets(scenario, await listShips({ scenario, name }), name !== undefined);
}

test('a sheet has all that a player marks off', async () => {
  const sets = await sheetsOf(await parseScenario(SCENARIO), 'zoo');
  const [{ sheet }] = sets[0].ships;
  expect(sheet.tracks.map(({ rows }) => rows.map(({ boxes }) => boxes))).toEqual([[2], [3], [5, 5, 4, 4]]);
  // Mass 75 has four crew factors: one in every fifth box, and the last in the last box.
  expect(sheet.tracks[2]).toMatchObject({ crew: [5, 10, 15, 18], lost: 7 });
  expect(sheet.tracks[2].rows.map(({ ending }) => ending)).toEqual(['check 6', 'check 5+', 'check 4+', 'destroyed']);
  const system = (name: string) => sheet.systems.find((one) => one.name.includes(name))!;
  expect(system('cutter').mounts[0].arcs!.covered).toEqual(['none', 'full', 'none', 'none', 'none', 'none']);
  expect(system('cutter').rolls!.rows.map(({ cells }) => cells[0])).toEqual(['1', '4+', '2d6']);
  expect(system('cutter').note).toContain('waits 1 turn');
  expect(system('ward').note).toContain('5+ stops it');
  expect(system('thrust 5, then 2').mounts[0].hits).toBe(2);
  const stores = ['cutter', 'magazine', 'fighter'].map((name) =>
    system(name).mounts[0].stores.map(({ boxes }) => boxes),
  );
  expect(stores).toEqual([[3], [4], [6, 6]]);

  const page = sheetsHtml('Full Thrust', sets);
  expect(page.match(/class="lost"/g)).toHaveLength(14);
  expect(page).toContain('&lt;oddity&gt; 2');
  expect(page).not.toMatch(/<oddity|<b>deep/);
});

test('a hull of under four boxes ends at its last', async () => {
  const scenario = await parseScenario('game: full-thrust\ndesigns:\n  dinghy: { mass: 8, hull: 2, thrust: 4 }\n');
  const [{ ships }] = await sheetsOf(scenario);
  expect(ships.map(({ sheet }) => sheet.tracks[0].rows)).toEqual([
    [
      { boxes: 1, ending: 'check 6' },
      { boxes: 1, ending: 'destroyed' },
    ],
  ]);
});

test.each(GAME_IDS)('every built-in design of %s has a sheet', async (game) => {
  const scenario = await emptyScenario(game);
  const page = sheetsHtml(game, await sheetsOf(scenario));
  const { designs } = await listShips({ scenario });
  expect(designs.length).toBeGreaterThan(2);
  expect(page.match(/<article/g)).toHaveLength(designs.length);
  expect(page).not.toMatch(/undefined|NaN|\[object/);
});
