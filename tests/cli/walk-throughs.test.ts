/**
 * Follows each page as a reader would. An `sh` block is typed, a `diff` block is made in scenario.yaml, and each line
 * of a `text` block must be in what the commands before it printed.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { edit, scratchFolders, shakedown } from './command.js';

/** A report prices the lance against the whole field, which is slow, and the page quotes none of that price. */
const SHORTCUTS = { 'playtest next --html pack.html': ' --fights 50', 'report .': ' --fights 200' };

const scratch = scratchFolders();
const spaced = (text: string) => text.replace(/\s+/g, ' ');
const pattern = (line: string) =>
  new RegExp(
    spaced(line)
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replaceAll('…', '.{0,200}'),
  );

test.each([
  ['designer', ['reports/index.html', 'lance.html']],
  ['playtester', ['ledger.yaml', 'pack.html', 'trial.html']],
])('the %s gets what the page says', async (page, files) => {
  const blocks = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```(\w*)\n(.*?)\n```$/gms)];
  expect(new Set(blocks.map(([, kind]) => kind))).toEqual(new Set(['sh', 'text', 'diff']));
  let [folder, printed] = [scratch(), ''];
  for (const [, kind, body] of blocks) {
    const lines = body.split('\n');
    if (kind === 'text') for (const line of lines) expect(spaced(printed)).toMatch(pattern(line));
    if (kind === 'diff')
      for (let at = 0; at < lines.length; at += 2)
        edit(join(folder, 'scenario.yaml'), lines[at].slice(1), lines[at + 1].slice(1));
    printed = '';
    for (const line of kind === 'sh' ? lines : []) {
      const [, program, rest, exit = '0'] = /^(cd|shakedown) (.*?)(?: # exits (\d))?$/.exec(line)!;
      if (program === 'cd') {
        folder = join(folder, rest);
        continue;
      }
      const { status, stdout, stderr } = await shakedown(folder, rest + (SHORTCUTS[rest] ?? ''));
      expect(status, `${line}\n${stderr}`).toBe(Number(exit));
      printed += stdout;
    }
  }
  expect(files.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
});
