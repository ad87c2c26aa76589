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
