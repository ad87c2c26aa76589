/** Retakes the README's picture of the workbench: `npm run picture`. It needs `chromium`. */
import { openWorkbench } from './open-workbench.js';

const { browser, address } = await openWorkbench('reports');
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
await page.goto(address);
await page.locator('.picture svg').nth(1).waitFor();
await page.screenshot({ path: 'reports/workbench.png' });
await browser.close();
