import { beforeAll, expect, test } from 'vitest';
import { renderHtml, renderReport } from '../../src/report/html.js';
import { ledger, rule } from './ledger.js';
import { textOf, withoutCode } from './text.js';

const reportOf = (...ledgers) => ({ formatVersion: 1, scenarios: [], ledgers });
const request = { options: { class: 3, arcs: ['F', 'FP'] }, against: 'gun', hosts: ['big ship'] };
const mixed = ledger(
  rule('lance', 20, { request, bands: { 'fair-points': 2 }, loosened: '--precision 0.05' }),
  rule('pike', 15),
  rule('club', 4),
  rule('old', 90, {}, { stale: true }),
  rule('invented', 80, { status: null, standIns: [{ rule: 'invented', text: 'Its mass is ours.' }] }),
  rule('huge', 17, { bound: 'at-least', fair: { estimate: 17, low: 16, high: Infinity } }),
  rule('lost', 70, { bound: 'unknown', status: 'blue' }),
  rule('dodge', 10, { status: 'green', fair: null, listed: 0 }),
  rule('new', 10, {}, { status: 'blue', measured: null, evidence: null }),
);

let page: string;
let rowsOf: (slug: string) => { label: string; figure: string; status: string }[];
beforeAll(async () => {
  const rendered = await renderReport(reportOf(mixed));
  page = rendered.page;
  rowsOf = (slug) => JSON.parse(rendered.charts.find(({ name }) => name.endsWith(`${slug}.vl.json`)).text).data.values;
});

test('the verdict counts the colours, and names only mispricings that fresh evidence shows', () => {
  const lead = textOf(page.slice(0, page.indexOf('<nav')));
  expect(lead).toContain(
    'Of 9 rules in ledger.yaml, 5 are red (failed), 3 are blue (in playtest) and 1 is green (validated).',
  );
  expect(lead).toContain('1 has stale evidence and 1 has no test on record.');
  expect(lead).toContain('Too cheap 3 rules. Among the worst, lance is listed at 10 points and worth 19 to 21.');
  expect(lead).toContain('Too dear club is listed at 10 points and worth 3 to 5.');
  expect(lead).toContain('against one yardstick');
});

test('a ledger of one rule is not counted', async () => {
  const text = textOf(await renderHtml(reportOf(ledger(rule('old', 20, {}, { stale: true })))));
  expect(text).toContain('The one rule in ledger.yaml is red (failed), and has stale evidence.');
});

test.each([
  'old stale listed 10, worth 89 to 91',
  'invented no status stand-ins listed 10',
  'huge bound only listed 10, worth at least 16',
  'lost bound only listed 10, worth unknown',
  'dodge free, edge 0.0%',
  'new not tested',
])('the board says "%s"', (line) => {
  expect(textOf(page)).toContain(line);
});

test('the charts keep doubtful figures apart from sure ones', () => {
  const brief = (slug: string) => rowsOf(slug).map(({ label, figure, status }) => `${label} ${figure} ${status}`);
  expect(brief('more-than-listed')).toEqual(['lance 10 → 20 Red', 'huge 10 → ≥ 16 Red', 'pike 10 → 15 Red']);
  expect(brief('less-than-listed')).toEqual(['club 10 → 4.0 Red']);
  expect(brief('cheap-or-dear')).toEqual(['old 10 → 90 Stale', 'invented 10 → 80* No status', 'lost 10 → ? Blue']);
  expect(withoutCode(page)).not.toMatch(/NaN|Infinity|undefined|null/);
});

test("a rule's command repeats its test", () => {
  expect(textOf(page)).toContain(
    "24,000 fights, seed 3. No stand-ins. shakedown price lance --in 'my rules.yaml' --set class=3 --set arcs=F,FP " +
      "--against gun --host 'big ship' --band fairPoints=2 --precision 0.05 --seed 3",
  );
});

test('a report read back from JSON, where an open end is null, gives the same page', async () => {
  expect((await renderHtml(JSON.parse(JSON.stringify(reportOf(mixed))))) === page).toBe(true);
});

test("only the built-in ledger speaks of the rulebook's own systems, and an empty one says that it is", async () => {
  expect(textOf(page)).not.toContain('rulebook');
  const own = ledger(
    rule('gun', 20, {}, { origin: 'base' }),
    rule('fair gun', 10, { status: 'green' }, { origin: 'base' }),
    rule('x', 3, {}, { authorStatus: 'blue' }),
  );
  const text = textOf(await renderHtml(reportOf({ file: '', board: { ...own.board, builtIn: true } }, ledger())));
  expect(text).toContain('1 of the 2 rulebook systems');
  expect(text).toContain('gun rulebook listed 10');
  expect(text).toContain('shakedown price gun --game test --seed 3');
  expect(text).toContain('There are no rules in ledger.yaml.');
});
