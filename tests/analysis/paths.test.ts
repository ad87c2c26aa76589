import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openSubjects } from '../../src/analysis/paths.js';

const root = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(root, { recursive: true }));
const GAME = 'game: full-thrust\n';
for (const [name, text] of Object.entries({
  'good/b.yaml': `${GAME}include: parts.yaml`,
  'good/parts.yaml': 'fleets: { red: { ships: { furious: 1 } } }',
  'good/ledger.yaml': `${GAME}format: 1\nscenario: b.yaml`,
  'good/d.yaml': GAME,
  'good/a/c.yml': GAME,
  'good/.github/ci.yaml': 'on: push',
  'good/node_modules/x.yaml': 'x: 1',
  'notes/read.md': '',
  'bad/one.yaml': `${GAME}seeed: 1`,
  'bad/two.yaml': `${GAME}fihgts: 1`,
})) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}

async function found(...paths: string[]) {
  const { scenarios, books } = await openSubjects(paths.map((path) => join(root, path)));
  return [scenarios, books].map((list) => list.map(({ file }) => relative(join(root, 'good'), file)));
}

test('folders are searched in order, past hidden files, libraries and packages, and each file counts once', async () => {
  expect(await found('good', 'good/b.yaml')).toEqual([[join('a', 'c.yml'), 'b.yaml', 'd.yaml'], ['ledger.yaml']]);
});

test('a scenario brings the ledger beside it only if the ledger names it', async () => {
  expect(await found('good/b.yaml')).toEqual([['b.yaml'], ['ledger.yaml']]);
  expect(await found('good/d.yaml')).toEqual([['d.yaml'], []]);
});

test('the mistakes of every file are listed together', async () => {
  await expect(found('bad')).rejects.toThrow(/one\.yaml:2:1.*two\.yaml:2:1/s);
});

test('a folder with no scenarios is bad input', async () => {
  await expect(found('notes')).rejects.toThrow('no .yaml files');
});

/** A new folder with a scenario and one more file. */
function beside(name: string, text: string | Buffer) {
  const folder = mkdtempSync(join(root, 'mixed-'));
  writeFileSync(join(folder, 'a.yaml'), GAME);
  writeFileSync(join(folder, name), text);
  return { folder, file: join(folder, name) };
}

test.each([
  ['_config.yml', 'title: Full Thrust\ninclude: [_pages]\ntheme: minima'],
  ['environment.yml', 'name: full-thrust\ndependencies: [nodejs]'],
  ['battles.yml', '- game: full-thrust\n  fleets: 2'],
  ['mkdocs.yml', 'nav:\n  game: game.md\nemoji: !!python/name:material.emoji'],
  ['pods.yaml', 'kind: Pod\n---\nkind: {{ .Values.kind }}'],
  ['lint.yaml', 'rules:\n  line-length: disable'],
  ['_config.yml', ''],
  ['unused.yml', '# nothing yet'],
  ['pnpm-lock.yaml', 'packages:\n' + '  a: 1\n'.repeat(200_000)],
])('%s is skipped in a folder, and refused when named', async (name, text) => {
  const { folder, file } = beside(name, text);
  const { scenarios, skipped } = await openSubjects([folder]);
  expect([scenarios.length, skipped]).toEqual([1, [file]]);
  await expect(openSubjects([folder, file])).rejects.toThrow(name);
});

test.each([
  ['b.yaml', 'game: ful-thrust'],
  ['b.yaml', 'gmae: full-thrust'],
  ['b.yaml', 'Game = full-thrust'],
  ['b.yaml', 'title: no game\nfleets: {}'],
  ['b.yaml', 'title: "unclosed\r\ndesigns: ['],
  ['b.yaml', '```yaml\n  game: full-thrust\n```'],
  ['b.yaml', '{\n  "title": "x", "game": "full-thrust", "seeed": 1\n}'],
  ['b.yaml', Buffer.from(`\ufeff${GAME}seeed: 1`, 'utf16le')],
  ['b.yaml', '# yaml-language-server: $schema=scenario.schema.json'],
  ['b.yaml', ''],
  ['scenario.yaml', '# to do'],
  ['old.ledger.yaml', 'nonsense: 1'],
])('the broken %s, %j, is refused in a folder', async (name, text) => {
  await expect(openSubjects([beside(name, text).folder])).rejects.toThrow(name);
});

test('a folder with only other YAML is bad input', async () => {
  await expect(openSubjects([beside('a.yaml', 'theme: minima').folder])).rejects.toThrow(
    'no .yaml file in this folder',
  );
});
