import { createHash } from 'node:crypto';
import { Script } from 'node:vm';
import { beforeAll, expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { commandLine } from '../../src/report/commands.js';
import { html } from '../../src/report/page/markup.js';
import { AWKWARD, engagement, report, scenario } from './fixture.js';

const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const withoutCode = (page: string) => page.replace(/<(script|style)\b.*?<\/\1>/gs, '');
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };
const textOf = (markup: string) =>
  withoutCode(markup)
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ENTITIES[name])
    .replace(/\s+/g, ' ');

let page: string;
beforeAll(async () => {
  page = await renderHtml(report(scenario()));
});

test('the template escapes all but its own markup', () => {
  expect(html`<b title="${'"\''}">${['<', html`<i>&amp;</i>`, 0, false, undefined]}</b>`.source).toBe(
    '<b title="&quot;&#39;">&lt;<i>&amp;</i>0</b>',
  );
});

test('commands are quoted for a shell', () => {
  expect(commandLine(['run', "Kra'Vak $1.yaml", '--fights', '10'])).toBe(
    "shakedown run 'Kra'\\''Vak $1.yaml' --fights 10",
  );
});

test('the verdicts come in words, before any chart', () => {
  const lead = textOf(page.slice(0, page.indexOf('<svg')));
  expect(lead).toContain('Holds “S6 torpedoes are 72% more efficient than pulse torpedoes” It holds per launcher');
  expect(lead).toContain('meeting: trial wins more often than control');
  expect(lead).toContain('Rests on stand-ins for: sensor-range.');
});

test('every figure has a table, its basis and its command, and every chart marks, axis titles and tooltips', () => {
  const figures = all(page, /<figure>(.*?)<\/figure>/gs);
  expect(figures).toHaveLength(8);
  for (const figure of figures) {
    expect(figure).toContain('<table>');
    expect(textOf(figure)).toMatch(
      /(2,000 fights, seed 7|Exact).*[Ss]tand-ins.*shakedown \w+ 'my games\/stutter.yaml'/,
    );
  }
  const charts = all(withoutCode(page), /(<svg.*?<\/svg>)/gs);
  expect(charts).toHaveLength(10);
  for (const svg of charts) {
    expect(svg).toMatch(/role-mark[^>]*><path/);
    expect(svg.match(/role-axis-title/g)).toHaveLength(2);
  }
  const specs = all(page, /<script type="application\/json">(.*?)<\/script>/gs);
  expect(specs.filter((spec) => spec.includes('"tooltip"'))).toHaveLength(10);
});

test('the policy admits exactly the scripts and the style in the page, and nothing is linked from outside', () => {
  const scripts = all(page, /<script>(.*?)<\/script>/gs);
  const sources = [...all(page.slice(0, page.indexOf('<body>')), /<style>(.*?)<\/style>/gs), ...scripts];
  const [policy] = all(page, /Content-Security-Policy" content="(.*?)"/g);
  expect(policy).toMatch(/^default-src 'none'/);
  expect(all(policy, /'sha256-(.*?)'/g)).toEqual(sources.map((s) => createHash('sha256').update(s).digest('base64')));
  for (const source of scripts) expect(() => new Script(source)).not.toThrow();
  expect(withoutCode(page)).not.toMatch(/ (style|src)=/);
  const ids = all(withoutCode(page), / id="(.*?)"/g).map((id) => `#${id}`);
  expect(ids).toEqual(expect.arrayContaining(all(withoutCode(page), / href="(.*?)"/g)));
});

test('the same report gives the same bytes', async () => {
  expect((await renderHtml(report(scenario()))) === page).toBe(true);
});

test.each(AWKWARD)('the name %s stays text', async (name) => {
  const awkward = scenario(() => name);
  awkward.claims.claims.length = 1;
  awkward.damage.bands = awkward.damage.bands.slice(0, 1);
  const result = await renderHtml(report(awkward));
  expect(all(result, /<script>(.*?)<\/script>/gs)).toHaveLength(4);
  expect(textOf(result)).toContain(`${name}: ${name} (side 1) wins more often than ${name} (side 2)`);
  const bars = all(withoutCode(result), /(<svg.*?<\/svg>)/gs).find((svg) => svg.includes('Mean damage a fight'));
  expect(textOf(bars ?? '').split(name.slice(0, 12))).toHaveLength(3);
  for (const spec of all(result, /<script type="application\/json">(.*?)<\/script>/gs)) {
    expect(JSON.parse(spec)).toHaveProperty('spec.data.values');
  }
});

test.each([
  ['check', 'Fleets, designs and their costs'],
  ['run', 'Engagements'],
  ['claims', 'Claims'],
  ['damage', 'Damage by range and defence'],
] as const)('a scenario with only %s shows only that', async (part, heading) => {
  const { file, title, flags, [part]: only } = scenario();
  const result = await renderHtml(report({ file, title, flags, [part]: only }));
  expect(all(withoutCode(result), /<h3[^>]*>(.*?)<\/h3>/g)).toEqual([heading]);
});

test('an empty report, and fleets that cannot hurt each other, say so', async () => {
  expect(textOf(await renderHtml(report()))).toContain('No claim was tested');
  const { file, title, flags, run } = scenario();
  const harmless = engagement([0, 0], 0, 1000);
  harmless.sides[0].damage = [];
  harmless.sides[1].damage = [{ weapon: 'lamp', perFight: 0 }];
  const result = await renderHtml(report({ file, title, flags, run: { ...run, engagements: [harmless] } }));
  expect(textOf(result)).toContain('trial won 0% (0% to 0.38%)');
  expect(textOf(result)).toContain('No weapon of trial or control did any damage.');
  expect(withoutCode(result)).not.toMatch(/NaN|undefined/);
});
