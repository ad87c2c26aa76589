import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentOf, LINK_MARK, workIn } from '../../src/web/page/keep/link.js';

const one = (text: string) => ({ files: { 'a.yaml': text }, scenario: 'a.yaml' });

test('a link gives back any text, with the files that it includes and without the ledger', async () => {
  const text = fc.string({ unit: 'grapheme' });
  await fc.assert(
    fc.asyncProperty(text, text, async (top, included) => {
      const files = { 'parts/ß.yaml': included, ['__proto__']: top };
      const link = await fragmentOf({
        files: { ...files, 'l.yaml': 'by: Ann' },
        scenario: '__proto__',
        ledger: 'l.yaml',
      });
      expect(link).toMatch(/^#scenario=[\w-]+$/);
      const { files: found, scenario } = await workIn(link);
      expect([scenario, Object.entries(found).sort()]).toEqual(['__proto__', Object.entries(files).sort()]);
    }),
    { seed: 19, numRuns: 25 },
  );
});

test('a link that mail has wrapped, or ended with a full stop, still opens', async () => {
  const link = await fragmentOf(one('game: full-thrust'));
  expect(await workIn(`${link.slice(0, 20)}%0D%0A${link.slice(20)}.`)).toEqual(one('game: full-thrust'));
});

test('a link that is cut short or changed is refused', async () => {
  const link = await fragmentOf(one('game: full-thrust\ntitle: The lance on trial\n'));
  const changed = link.slice(0, 30) + (link[30] === 'A' ? 'B' : 'A') + link.slice(31);
  for (const broken of [link.slice(0, -8), changed, LINK_MARK, `${LINK_MARK}%`, `${LINK_MARK}é`])
    await expect(workIn(broken)).rejects.toThrow('damaged or cut short');
});

test('a file at the limit fits in a link, and a larger one is refused both ways', async () => {
  const largest = one('#'.repeat(1e6));
  expect(await workIn(await fragmentOf(largest))).toEqual(largest);
  await expect(fragmentOf(one('#'.repeat(1.1e6)))).rejects.toThrow('at most 1 MB');

  const packed = deflateSync(Buffer.alloc(2e6, '#'));
  await expect(workIn(LINK_MARK + packed.toString('base64url'))).rejects.toThrow('more than 1 MB');
});
