/** The workbench in real Chromium, from a file and from a server. One launch serves every test, for speed. */
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { optimise, parseScenario, price, runScenario, sweep, testClaims } from '../../src/index.js';
import { scratchFolders, shakedown } from '../cli/command.js';
import { executablePath, launch } from '../report/chromium.js';
import { ask, invent, keepAndShare, playtest, type Command } from './journeys.js';
import { EXAMPLE, visit, type Visitor } from './visitor.js';

const scratch = scratchFolders();
const printed = (result: unknown) => `${JSON.stringify(result, null, 2)}\n`;

const ODD = `game: full-thrust
weapons: { __proto__: { bands: [null, 3, []], extends: { toString: 1 }, extra-arc: 2 } }
designs: { constructor: { ftl: { toString: 1 }, systems: [null, 7, [], { type: {}, arcs: 9 }] } }
fleets: { a: 5, b: { ships: [1] }, c: { ships: { x: null } } }
engagements: [null, { sides: a }]
`;

/** Gives what it wrote to `out`, or else what it printed. Both places ask the same, so each is run once. */
const outputs = new Map<string, string>();
const run: Command = async (files, line) => {
  const key = JSON.stringify([files, line]);
  if (outputs.has(key)) return outputs.get(key)!;
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { stdout, stderr, status } = await shakedown(folder, line);
  expect(status, stderr).toBe(0);
  const out = join(folder, 'out');
  const file = existsSync(out) && (statSync(out).isDirectory() ? join(out, 'index.html') : out);
  return outputs.set(key, file ? readFileSync(file, 'utf8') : stdout).get(key)!;
};

describe.skipIf(!executablePath)('the workbench', { timeout: 240_000 }, () => {
  const [faults, served]: string[][] = [[], []];
  const file = join(scratch(), 'workbench.html');
  const server = createServer((request, response) => {
    served.push(request.url!);
    response.setHeader('content-type', 'text/html').end(readFileSync(file));
  });
  const addresses = { 'from a file': pathToFileURL(file).href, 'over loopback': '' };
  let browser: Browser;

  beforeAll(async () => {
    writeFileSync(file, await run({}, 'workbench --out out'));
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    addresses['over loopback'] = `http://127.0.0.1:${server.address().port}/workbench.html`;
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });
  afterEach(() => {
    expect([...faults.splice(0), ...served.filter((path) => path !== '/workbench.html')]).toEqual([]);
  });

  /** The tests of a group share a tab, and each opens a scenario of its own in it. */
  function inOneTab(place: keyof typeof addresses) {
    const held = {} as { user: Visitor };
    beforeAll(async () => {
      held.user = await visit(await browser.newContext(), addresses[place], faults);
      return () => held.user.page.context().close();
    });
    afterEach(async ({ task }) => {
      if (task.result?.state === 'fail')
        console.log(await held.user.page.locator('.health, .notice, .mistake').allInnerTexts());
    });
    return held;
  }

  describe('over loopback', () => {
    const held = inOneTab('over loopback');
    for (const journey of [invent, ask, playtest, keepAndShare]) test(journey.name, () => journey(held.user, run));

    test('two tabs on one scenario follow each other, and full storage is said', async () => {
      const { user } = held;
      await user.start(EXAMPLE, 'Two tabs');
      await user.tab('Weapons');
      const other = await visit(user.page.context(), user.address, faults);
      await other.field('Cost').fill('21');
      await expect.poll(() => user.field('Cost').inputValue(), { timeout: 30_000 }).toBe('21');
      await other.page.close();

      await user.page.evaluate(() => {
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try {
            localStorage.setItem(String.fromCharCode(256 + Math.log2(size)), 'x'.repeat(size));
          } catch {
            // It is too large for the room that is left.
          }
        }
      });
      await user.field('Damage a hit').fill('1d6 + 1d6 + 1d6');
      await user.sees('storage is full');
      expect(await user.save('Save a copy')).toContain('damage: 1d6 + 1d6 + 1d6');
    });
  });

  describe('from a file', () => {
    const held = inOneTab('from a file');
    for (const journey of [invent, ask, playtest, keepAndShare]) test(journey.name, () => journey(held.user, run));

    test('a price, claims, a sweep and a hunt give the library’s bytes', async () => {
      const { user } = held;
      const { field } = user;
      await user.start(EXAMPLE.replace('fleets:', 'field: { fleets: [navy], points: 450 }\nfleets:'), 'Bytes');
      const scenario = await parseScenario(await user.save());
      const options = { seed: 5, skill: 'novice', fights: 60, workers: 1 };
      await user.tab('Ask');
      await field('Seed').fill('5');
      await field('Pilots').selectOption('novice');
      const answered = async (question: string, button: string, fields: Record<string, string>) => {
        await user.ask(question, button, async () => {
          for (const [label, text] of Object.entries(fields)) await field(label).fill(text);
        });
        return user.save('Save JSON');
      };
      expect(await answered('What should it cost?', 'Price it', { 'Most fights': '60' })).toBe(
        printed(await price(scenario, 'lance', options)),
      );
      await user.sees('again with “Most fights” at');
      await user.press('Replay');
      await user.sees('shakedown price lance --in scenario.yaml', user.page.frameLocator('dialog iframe'));
      await user.press('Close');
      expect(await answered('Do the claims hold?', 'Test claims', { Fights: '60' })).toBe(
        printed(await testClaims(scenario, options)),
      );
      expect(
        await answered('Where does the winner flip?', 'Sweep', { 'Its values': '12,36', 'Fights at each': '60' }),
      ).toBe(printed(await sweep(scenario, { ...options, vary: ['range=12,36'] })));
      await field('Watch').selectOption('range 36');
      await user.press('Replay');
      const cell = { 'cell.yaml': await user.save('Save cell.yaml') };
      expect(cell['cell.yaml']).toContain('range: 36');
      expect(await user.save('Save page')).toBe(
        await run(cell, 'replay cell.yaml --fight 1 --seed 5 --skill novice --html out'),
      );
      await user.press('Close');

      await user.page.getByRole('radio', { name: 'strongest' }).check();
      await field('Check with experts').uncheck();
      expect(await answered('strongest', 'Hunt', { Points: '220', Effort: '0.01', 'Fights to score': '60' })).toBe(
        printed(await optimise(scenario, { ...options, points: 220, effort: 0.01, experts: false })),
      );
      await user.sees('The strongest fleet found at 220 points');
      await user.page.getByRole('radio', { name: 'Who wins?' }).check();
      await field('Fights').fill('20');
      await user.press('Add to this scenario, and fight');
      await user.page.locator('.answered h2', { hasText: 'Who wins best-against-navy?' }).waitFor();
      await field('Seed').fill('');
      await field('Pilots').selectOption('As the scenario says');
    });

    test.each([
      ['krazy-ivan', 'Krazy Ivan'],
      ['nanofleet', 'NanoFleet Battles'],
      ['interceptor', 'Renegade Legion: Interceptor'],
    ])('%s works through the editor', async (_, title) => {
      const { user } = held;
      await user.field('Scenario').selectOption(title);
      await user.tab('YAML');
      await user.sees(/^lance: mean .* by range$/);
      expect(await user.page.getByRole('tab').allTextContents()).toEqual(['YAML', 'Ask', 'Playtest']);
      await user.tab('Ask');
      await user.ask('Who wins?', 'Fight', () => user.field('Fights').fill('50'));
      const scenario = await parseScenario(await user.save());
      expect(await user.save('Save JSON')).toBe(printed(await runScenario(scenario, { fights: 50, workers: 1 })));
    });

    test('a broken file, link or scenario is explained, and nothing is lost', async () => {
      const { user } = held;
      const { page, sees } = user;
      await user.start(EXAMPLE, 'Safe');
      const safe = await user.save();
      await user.open({ 'a.yaml': 'x'.repeat(1_000_001), 'b.json': '{"ship": ', 'c.yaml': Buffer.from([0, 1, 2]) });
      await sees(/larger than 1 MB[^]*b.json:1:\d+: This is not JSON[^]*not a text file/);
      await page.goto(`${user.address}#scenario=eJwLcQ0O`);
      await sees('damaged or cut short');

      const bomb = deflateSync(Buffer.alloc(100e6, '#'));
      await page.evaluate(() => {
        const { enqueue } = ReadableStreamDefaultController.prototype;
        window.fed = 0;
        ReadableStreamDefaultController.prototype.enqueue = function (piece) {
          window.fed += piece.length;
          enqueue.call(this, piece);
        };
      });
      await page.goto(`${user.address}#scenario=${bomb.toString('base64url')}`);
      await sees('holds more than 1 MB');
      expect(await page.evaluate(() => window.fed)).toSatisfy((fed) => fed > 0 && fed < bomb.length / 10);
      expect(await user.save()).toBe(safe);

      // Each of these is something that no form expects.
      await user.open({ 'odd.yaml': ODD });
      await sees('Opened odd.yaml');
      for (const tab of ['Weapons', 'Ships', 'Fleets', 'Ask']) {
        await user.tab(tab);
        await sees(/✗ \d+ mistakes/);
        expect(await page.getByText('Shakedown failed').count()).toBe(0);
      }

      const broken = 'game: full-thrust\ninclude: parts/guns.yaml\nfleets: [\n';
      await user.open({ 'broken.yaml': broken });
      await sees('Opened broken.yaml');
      await user.tab('Weapons');
      await sees('cannot read this scenario');
      expect(await user.save()).toBe(broken);
      await user.press('Go to the YAML');
      await page.getByRole('textbox', { name: 'broken.yaml' }).press('Control+End');
      await page.keyboard.type('  ]');
      await sees('There is no file "parts/guns.yaml"');
      await user.open({ 'guns.yaml': Buffer.from('\uFEFFweapons: {}\r\n', 'utf16le') });
      await sees('Added parts/guns.yaml');
    });

    test('names stay text, and every tab suits a phone and a keyboard', async () => {
      const { user } = held;
      const { page, field } = user;
      const name = '<img src=x onerror=alert(1)></script>';
      await user.start(EXAMPLE, name, {
        'ledger.yaml': 'format: 1\ngame: full-thrust\nrules: { pds: { status: blue } }',
      });
      await page.setViewportSize({ width: 375, height: 700 });
      await user.sees('Log a game');
      for (const [tab, label] of [
        ['Weapons', 'Name'],
        ['Ships', 'Name'],
        ['Fleets', 'Fleet'],
      ]) {
        await user.tab(tab);
        if (tab === 'Ships') {
          await field(label).fill('Furious');
          await field(label).press('Enter');
          await user.sees('already uses a “Furious”');
          await user.press('Dismiss');
        }
        await field(label).fill(name);
        await field(label).press('Enter');
      }
      await user.press('Who wins?');
      await user.sees(`${name} wins more often`);

      await page.getByRole('tab', { name: 'Ask' }).press('Home');
      for (const shown of [
        `${name}: mean damage by range`,
        `2 × ${name}`,
        '591',
        'No mistakes',
        'Who wins meeting?',
        'Log a game',
      ]) {
        await user.sees(shown);
        await user.passesAxe();
        expect(await page.locator('img').count()).toBe(0);
        await page.keyboard.press('ArrowRight');
      }
      const cost = field('Cost');
      while (!(await cost.evaluate((input) => input === document.activeElement))) await page.keyboard.press('Tab');
      await page.keyboard.press('ArrowUp');
      expect(await user.save()).toContain('cost: 13 # points');
    });
  });

  test('a page opens on the scenario that it was given, and says when storage is blocked', async () => {
    const own = join(scratch(), 'own.html');
    const files = {
      'club.yaml': 'game: full-thrust\ntitle: </script><!--\ninclude: guns.yaml\n',
      'guns.yaml': EXAMPLE,
    };
    writeFileSync(own, await run(files, 'workbench club.yaml --out out'));
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    await context.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    });
    const user = await visit(context, pathToFileURL(own).href, faults);
    await user.sees('This browser blocks storage');
    await user.press('New weapon');
    await user.sees('new-weapon: mean damage by range');
    await user.tab('YAML');
    await user.sees('lancer');
    expect(await user.field('Scenario').locator('option:checked').textContent()).toBe('</script><!--');
  });
});
