/** Retakes the README's picture from the first screen of a report: `npm run picture`. It needs `chromium`. */
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const [report = 'reports/index.html'] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
});
const page = await browser.newPage({ viewport: { width: 1056, height: 1200 } });
await page.goto(pathToFileURL(report).href);
// The answer, and the first verdict below it.
const { y, height } = await page.locator('.findings > li').first().boundingBox();
await page.screenshot({ path: 'reports/report.png', clip: { x: 0, y: 0, width: 1056, height: y + height + 1 } });
await browser.close();
