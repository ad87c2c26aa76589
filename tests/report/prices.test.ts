import { expect, test } from 'vitest';
import { priceCsv } from '../../src/report/csv.js';
import { renderHtml } from '../../src/report/html.js';
import { price } from './ledger.js';

test('a price with no upper bound, and one with no fair price, are drawn', async () => {
  const prices = [price, { ...price, fair: null, status: null }];
  const page = await renderHtml({ formatVersion: 1, scenarios: [{ file: '', title: 'T', flags: [], prices }] });
  for (const text of ['is worth at least 19 points', '20 (19 to ∞)', 'No status', '&lt;/script&gt;'])
    expect(page).toContain(text);
  expect(page.replace(/<script[^]*?<\/script>/g, '')).not.toMatch(/NaN|Infinity|undefined/);
}, 20_000);

test('the CSV has the verdict and each context, and leaves an open end empty', () => {
  expect(priceCsv(price).trim().split('\n').slice(1)).toEqual([
    "'=1+1,overall,,,,15,20,19,,0.3,0.2,,at-least,red,3,1000,1,,",
    "'=1+1,context,small,swarm,close,15,,,,0.3,0.2,,,,3,,1,,",
  ]);
});
