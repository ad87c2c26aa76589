/**
 * Programs written against 0dbd2e4 keep working, and files stored with it open whole. That build made everything in
 * fixtures/, which must never be made again. Additions pass, and so does a corrected figure.
 */
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { main, parse } from '../../src/cli/main.js';
import * as library from '../../src/index.js';
import { scratchFolders, wordsOf } from '../cli/command.js';
import { exportsOf, keysOf } from './surface.js';

const ROOT = resolve('.');
const FIXTURES = resolve('tests/compatibility/fixtures');
const GAMES = ['full-thrust', 'interceptor', 'krazy-ivan', 'nanofleet'];
const scratch = scratchFolders();
const stored = (...path: string[]) => JSON.parse(readFileSync(join(FIXTURES, ...path), 'utf8'));

function enterCopyOf(game: string) {
  const folder = scratch();
  cpSync(join(FIXTURES, game), folder, { recursive: true });
  process.chdir(folder);
}

async function jsonOf(line: string) {
  const [out, said] = [process.stdout, process.stderr].map((to) => vi.spyOn(to, 'write').mockReturnValue(true));
  await main([...wordsOf(line), '--json']);
  const [printed, warnings] = [out, said].map(({ mock }) => mock.calls.map(([text]) => text).join(''));
  const status = process.exitCode ?? 0;
  process.exitCode = 0;
  vi.restoreAllMocks();
  expect(status, warnings).toBe(0);
  return JSON.parse(printed);
}

/** What a null or an empty list would have held is not lost: another roll of the dice may fill it. */
function lostKeys(released: Record<string, string>, value: unknown) {
  const now = keysOf(value);
  const hollow = Object.keys(now).filter((path) => now[path] === 'null' || (now[path] === 'list' && !now[`${path}[]`]));
  return Object.entries(released)
    .filter(([path, kind]) => !now[path] || (now[path] !== kind && ![kind, now[path]].includes('null')))
    .filter(([path]) => !hollow.some((above) => path.startsWith(`${above}.`) || path.startsWith(`${above}[`)));
}

afterEach(() => process.chdir(ROOT));

describe('programs', () => {
  test('every export is there, takes what it took, and needs nothing new', () => {
    const released: ReturnType<typeof exportsOf> = stored('exports.json');
    const now = exportsOf(resolve('dist/src/index.d.ts'));
    const bare = (keys: string[]) => keys.map((key) => key.replace('?', ''));
    expect(Object.keys(library)).toEqual(expect.arrayContaining([...Object.keys(released.functions), 'InputError']));
    for (const group of ['functions', 'types'] as const)
      for (const [name, keys] of Object.entries(released[group]))
        expect(bare(now[group][name]), name).toEqual(expect.arrayContaining(bare(keys)));
    for (const [name, keys] of Object.entries(released.functions)) {
      const wasPassed = (key: string) => !key.includes('.') || bare(keys).includes(key[0]);
      const needed = now.functions[name].filter((key) => !key.endsWith('?') && wasPassed(key));
      expect(keys, name).toEqual(expect.arrayContaining(needed));
    }
  });

  test.each(Object.entries<string>(stored('flags.json')))('%s takes its flags', async (command, flags) => {
    enterCopyOf(GAMES.find((game) => command.endsWith(game)) ?? 'full-thrust');
    const accepted = new Error('Accepted');
    const stop = () => {
      throw accepted;
    };
    await expect(parse(wordsOf(`${command} ${flags}`), stop)).rejects.toBe(accepted);
  });

  const outputs: { game: string; command: string; keys: Record<string, string> }[] = stored('json-keys.json');
  test.each(outputs)('$game: $command keeps its JSON keys', async ({ game, command, keys }) => {
    enterCopyOf(game);
    // Experts are slow, and add only keys that the release did not have.
    const quick = command.startsWith('playtest test') ? `${command} --no-confirm` : command;
    expect(lostKeys(keys, await jsonOf(quick))).toEqual([]);
  });
});

describe('stored files', () => {
  test.each(GAMES)('a scenario and a ledger of %s open whole, and are added to without loss', async (game) => {
    enterCopyOf(game);
    const { designs, fleets, rules } = stored(game, 'opened.json');
    expect(await jsonOf('check scenario.yaml')).toMatchObject({ designs, fleets });
    expect((await library.playtestStatus()).rules).toMatchObject(rules);

    const before = readFileSync('ledger.yaml', 'utf8').split('\n');
    await library.playtestLog({ rule: 'lance', result: 'loss', notes: 'Made up' });
    expect(readFileSync('ledger.yaml', 'utf8').split('\n')).toEqual(expect.arrayContaining(before));
  });

  test('a Windows-1252 sheet that was logged adds nothing', async () => {
    enterCopyOf('full-thrust');
    expect((await library.playtestLog({}, { file: 'games.csv' })).added).toBe(0);
  });

  test('a baseline is compared with a new report, and the report keeps its JSON keys', async () => {
    enterCopyOf('full-thrust');
    const report = await library.buildReport(['scenario.yaml'], { fights: 100, workers: 1 });
    const baseline = stored('full-thrust', 'report.json');
    const comparison = library.compareReports(baseline, report);
    const released = stored('full-thrust', 'comparison.json');
    expect(library.compareReports(baseline, baseline).compared).toBeGreaterThanOrEqual(released.compared);
    expect(comparison.compared).toBeGreaterThan(released.compared / 2);
    expect(lostKeys(keysOf(released), comparison)).toEqual([]);
    expect(lostKeys(keysOf(baseline), JSON.parse(JSON.stringify(report)))).toEqual([]);
  });
});
