import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandLine } from '../../src/analysis/commands.js';
import { excelNote } from '../../src/report/csv/excel.js';
import { writeReport } from '../../src/node/report-files.js';
import { report, scenario } from './fixture.js';

const whole = report(scenario((name) => `Zoë\u001b[31m\u0000\u007f\u009b\u202e${name}`));
const dir = mkdtempSync(join(tmpdir(), 'shakedown-'));
const read = (...path: string[]) => readFileSync(join(dir, ...path), 'utf8');
beforeAll(async () => {
  await writeReport(whole, join(dir, 'plain'));
  await writeReport(whole, join(dir, 'excel'), { excel: true });
});
afterAll(() => rmSync(dir, { recursive: true }));

test('control characters in names are spelt out in every file', () => {
  const names = readdirSync(join(dir, 'plain'), { recursive: true }).filter((name) => name !== 'charts');
  // Vega's own code holds a few.
  const own = (name: string) => read('plain', name).replace(/<script>.*?<\/script>/gs, '');
  expect(names.filter((name) => /(?![\t\n])[\p{Cc}\u202e]/u.test(own(name)))).toEqual([]);
  for (const name of ['index.html', 'designs.csv'])
    expect(own(name)).toContain(String.raw`Zoë\u001b[31m\u0000\u007f\u009b\u202e`);
  expect(JSON.parse(read('plain', 'report.json'))).toEqual(whole);
});

test('a printed command gives the shell the very name', () => {
  const name = "Zoë's\\n\u001b7\n\u202e";
  const line = commandLine([name]).replace('shakedown', 'printf %s');
  expect(line).toMatch(/^[ -~]+$/);
  expect(execFileSync('bash', ['-c', line], { encoding: 'utf8' })).toBe(name);
});

test('CSV has a byte-order mark only for Excel, and nothing else changes', () => {
  expect(read('plain', 'designs.csv')).toMatch(/^scenario,/);
  for (const name of readdirSync(join(dir, 'plain')).filter((entry) => entry !== 'charts'))
    expect(read('excel', name)).toBe((name.endsWith('.csv') ? '\ufeff' : '') + read('plain', name));
  expect([excelNote(['Zoe']), excelNote(['', 'Zoë'])]).toEqual([undefined, expect.stringContaining('--excel')]);
});

test('a page holds the licence of every package in its scripts', () => {
  const [, notices] = /<!--(.*?)-->/s.exec(read('plain', 'index.html'));
  const { sources } = JSON.parse(readFileSync('node_modules/vega-embed/build/vega-embed.min.js.map', 'utf8'));
  const joined = sources.flatMap((source) => /.*node_modules\/([^/]+)/.exec(source)?.[1] ?? []);
  expect(joined).toContain('fast-json-patch');
  for (const name of new Set(['vega', 'vega-lite', 'vega-embed', 'd3-geo', 'd3-scale', 'delaunator', ...joined])) {
    const file = readdirSync(join('node_modules', name)).find((entry) => /^licen/i.test(entry));
    expect(notices).toContain(
      readFileSync(join('node_modules', name, file), 'utf8')
        .replaceAll('\r', '')
        .trim(),
    );
  }
});
