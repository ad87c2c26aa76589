/** The files that CI reads: JUnit, the summary and the tables. */
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareReports } from '../../src/analysis/baseline/index.js';
import { reportCsvs } from '../../src/report/csv.js';
import { junitXml } from '../../src/report/junit.js';
import { plain } from '../../src/report/markdown.js';
import { summaryMarkdown } from '../../src/report/summary.js';
import { everything } from '../analysis/baseline/fixture.js';
import { AWKWARD } from './fixture.js';

function halved(rename?: (name: string) => string) {
  const later = everything(rename);
  later.scenarios[0].prices[0].listed = 18;
  return { ...later, comparison: compareReports(everything(rename), later) };
}

describe('JUnit', () => {
  const decoded = (text: string) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const outcomes = (xml: string) =>
    Object.fromEntries(
      [...xml.matchAll(/<testcase classname="[^"]*" name="([^"]*)"[^>]*>\s*<([\w-]+)/g)].map(([, name, tag]) => [
        decoded(name),
        tag === 'system-out' ? 'passed' : tag,
      ]),
    );

  test('a case fails where the gate does', () => {
    const whole = everything();
    const [efficiency, , lidar] = whole.scenarios[0].claims.claims;
    Object.assign(efficiency, { verdict: 'fails', expected: 'fails' });
    lidar.expected = 'untestable';
    whole.scenarios[0].prices[0].status = 'red';
    whole.ledgers[0].board.rules[0].gate = ['It is stale.'];
    expect(outcomes(junitXml(whole))).toEqual({
      ...{ 's6-efficiency': 'passed', 'even-fight': 'failure', lidar: 'skipped' },
      ...{ 'class-2 beam': 'skipped', 'raking-fire': 'failure' },
    });
    expect(junitXml(whole)).toContain(
      '<testsuites name="Shakedown" tests="5" failures="2" errors="0" skipped="2" time="0">',
    );
  });

  test('with a baseline, moves fail and what it accepted is skipped', () => {
    expect(outcomes(junitXml(halved()))).toMatchObject({
      'my games/stutter.yaml: price class-2 beam: listed cost': 'failure',
      ...{ 'even-fight': 'skipped', 'raking-fire': 'passed' },
    });
  });

  test.each(AWKWARD)('the name %s comes back', (name) => {
    expect(Object.keys(outcomes(junitXml(everything(() => name))))).toContain(name);
  });

  test('any name leaves only the characters and markup of XML 1.0', () => {
    const units = fc.constantFrom(...'<>&"\']\0\b\v\n\x7f\x85a😀\ufffe\uffff', '\ud800', '\udc00');
    fc.assert(
      fc.property(fc.string({ unit: units }), (name) => {
        const xml = junitXml(halved(() => name));
        expect(xml).toMatch(/^[\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
        const tags = /<[?/]?(xml|testsuites?|testcase|failure|skipped|system-out)( \w+="[^<>"]*")*\??>/g;
        expect(xml.replace(/&#\d+;/g, '').replace(tags, '')).not.toMatch(/[<>&]/);
      }),
      { seed: 1 },
    );
  });
});

describe('the summary', () => {
  test('it leads with the gate, what was edited, and how to accept that', () => {
    expect(summaryMarkdown(halved()).split('\n\n').slice(0, 4)).toEqual([
      '## Balance: the gate fails',
      expect.stringMatching(/^1 edit, among/),
      '- "class-2 beam": listed cost went from 36 to 18.',
      expect.stringContaining("copy this run's report.json over"),
    ]);
  });

  test.each([
    ['Beam [3](x)', 'Beam \\[3\\](x)'],
    ['</script>', '\\</script\\>'],
    ['a|b\nc', 'a\\|b\\\\u000ac'],
    ['__proto__', '\\_\\_proto\\_\\_'],
    ['@team #12 GH-3', '@&#8288;team #&#8288;12 GH-&#8288;3'],
    ['https://x.test www.x.test :red_circle:', 'https:&#8288;//x.test www&#8288;.x.test :&#8288;red\\_circle:'],
    ['Kra\'Vak 12" Clâms =1+1', 'Kra\'Vak 12" Clâms =1+1'],
  ])('%j stays text', (text, escaped) => {
    expect(plain(text)).toBe(escaped);
  });

  test.each([...AWKWARD, 'a|b\n# c', '# big', '1. first', '---', '@all', 'x\\'])('%j changes no structure', (name) => {
    const shape = (markdown: string) =>
      markdown.split('\n').map((line) =>
        line
          .replace(/\\.|&#8288;/g, '')
          .match(/^#+|^- (?:[#-]|\d\. )?|[|<[*`]/g)
          ?.join(''),
      );
    const markdown = summaryMarkdown(halved((own) => `${name} ${own}`));
    expect(shape(markdown.replace(/^- \\./gm, '- x'))).toEqual(shape(summaryMarkdown(halved())));
    expect(markdown).not.toMatch(/@\w/);
  });

  test("it fits in one of GitHub's comments, however large the report", () => {
    const one = halved((name) => `${'@'.repeat(2000)}${name}`);
    const many = (items) => Array.from({ length: 100 }, () => items).flat();
    const { comparison } = one;
    const markdown = summaryMarkdown({
      ...{ ...one, scenarios: many(one.scenarios), ledgers: many(one.ledgers) },
      comparison: { ...comparison, moves: many(comparison.moves), notes: many([comparison.summary]) },
    });
    expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
    expect(markdown).toMatch(/And \d+ more/);
  });
});

describe('the tables', () => {
  const tables = (whole) =>
    Object.fromEntries(reportCsvs(whole).map(({ name, text }) => [name, parse(text, { columns: true })]));

  test('every part has one', () => {
    const whole = halved();
    whole.scenarios[0].prices[0].fair.high = Infinity;
    expect(tables(whole)).toMatchObject({
      'prices.csv': [{ scope: 'overall', listed: '18', fair_low: '35', fair_high: '' }, { host: 'small' }],
      'sweeps.csv': [
        { sweep: '1', value_1: '12', value_2: '', wins: '1200' },
        { value_1: '-1', illegal: 'Too near.' },
      ],
      'matchups.csv': [{ fleet: 'trial', opponent: 'control', losses: '800' }],
      'board.csv': [{ ledger: 'ledger.yaml', rule: 'raking-fire', status: 'green', edge: '0.02', table_wins: '2' }],
      'moves.csv': [{ name: 'class-2 beam', measure: 'listed cost', before: '36', after: '18' }],
    });
  });

  test.each(AWKWARD)('the name %s stays text', (name) => {
    const all = tables(halved(() => name));
    const cells = [all['prices.csv'][0].rule, all['board.csv'][0].rule, all['moves.csv'][0].name];
    expect(new Set([...cells, all['sweeps.csv'][0].fleet])).toEqual(new Set([name.replace(/^=/, "'=")]));
  });
});
