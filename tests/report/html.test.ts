import { createHash } from 'node:crypto';
import { Script } from 'node:vm';
import { beforeAll, expect, test } from 'vitest';
import { renderHtml } from '../../src/report/html.js';
import { commandLine } from '../../src/analysis/commands.js';
import { html } from '../../src/report/page/markup.js';
import { AWKWARD, engagement, report, scenario } from './fixture.js';
import { all, textOf, withoutCode } from './text.js';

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
  expect(lead).toContain('Of 3 claims, 1 holds, 1 is undecided and 1 cannot be tested.');
  expect(lead).toContain('Of those that hold, 1 fails when read another way.');
  expect(lead).toContain('One ahead meeting : trial (657 points) won 60% and control (657 points) 37%. stand-ins');
});

test.each([
  [[1400, 600], 'Lopsided'],
  // Twice as many wins, but not surely so.
  [[70, 30], 'One ahead'],
  [[52, 48], 'No call'],
])('wins of %j are called %s', async (wins, call) => {
  const { file, title, flags, run } = scenario();
  const result = await renderHtml(report({ file, title, flags, run: { ...run, engagements: [engagement(wins)] } }));
  expect(textOf(result)).toContain(`${call} meeting : trial (657 points) won`);
});

test('engagements that all end alike are summed up as such', async () => {
  const { file, title, flags, run } = scenario();
  const engagements = [engagement([900, 100]), engagement([100, 900])];
  const result = await renderHtml(report({ file, title, flags, run: { ...run, engagements } }));
  expect(textOf(result)).toContain('Of 2 engagements, all are lopsided.');
});

test('a game without mass has no columns for it', async () => {
  const { file, title, flags, check } = scenario();
  expect(textOf(await renderHtml(report({ file, title, flags, check })))).toContain('Mass used');
  check.designs.stutterer.mass = 0;
  expect(textOf(await renderHtml(report({ file, title, flags, check })))).not.toContain('Mass');
});

test('what moved since a baseline comes straight after the verdicts', async () => {
  const [before, after] = [15, 7.5].map((estimate) => ({ estimate, low: estimate, high: estimate }));
  const move = { file: 'a.yaml', kind: 'cost', name: 'lance', measure: 'listed cost', unit: 'number', before, after };
  const comparison = {
    ...{
      baseline: 'old.json',
      compared: 9,
      added: ['A new fleet.'],
      removed: [],
      notes: ['A verdict flipped.'],
      passed: false,
    },
    ...{ summary: 'One thing moved.', moves: [{ ...move, summary: 'It was halved.' }] },
  };
  const { file, title, flags, check } = scenario();
  const result = await renderHtml({ ...report({ file, title, flags, check }), comparison });
  expect(all(withoutCode(result), /<h2>(.*?)<\/h2>/g)[0]).toBe('What moved since the baseline');
  expect(textOf(result)).toMatch(
    /One thing moved.*fails the gate.*lance , listed cost.* 15 7.5 .*A verdict flipped.*A new fleet/,
  );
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
  expect(textOf(result)).toContain(`${name} : ${name} (side 1) wins more often than ${name} (side 2)`);
  const bars = all(withoutCode(result), /(<svg.*?<\/svg>)/gs).find((svg) => svg.includes('Mean damage a fight'));
  expect(textOf(bars ?? '').split(name.slice(0, 12))).toHaveLength(3);
  for (const spec of all(result, /<script type="application\/json">(.*?)<\/script>/gs)) {
    expect(JSON.parse(spec)).toHaveProperty('spec.data.values');
  }
});

test.each([
  ['check', 'Fleets, designs and their costs'],
  ['run', 'Win rates', 'Fight length and losses'],
  ['claims', 'Claims and their readings'],
  ['damage', 'Damage by range and defence'],
] as const)('a scenario with only %s shows only that', async (part, ...headings) => {
  const { file, title, flags, [part]: only } = scenario();
  const result = await renderHtml(report({ file, title, flags, [part]: only }));
  expect(all(withoutCode(result), /<h2>(.*?)<\/h2>/g)).toEqual([...headings, 'How to read this']);
});

test('an empty report, and fleets that cannot hurt each other, say so', async () => {
  expect(textOf(await renderHtml(report()))).toContain('No claim was tested');
  const { file, title, flags, run } = scenario();
  const harmless = engagement([0, 0], 0, 1000);
  harmless.sides[0].damage = [];
  harmless.sides[1].damage = [{ weapon: 'lamp', perFight: 0 }];
  const result = await renderHtml(report({ file, title, flags, run: { ...run, engagements: [harmless] } }));
  expect(textOf(result)).toContain('trial (657 points) won 0% (0% to 0.38%)');
  expect(textOf(result)).toContain('No weapon of trial or control did any damage.');
  expect(withoutCode(result)).not.toMatch(/NaN|undefined/);
});
