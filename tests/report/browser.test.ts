/** The report and the replay page in real Chromium, opened from files. */
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { stringify } from 'yaml';
import { replay } from '../../src/analysis/replay.js';
import { buildReport } from '../../src/analysis/report.js';
import { writeReport } from '../../src/node/report-files.js';
import { renderReplay } from '../../src/report/replay.js';
import { loadScenario } from '../../src/scenario/load.js';
import { executablePath, launch } from './chromium.js';
import { ledger, price, rule } from './ledger.js';

test('Chromium is on the PATH', ({ skip }) => {
  if (!executablePath && !process.env.CI) {
    process.stderr.write('Chromium is not on the PATH, so the browser tests are skipped.\n');
    skip('Chromium is not on the PATH');
  }
  expect(executablePath, 'Under CI the browser tests must run. Install chromium.').toBeDefined();
});

const NAMES = ["Kra'Vak", 'Stealth 0.5', 'Beam [3]', '12" gun', 'Clâms', '__proto__', '</script>', '=1+1'];
const each = <T>(make: (name: string, index: number) => T) => new Map(NAMES.map((name, i) => [name, make(name, i)]));

/** Each name is a weapon, a design, a fleet, an engagement and a claim. */
const SCENARIO = {
  game: 'full-thrust',
  title: NAMES.join(' '),
  seed: 1,
  report: {
    prices: [],
    sweeps: [
      { engagement: '12" gun', vary: 'designs.12" gun.hull=5,6' },
      { engagement: '</script>', vary: ['designs.</script>.hull=5,6', 'designs.__proto__.hull=5,6'] },
    ],
    matrix: true,
  },
  weapons: each((_, index) => ({ mass: 2, cost: 6, arcs: 3, damage: '1d6', bands: [{ to: 12 + 2 * index, hit: 4 }] })),
  designs: each((type) => ({
    mass: 20,
    hull: 6,
    thrust: 4,
    firecons: 1,
    systems: [{ type, arcs: ['FP', 'F', 'FS'], count: 2 }],
  })),
  fleets: each((name) => ({ ships: new Map([[name, 2]]) })),
  engagements: NAMES.map((name, index) => ({ name, sides: [name, NAMES.at(index - 1)], range: 30 })),
  claims: NAMES.map((name) => ({
    id: name,
    says: name,
    measure: { 'win-rate': { engagement: name, side: name } },
    expect: { between: [0.45, 0.55] },
  })),
};

describe.skipIf(!executablePath)('in Chromium', () => {
  let dir: string;
  let browser: Browser;
  let live: Page;
  const troubles: string[] = [];

  async function open(file: string, options: BrowserContextOptions = {}): Promise<Page> {
    const url = pathToFileURL(join(dir, file)).href;
    const page = await browser.newPage({ viewport: { width: 1100, height: 900 }, ...options });
    page.setDefaultTimeout(30_000);
    page.on('console', (message) => troubles.push(`${message.type()}: ${message.text()}`));
    page.on('pageerror', (error) => troubles.push(String(error)));
    page.on('dialog', (dialog) => troubles.push(`dialog: ${dialog.message()}`));
    page.on('request', (request) => request.url() === url || troubles.push(`request: ${request.url()}`));
    await page.goto(url);
    return page;
  }

  const unfold = (page: Page, folds = 'details') =>
    page.locator(folds).evaluateAll((all) => all.forEach((fold) => (fold.open = true)));

  /** The label of every chart that has no visible mark, or lacks a title on either axis. */
  const faultyCharts = (page: Page) =>
    page.locator('.chart').evaluateAll((charts) =>
      charts
        .filter((chart) => {
          const marks = [...chart.querySelectorAll('.role-mark > :is(path, line)')];
          const drawn = marks.some((mark) => mark.getBoundingClientRect().width > 0);
          return !drawn || chart.querySelectorAll('.role-axis-title text').length !== 2;
        })
        .map((chart) => chart.ariaLabel),
    );

  /** Puts the pointer on a mark, and reads the tooltip that appears. */
  async function tooltipOn(mark: Locator): Promise<string> {
    const page = mark.page();
    await page.mouse.move(0, 0);
    await page.locator('#vg-tooltip-element.visible').waitFor({ state: 'detached' });
    const [x, y] = await mark.evaluate((element) => {
      element.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    await page.mouse.move(x, y);
    return page.locator('#vg-tooltip-element.visible').innerText();
  }

  beforeAll(async () => {
    dir = await mkdtemp(join(tmpdir(), 'shakedown-'));
    const file = join(dir, 'names.yaml');
    await writeFile(file, stringify(SCENARIO));
    const report = await buildReport([file], { fights: 200, workers: 1 });
    // Pricing takes many seconds, so prices are made up.
    report.scenarios[0].prices = [price];
    const rules = [...NAMES.map((name, index) => rule(name, 30 - index)), rule('free', 11, { fair: null, listed: 0 })];
    await writeReport({ ...report, ledgers: [ledger(...rules)] }, dir);
    const fight = await replay(await loadScenario(file), { engagement: '</script>', fight: 1 });
    await writeFile(join(dir, 'replay.html'), await renderReplay(fight, 'names.yaml'));

    browser = await launch();
    live = await open('index.html');
    await unfold(live, '.fold');
    // A chart wakes when the reader comes near it.
    const scrollOn = () => {
      const asleep = document.querySelector('.chart:not(.vega-embed)');
      asleep?.scrollIntoView();
      return !asleep;
    };
    await live.waitForFunction(scrollOn, null, { polling: 50, timeout: 200_000 });
  }, 400_000);

  afterAll(async () => {
    await browser?.close();
    await rm(dir, { recursive: true });
  });

  test('every chart comes to life, with marks and titled axes', async () => {
    const files = (await readdir(join(dir, 'charts'))).filter((name) => name.endsWith('.svg'));
    expect(files.length).toBeGreaterThan(50);
    expect(await live.locator('.chart.vega-embed').count()).toBe(files.length);
    expect(await faultyCharts(live)).toEqual([]);
    expect(await live.getByRole('img', { name: /^Chart: / }).count()).toBe(files.length);
  });

  test.each([
    ['#prices', 'symbol', 'listed 10, worth 29 to 31 points'],
    ['#price-1', 'symbol', 'All matchups'],
    ['#claims', 'symbol', 'between 45% and 55%'],
    // Half of the dice hit, for 3.5 each.
    ['#ranges', 'rule', '1.75'],
    ['#wins', 'rect', "Kra'Vak"],
    ['#sweeps', 'symbol', '12" gun wins'],
    ['#matchups', 'rect', 'Score'],
    ['#losses', 'rect', 'Ended on turn'],
    ['#losses .chart[aria-label*="Points lost"]', 'rect', "Kra'Vak"],
    ['#sample', 'symbol', 'Strength'],
  ])('hovering in %s shows a tooltip', async (section, kind, words) => {
    expect(await tooltipOn(live.locator(`${section} .mark-${kind}.role-mark > *`).first())).toContain(words);
  });

  test('awkward names stay text in the page, in chart labels and in tooltips', async () => {
    const texts = (selector: string) => live.locator(selector).allTextContents();
    const places = {
      rules: '#board .what',
      claims: '#claims .what',
      weapons: '#ranges .panel-name',
      engagements: '#wins .calls strong',
      designs: '#designs td',
      'rules on an axis': '#prices .role-axis-label text',
      'engagements on an axis': '#wins .role-axis-label text',
      'fleets on an axis': '#matchups .role-axis-label text',
      'weapons on an axis': '#losses .chart[aria-label*="Damage by weapon"] .role-axis-label text',
    };
    for (const [place, selector] of Object.entries(places))
      expect(await texts(selector), place).toEqual(expect.arrayContaining(NAMES));
    expect(await texts('#sweeps .role-axis-title text')).toEqual(
      expect.arrayContaining(['designs.12" gun.hull', 'designs.</script>.hull', 'designs.__proto__.hull']),
    );
    expect(await live.title()).toBe(`${NAMES.join(' ')} · Shakedown`);
    for (const [index, name] of NAMES.entries())
      expect(await tooltipOn(live.locator('#prices .mark-symbol.role-mark path').nth(index))).toContain(name);
  });

  test('the buttons save what the report wrote in charts/, and the SVG is well formed', async () => {
    const panel = live.locator('#ranges .panel', { has: live.locator('.panel-name', { hasText: '</script>' }) });
    const save = async (name: string) => {
      const [download] = await Promise.all([
        live.waitForEvent('download'),
        panel.getByRole('button', { name }).click(),
      ]);
      const written = await readFile(join(dir, 'charts', download.suggestedFilename()), 'utf8');
      return { name: download.suggestedFilename(), saved: await readFile(await download.path(), 'utf8'), written };
    };
    const spec = await save('Save Vega-Lite');
    expect(spec.name).toMatch(/^\d\d-[a-z0-9-]+-script\.vl\.json$/);
    expect(spec.saved).toBe(spec.written);

    const { saved, written } = await save('Save SVG');
    const [fromPage, fromFolder] = await live.evaluate(
      (files) =>
        files.map((file) => {
          const svg = new DOMParser().parseFromString(file, 'image/svg+xml');
          return svg.querySelector('parsererror') ? 'malformed' : new XMLSerializer().serializeToString(svg);
        }),
      [saved, written],
    );
    expect(fromPage).toContain('&lt;/script&gt;</title>');
    expect(fromPage).toBe(fromFolder);
  });

  test('on a phone with scripts off, every chart shows and nothing runs off the side', async () => {
    const page = await open('index.html', { javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
    onTestFinished(() => page.close());
    const rule = page.locator('#board .fold').first();
    await rule.locator('> summary').click();
    expect(await rule.locator('code').isVisible()).toBe(true);
    await unfold(page);
    expect(await page.locator('.vega-embed, button').count()).toBe(0);
    expect(await page.locator('.chart > svg').count()).toBe(await live.locator('.chart').count());
    expect(await faultyCharts(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('live charts fit a phone too', async () => {
    await live.setViewportSize({ width: 360, height: 740 });
    expect(await live.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a verdict's link unfolds its evidence, and print unfolds everything", async () => {
    const page = await open('index.html');
    onTestFinished(() => page.close());
    const failing = page.locator('#claims .fold:not([open]):has(> summary .bad) .chart').first();
    const evidence = page.locator('#rule-1-1');
    expect([await failing.isVisible(), await evidence.isVisible()]).toEqual([false, false]);
    await page.locator('#verdicts a[href="#rule-1-1"]').click();
    expect([await failing.isVisible(), await evidence.isVisible()]).toEqual([false, true]);
    await page.emulateMedia({ media: 'print' });
    expect(
      await page.locator('table, .chart').evaluateAll((all) => all.filter((one) => !one.checkVisibility()).length),
    ).toBe(0);
    expect(await page.locator('button:visible, nav:visible').count()).toBe(0);
  });

  test('names stay text on the replay’s map', async () => {
    const page = await open('replay.html');
    onTestFinished(() => page.close());
    await page.getByRole('slider').fill('0');
    expect(await page.locator('.names text').allTextContents()).toEqual([
      '</script> 1',
      '</script> 2',
      '__proto__ 1',
      '__proto__ 2',
    ]);
  });

  test('through all of that, nothing was logged and no request left a page', () => {
    expect(troubles).toEqual([]);
  });
});
