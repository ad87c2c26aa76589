import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ruleCard } from '../../src/analysis/card.js';
import { testClaims } from '../../src/analysis/claims/index.js';
import { init } from '../../src/node/init.js';
import { playtestLog, playtestStatus } from '../../src/analysis/playtest/index.js';
import { runScenario } from '../../src/analysis/run.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { loadScenario } from '../../src/scenario/load.js';
import { edit, scratchFolders, shakedown } from '../cli/command.js';

const scratch = scratchFolders();

test.each(GAME_IDS)('a folder for %s works as it stands', async (game) => {
  const folder = join(scratch(), "Kra'Vak", 'new rules');
  const [file, ledger] = [join(folder, 'scenario.yaml'), join(folder, 'ledger.yaml')];
  await init(folder, game);
  const scenario = await loadScenario(file);
  expect([scenario.game.id, scenario.warnings]).toEqual([game, []]);
  expect((await runScenario(scenario, { fights: 10, workers: 1 })).engagements[0].fights).toBe(10);
  expect((await testClaims(scenario)).claims.map(({ verdict }) => verdict)).toEqual(['holds']);
  const schema = /\$schema=(\S+)/.exec(readFileSync(file, 'utf8'))![1];
  const validate = new Ajv().compile(JSON.parse(readFileSync(join(folder, schema), 'utf8')));
  expect([validate(parse(readFileSync(file, 'utf8'))), validate({ game, desings: {} })]).toEqual([true, false]);

  const [before] = (await playtestLog({}, { ledger, file: join(folder, 'sample-games.csv') })).rules;
  expect(before).toMatchObject({ id: 'lance', status: 'blue', games: { wins: 2, losses: 1 } });
  // Rewording a rule does not make it another rule.
  edit(file, 'about: ', 'about: Reworded. ');
  expect((await playtestStatus({ ledger })).rules[0].revision).toBe(before.revision);
  expect((await ruleCard('lance', { ledger })).rule.about).toMatch(/^Reworded\. A /);
});

test.each<[string, (path: string) => void]>([
  ['ledger.yaml', (path) => writeFileSync(path, 'mine')],
  ['scenario.yaml', (path) => mkdirSync(path)],
  ['sample-games.csv', (path) => symlinkSync('nowhere', path)],
  ['.github', (path) => writeFileSync(path, 'mine')],
])('with %s in the way, it is named and nothing is written', async (name, make) => {
  const folder = scratch();
  make(join(folder, name));
  await expect(init(folder)).rejects.toThrow(`In the way:\n  ${join(folder, name)}`);
  expect(readdirSync(folder)).toEqual([name]);
});

test('--json lists the files, and an existing .gitignore is left', async () => {
  const folder = scratch();
  writeFileSync(join(folder, '.gitignore'), 'mine');
  const { files, notes } = JSON.parse((await shakedown(folder, 'init --json')).stdout);
  const found = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\w\.\w+$/.test(name));
  expect(files.map(({ path }: { path: string }) => path).sort()).toEqual(found.sort());
  expect(readFileSync(join(folder, '.gitignore'), 'utf8')).toBe('mine');
  expect(notes[0]).toContain('reports/');
});

test('the package holds everything that init copies', () => {
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(files).toEqual(expect.arrayContaining(['templates', 'schema/*.json']));
  // npm leaves some hidden files out.
  expect(
    readdirSync('templates', { recursive: true, encoding: 'utf8' }).filter((name) => /(^|\/)\./.test(name)),
  ).toEqual([]);
});
