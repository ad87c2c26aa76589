/** The replay's map, and its page in Chromium. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { replay } from '../../src/analysis/replay.js';
import { sum } from '../../src/core/sum.js';
import { tracksOf } from '../../src/report/charts/follow.js';
import { renderReplay, replayMarkup } from '../../src/report/replay.js';
import { inLanes } from '../../src/report/replay/lanes.js';
import { sceneOf } from '../../src/report/replay/scene.js';
import { loadScenario, parseScenario } from '../../src/scenario/load.js';
import { scratchFolders } from '../cli/command.js';
import { executablePath, launch } from './chromium.js';

const scratch = scratchFolders();
const fleets = await parseScenario(`game: full-thrust
engagements:
  - { name: carriers, sides: [fse-1500, nac-1500] }
  - { name: standing, sides: [fse-1500, fse-1500], movement: none, range: 18 }
`);
const example = async (file: string, engagement: string) =>
  replay(await loadScenario(`scenarios/${file}.yaml`), { engagement, fight: 1 });
const fights = {
  carriers: await replay(fleets, { engagement: 'carriers', fight: 1 }),
  standing: await replay(fleets, { engagement: 'standing', fight: 1 }),
  interceptor: await example('interceptor/skirmish', 'patrol'),
  nanofleet: await example('nanofleet/mirror', 'companies'),
  submarines: await example('krazy-ivan/mirror', 'packs'),
};

test.each(Object.keys(fights))('in %s, the turns’ lines of fire add up to the roster', (name) => {
  const { marks, shots, turns, roster } = fights[name];
  const scenes = Array.from({ length: turns + 1 }, (_, turn) => sceneOf(inLanes(marks, shots), turn));
  const fire = scenes.flatMap((scene) => scene.fire);
  for (const { name, dealt, taken } of roster) {
    const damageWhere = (has) => sum(fire.filter(has).map(({ damage }) => damage));
    expect(damageWhere(({ to }) => to.name === name)).toBe(taken);
    // A group that is destroyed in its attack leaves only a place to draw from.
    if (!marks.some(({ kind, owner }) => kind === 'fighters' && owner === name))
      expect(damageWhere(({ from }) => from.name === name)).toBe(dealt);
  }
});

test('only fights along one line are drawn in lanes', () => {
  const laned = Object.keys(fights).filter((name) => inLanes(fights[name].marks, []).lanes);
  expect(laned).toEqual(['standing', 'submarines']);
});

test('every salvo has a track of its own, and a missile keeps its track', () => {
  const salvos = fights.carriers.marks.filter(({ kind }) => kind === 'salvo');
  expect(salvos.some((one) => salvos.some(({ name, turn }) => name === one.name && turn === one.turn + 1))).toBe(true);
  expect(new Set(tracksOf(salvos)).size).toBe(salvos.length);
  const torpedoes = fights.submarines.marks.filter(({ kind }) => kind === 'torpedo');
  expect(new Set(tracksOf(torpedoes)).size).toBeLessThan(torpedoes.length);
});

describe.skipIf(!executablePath)('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launch()), 60_000);
  afterAll(() => browser?.close());

  async function open(name: string, width = 1280) {
    const file = join(scratch(), 'fight.html');
    writeFileSync(file, await renderReplay(fights[name], 'my.yaml'));
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const troubles: string[] = [];
    page.on('console', (message) => troubles.push(message.text()));
    page.on('pageerror', (error) => troubles.push(String(error)));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  test.each([1280, 360])('at %i pixels, every ship has its name on every turn', { timeout: 60_000 }, async (width) => {
    const page = await open('carriers', width);
    for (const result of Object.values(fights)) {
      // This is also how another page would show a replay.
      const named = await page.evaluate(
        ([markup, turns]) => {
          document.querySelector('main').innerHTML = markup;
          const slider = document.querySelector('[type=range]');
          return Array.from({ length: turns + 1 }, (_, turn) => {
            slider.value = turn;
            slider.dispatchEvent(new Event('input'));
            return [...document.querySelectorAll('.names text')].map((text) => text.firstChild.textContent);
          });
        },
        [replayMarkup(result, 'my.yaml').source, result.turns],
      );
      named.forEach((names, turn) => {
        const present = result.roster.filter(({ out }) => out === null || out >= turn).map(({ label }) => label);
        expect(names.slice(0, present.length).sort(), `${result.engagement}, turn ${turn}`).toEqual(present.sort());
      });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test('buttons and keys choose the turn of the map, the log and a saved picture', { timeout: 60_000 }, async () => {
    const page = await open('carriers');
    await page.getByRole('slider').fill('1');
    await page.getByRole('button', { name: 'Next' }).click();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Previous' }).click();
    expect(await page.getByRole('img').getAttribute('aria-label')).toContain('Turn 4 of');
    expect(await page.locator('.shown').getAttribute('id')).toBe('turn-4');
    expect(await page.locator('.log').evaluate((log) => log.scrollTop - log.querySelector('.shown').offsetTop)).toBe(0);

    const lines = fights.carriers.lines.filter(({ turn }) => turn === 4);
    expect(await page.locator('.shown p:visible').count()).toBe(lines.filter(({ routine }) => !routine).length);
    await page.getByLabel('Show routine lines').check();
    expect(await page.locator('.shown p:visible').count()).toBe(lines.length);

    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save this turn').click()]);
    expect(download.suggestedFilename()).toMatch(/turn-4\.svg$/);
    const saved = await page.evaluate(
      (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
      readFileSync(await download.path(), 'utf8'),
    );
    expect(saved).toMatch(/^\s*carriers, fight 1: .*Turn 4 of/s);
  });

  test('axe finds no serious fault', { timeout: 60_000 }, async () => {
    const page = await open('interceptor', 360);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  });
});
