/** Someone at the workbench: a browser tab, and the few things that they do with it. */
import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { BrowserContext, Locator } from 'playwright-core';
import { expect } from 'vitest';

export const EXAMPLE = readFileSync('templates/full-thrust/scenario.yaml', 'utf8');

export type Visitor = Awaited<ReturnType<typeof visit>>;

/** `faults` gathers every error in the console, and every request but the page's own. */
export async function visit(context: BrowserContext, address: string, faults: string[]) {
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error.stack)));
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith('blob:') && url.split('#')[0] !== address.split('#')[0]) faults.push(`requested ${url}`);
  });
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(address);

  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const field = (label: string, within: Pick<Locator, 'getByLabel'> = page) =>
    within.getByLabel(label, { exact: true }).first();
  const sees = (text: string | RegExp, within: Pick<Locator, 'getByText'> = page) =>
    within.getByText(text).filter({ visible: true }).first().waitFor();
  const saved = async (action: () => Promise<unknown>) => {
    const [download] = await Promise.all([page.waitForEvent('download'), action()]);
    return readFileSync(await download.path(), 'utf8');
  };
  return {
    ...{ page, address, button, field, sees, saved },
    press: (name: string) => button(name).click(),
    tab: (name: string) => page.getByRole('tab', { name }).click(),
    region: (name: string) => page.getByRole('region', { name, exact: true }),
    save: (name = 'Save YAML') => saved(() => button(name).click()),

    async open(files: Record<string, string | Buffer>) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Open…').click()]);
      const given = Object.entries(files).map(([name, text]) => ({ name, mimeType: '', buffer: Buffer.from(text) }));
      await chooser.setFiles(given);
    },

    /** Opens a scenario as a work of its own, and waits until it has been read. */
    async start(text: string, title: string, more = {}) {
      await this.open({ 'scenario.yaml': text.replace(/^title: .*/m, `title: ${JSON.stringify(title)}`), ...more });
      await field('Scenario').locator('option:checked', { hasText: title }).waitFor({ state: 'attached' });
    },

    async drop(name: string, text: string) {
      const dataTransfer = await page.evaluateHandle(
        ([name, text]) => {
          const carried = new DataTransfer();
          carried.items.add(new File([text], name));
          return carried;
        },
        [name, text],
      );
      await page.dispatchEvent('main', 'drop', { dataTransfer });
    },

    /** Gives the newest answer once it has come. */
    async ask(question: string, button: string, fill: () => Promise<unknown>) {
      await page.getByRole('radio', { name: question }).check();
      await fill();
      const before = await page.locator('.answered').count();
      await this.press(button);
      await page.locator('.answered').nth(before).or(page.locator('.trouble')).waitFor();
      expect(await page.locator('.trouble').allTextContents()).toEqual([]);
      return page.locator('.answered').first();
    },

    /** It also checks that nothing sticks out of the window. */
    async passesAxe() {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const faults = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ exclude: ['svg'] }, { iframes: false, preload: false });
        const wide = document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
        return [...wide, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`)];
      });
      expect(faults).toEqual([]);
    },
  };
}
