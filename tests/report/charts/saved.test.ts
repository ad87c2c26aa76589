import { appendFile, copyFile, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { renderSvg } from '../../../src/report/charts/draw.js';
import { slugOf } from '../../../src/report/charts/saved.js';
import { writeReport } from '../../../src/node/report-files.js';
import { renderReport } from '../../../src/report/html.js';
import { report, scenario } from '../fixture.js';

const { file, title, flags, claims, damage } = scenario();

test.each([
  ["Kra'Vak", 'kravak'],
  ['Stealth 0.5', 'stealth-0-5'],
  ['12" gun', '12-gun'],
  ['Clâms', 'clams'],
  ['../</script>', 'script'],
  ['戦艦', 'chart'],
])('%s is saved as %s', (name, slug) => {
  expect(slugOf(name)).toBe(slug);
});

test('any title gives a short, plain file name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (name) => {
      expect(slugOf(name)).toMatch(/^[a-z0-9]([a-z0-9-]{0,58}[a-z0-9])?$/);
    }),
    { seed: 1 },
  );
});

test('a saved chart stands alone, and says what it shows and rests on', async () => {
  const { charts } = await renderReport(report({ file, title, flags, damage }));
  expect(charts.map(({ name }) => name.replace(/-.*?\./, '.'))).toEqual(
    ['01', '02', '03'].flatMap((number) => [`charts/${number}.svg`, `charts/${number}.vl.json`]),
  );
  const spec = JSON.parse(charts[1].text);
  expect(spec.$schema).toBe('https://vega.github.io/schema/vega-lite/v6.json');
  for (const svg of [charts[0].text, await renderSvg(spec)]) {
    for (const words of ['class-1', 'Exact: no fights', 'Range (inches)']) expect(svg).toContain(words);
  }
});

test("an earlier report's charts go, and the user's files stay", async () => {
  const dir = await mkdtemp(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const inside = (name: string) => join(dir, 'charts', name);
  const listed = async () => (await readdir(inside('.'))).filter((name) => !name.startsWith('.')).sort();
  await writeReport(report({ file, title, flags, damage }), dir);
  const [edited, copied] = await listed();
  await appendFile(inside(edited), '<!-- mine -->');
  await copyFile(inside(copied), inside('07-copy.vl.json'));
  await writeFile(inside('notes.txt'), 'mine');

  const next = report({ file, title, flags, claims });
  await writeReport(next, dir);
  const fresh = (await renderReport(next)).charts.map(({ name }) => name.slice('charts/'.length));
  expect(fresh).toHaveLength(4);
  expect(await listed()).toEqual([...fresh, edited, '07-copy.vl.json', 'notes.txt'].sort());
  expect(await readFile(inside(edited), 'utf8')).toContain('mine');
});
