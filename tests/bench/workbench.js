// The workbench's three timings, for `npm run bench`. Alone, `node tests/bench/workbench.js [FIGHTS]` takes a cap on
// the price's fights, for a quick look.
/* global document, MutationObserver, requestAnimationFrame, Event, window */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';
import { CLI, openWorkbench } from './open-workbench.js';

const EXAMPLE = fileURLToPath(new URL('../../templates/full-thrust/scenario.yaml', import.meta.url));
const LOADS = 5;
const KEYS = 21;

const spread = (values) =>
  `${[median(values), Math.min(...values), Math.max(...values)].map(Math.round)}`.replace(
    /,(.*),(.*)/,
    ' ms ($1 to $2)',
  );

/** In the page: when the first odds have been drawn, from the start of loading. */
function noteReady() {
  window.ready = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.querySelectorAll('.picture svg').length < 2) return;
      watcher.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

/** In the page: from a key in the field to the frame that shows both charts redrawn. */
function timeKey(input, text) {
  return new Promise((resolve) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - start));
    });
    watcher.observe(document.querySelectorAll('.picture')[1], { childList: true });
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** Each in a fresh profile, with nothing cached. */
async function load(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(0);
  await page.addInitScript(noteReady);
  await page.goto(address);
  return { page, ready: await page.evaluate(() => window.ready) };
}

async function timePrice(page, fights) {
  await page.getByRole('tab', { name: 'Ask' }).click();
  await page.getByRole('radio', { name: 'What should it cost?' }).check();
  await page.getByLabel('Most fights').fill(fights ?? '');
  let start = performance.now();
  await page.getByRole('button', { name: 'Price it' }).click();
  await page.locator('.answered').waitFor();
  const inPage = (performance.now() - start) / 1000;
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save JSON').click()]);
  const answer = readFileSync(await download.path(), 'utf8');
  await page.close();

  start = performance.now();
  const flags = ['--in', EXAMPLE, '--json', '--quiet', '--no-cache', ...(fights ? ['--fights', fights] : [])];
  const printed = execFileSync(process.execPath, [CLI, 'price', 'lance', ...flags], { encoding: 'utf8' });
  const byCommand = (performance.now() - start) / 1000;
  if (answer !== printed) throw new Error("The page's price is not the command's.");
  return `${(inPage / byCommand).toFixed(2)} (${inPage.toFixed(1)} s against ${byCommand.toFixed(1)} s)`;
}

/** Gives a table's head and rows. */
export async function timeWorkbench(folder, fights) {
  const head = ['The workbench, in Chromium', 'Median (range)', 'At most'];
  if (spawnSync('which', ['chromium']).status !== 0)
    return [head, [['Not timed: chromium is not on the PATH', '', '']]];
  const { browser, address } = await openWorkbench(folder);
  try {
    const [readies, keys] = [[], []];
    while (readies.length < LOADS) {
      const { page, ready } = await load(browser, address);
      if (readies.push(ready) === LOADS)
        while (keys.length < KEYS)
          keys.push(await page.getByLabel('Damage a hit').evaluate(timeKey, `1d6+${keys.length + 1}`));
      await page.close();
    }
    const price = await timePrice((await load(browser, address)).page, fights);
    const rows = [
      ['Ready, with its first odds drawn', spread(readies), '2,000 ms'],
      ['Odds redrawn after a key', spread(keys), '100 ms'],
      ["The lance's price, over the command's time", price, '2'],
    ];
    return [head, rows];
  } finally {
    await browser.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-bench-'));
  const [, rows] = await timeWorkbench(folder, process.argv[2]).finally(() => rmSync(folder, { recursive: true }));
  for (const [what, figure, most] of rows) console.log(`${what}: ${figure}; at most ${most}`);
}
