/** The pages for every reader: on a small screen, by touch, and through a screen reader. They have one, light, theme. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ruleCard } from '../../src/analysis/card.js';
import { odds } from '../../src/analysis/odds.js';
import { cardHtml } from '../../src/report/card/html.js';
import { renderHtml } from '../../src/report/html.js';
import { renderOdds } from '../../src/report/odds-page.js';
import { emptyScenario } from '../../src/scenario/load.js';
import { scratchFolders } from '../cli/command.js';
import { executablePath, launch } from './chromium.js';
import { report, scenario } from './fixture.js';
import { s6Report } from './headline.js';
import { price } from './ledger.js';

const scratch = scratchFolders();
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

describe.skipIf(!executablePath)('in Chromium', () => {
  let browser: Browser;
  let pages: Record<string, string>;

  beforeAll(async () => {
    const s6 = await s6Report();
    s6.scenarios.push({ ...scenario(), game: 'other', gameTitle: 'Other game', example: true });
    pages = {
      report: await renderHtml(s6),
      odds: await renderOdds(odds(await emptyScenario('full-thrust'), { type: 'pulse-torpedo', range: 9 }), []),
      card: cardHtml(await ruleCard('stutter-6-torpedo')),
      price: await renderHtml(report({ file: '', title: 'A price', flags: [], prices: [price] })),
    };
    browser = await launch();
  }, 120_000);
  afterAll(() => browser?.close());

  async function open(name: string, options: BrowserContextOptions) {
    const file = join(scratch(), `${name}.html`);
    writeFileSync(file, pages[name]);
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  test.each([
    [1, DESKTOP],
    [2, PHONE],
  ])('the whole S6 answer is within %i screens', async (screens, device) => {
    const { y, height } = await (await open('report', device)).locator('.answer').boundingBox();
    expect(y + height).toBeLessThan(screens * device.viewport.height);
  });

  test.each(['report', 'odds', 'card', 'price'])(
    'axe finds no serious fault in the %s',
    async (name) => {
      // A reader who prefers the dark must still get legible colours.
      const page = await open(name, { ...PHONE, colorScheme: 'dark' });
      await page.locator('details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => window.axe.run());
      expect(passes.map(({ id }) => id)).toContain('color-contrast');
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
    120_000,
  );

  test('a tap near a mark shows its tooltip on the screen, and the live chart keeps its label', async () => {
    const page = await open('price', PHONE);
    await page
      .locator('.chart')
      .first()
      .evaluate((chart) => chart.scrollIntoView());
    const mark = page.locator('.chart.vega-embed .mark-symbol.role-mark path').first();
    await mark.waitFor();
    const { x, y, width } = await mark.boundingBox();
    await page.touchscreen.tap(x + width + 4, y);
    const tooltip = page.locator('#vg-tooltip-element.visible');
    expect(await tooltip.innerText()).toContain('All matchups');
    const box = await tooltip.boundingBox();
    expect([box.x >= 0, box.x + box.width <= PHONE.viewport.width]).toEqual([true, true]);
    await page.locator('figcaption').first().tap();
    expect(await tooltip.count()).toBe(0);

    await page.setViewportSize(DESKTOP.viewport);
    expect(await page.locator('.chart.vega-embed').first().ariaSnapshot()).toMatch(/img "Chart: .*Fair price/);
  }, 60_000);
});
