import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { stringify } from 'yaml';
import { GAME_IDS } from '../src/games/registry.js';
import { EXAMPLES, randomScenarios } from './games/full-thrust/examples.js';

const LIMIT = 0.1;
const SKILLS = 3;

function probe(...args) {
  // The small budget has rare code optimised in seconds, as a long run would in minutes.
  const flags = ['--no-turbo-escape', '--no-concurrent-recompilation', '--interrupt-budget=10000'];
  const output = execFileSync(process.execPath, [...flags, 'tests/allocation-probe.js', ...args], { encoding: 'utf8' });
  return Object.entries(JSON.parse(output));
}

function expectNone(results, engagements) {
  expect(results).toHaveLength(engagements);
  expect(results.filter(([, bytes]) => !(bytes < LIMIT))).toEqual([]);
}

it('allocates nothing in standing or moving fights, at any skill', () => {
  expectNone(
    probe('--skills', 'scenarios/full-thrust/standoff.yaml', 'scenarios/full-thrust/squadrons.yaml'),
    5 * SKILLS,
  );
});

it('allocates nothing under vector movement, at any skill', () => {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'vector.yaml');
  const extras = [{ type: 'afterburners' }, { type: 'salvo-rack' }, { type: 'missile' }];
  const raider = { mass: 30, hull: 6, thrust: 4, systems: [{ type: 'beam', class: 2 }, ...extras] };
  const nimble = { ...raider, 'advanced-drive': true, systems: [{ type: 'beam', class: 2 }] };
  const fleets = {
    guns: { ships: { furious: 1, nimble: 1 } },
    rules: { ships: { raider: 2 }, 'house-rules': ['rolling', 'redlined-engines'] },
  };
  const engagements = [
    { name: 'guns', sides: ['guns', 'guns'], movement: 'vector' },
    { name: 'rules', sides: ['rules', 'guns'], movement: 'vector', terrain: [{ type: 'black-hole', y: 4 }] },
  ];
  writeFileSync(file, stringify({ game: 'full-thrust', designs: { raider, nimble }, fleets, engagements }));
  expectNone(probe('--skills', file), engagements.length * SKILLS);
}, 120_000);

it('allocates nothing for dice expressions', () => expectNone(probe('scenarios/full-thrust/dice.yaml'), 1));

it.each(GAME_IDS)('allocates nothing in the mirror fights of %s', (id) => {
  const results = probe(`scenarios/${id}/mirror.yaml`);
  expectNone(results, Math.max(1, results.length));
});

it('allocates nothing under any rule, alone or mixed, at any skill', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const mixtures = (await randomScenarios(10, 2)).map(({ data }, number) => {
    const file = join(folder, `${number}.yaml`);
    writeFileSync(file, stringify({ game: 'full-thrust', ...data }));
    return file;
  });
  expectNone(
    probe('--first', '--skills', ...EXAMPLES.values(), ...mixtures),
    (EXAMPLES.size + mixtures.length) * SKILLS,
  );
}, 300_000);

it('would notice one object per fight, at any skill', () => {
  for (const [, bytes] of probe('--leak', '--first', '--skills', 'scenarios/full-thrust/standoff.yaml'))
    expect(bytes).toBeGreaterThan(10);
});
