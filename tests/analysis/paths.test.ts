import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findScenarios } from '../../src/analysis/paths.js';

const root = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(root, { recursive: true }));
for (const name of ['b.yaml', 'ledger.yaml', 'a/c.yml', '.github/ci.yaml', 'node_modules/x.yaml', 'notes/read.md']) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), '');
}

test('folders are searched in order, past hidden files, ledgers and packages, and each file counts once', async () => {
  const found = await findScenarios([root, join(root, 'b.yaml')]);
  expect(found.map((file) => relative(root, file))).toEqual([join('a', 'c.yml'), 'b.yaml']);
});

test('a folder with no scenarios is bad input', async () => {
  await expect(findScenarios([join(root, 'notes')])).rejects.toThrow('no .yaml files');
});
