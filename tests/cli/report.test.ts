/** `report --baseline` and `--gate`, as CI runs them. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LANCES } from '../analysis/baseline/fixture.js';

const cwd = mkdtempSync(join(tmpdir(), 'shakedown-'));
const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
const report = (args: string) =>
  spawnSync(process.execPath, [resolve('dist/src/cli.js'), 'report', ...args.split(' ')], { cwd, encoding: 'utf8' });

let first: ReturnType<typeof report>;
beforeAll(() => {
  writeFileSync(join(cwd, 'my.yaml'), LANCES);
  writeFileSync(join(cwd, 'cheap.yaml'), LANCES.replace('cost: 12', 'cost: 6'));
  first = report('my.yaml --gate');
});
afterAll(() => rmSync(cwd, { recursive: true }));

test('a gate with nothing to check fails, once the report is written', () => {
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining('no claim, ledger rule or baseline') });
  expect(read('reports/summary.md')).toContain('| even |');
});

test('another seed passes, against the very file that it replaces', () => {
  expect(report('my.yaml --seed 2 --baseline reports/report.json --gate').status).toBe(0);
  const { scenarios, comparison } = JSON.parse(read('reports/report.json'));
  expect(scenarios[0].run.seed).toBe(2);
  expect(comparison).toMatchObject({ baseline: 'reports/report.json', passed: true, added: [], removed: [] });
});

test("halving a weapon's cost fails, and names it everywhere", () => {
  const { status, stdout } = report('cheap.yaml --out cheap --baseline reports --gate');
  expect(status).toBe(1);
  for (const text of [stdout, ...['summary.md', 'junit.xml', 'moves.csv'].map((name) => read(`cheap/${name}`))])
    expect(text).toMatch(/lance\S*: cost went from 12 to 6/);
});

test('a bad baseline is refused before any fight, and the earlier report stays', () => {
  const earlier = read('reports/report.json');
  const { status, stderr } = report('my.yaml --fights 1e12 --baseline my.yaml');
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('"my.yaml": This is not JSON') });
  expect(read('reports/report.json')).toBe(earlier);
});
