/** Every example that `--help` shows is accepted, in the folder that `init` writes. */
import { existsSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { init } from '../../src/node/init.js';
import { parse } from '../../src/cli/main.js';
import { scratchFolders, wordsOf } from './command.js';

// Wide enough that no example is folded.
vi.mock('../../src/cli/terminal.js', async (actual) => ({ ...(await actual<object>()), width: () => 400 }));

const [home, folder] = [process.cwd(), scratchFolders()()];
beforeAll(async () => {
  await init(folder);
  process.chdir(folder);
});
afterAll(() => process.chdir(home));

async function helpOf(command: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await parse([...command, '--help']);
  const help = log.mock.calls.join('\n');
  log.mockRestore();
  const listed = (heading: string) =>
    (new RegExp(`^${heading}:\\n((?:  .*\\n?)+)`, 'm').exec(help)?.[1] ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => wordsOf(line.trim().split(/ {2,}| > /)[0]).slice(1));
  return { commands: listed('Commands').map((words) => words[command.length]), examples: listed('Examples') };
}

/** Stops short of running it. */
async function accept(words: string[]) {
  const accepted = new Error('accepted');
  await parse(words, () => {
    throw accepted;
  }).catch((error) => {
    if (error !== accepted) throw error;
  });
}

test('every command has examples, which parse and name files that are there', async () => {
  const paths: string[][] = [[]];
  for (const path of paths) {
    const { commands, examples } = await helpOf(path);
    paths.push(...commands.map((word) => [...path, word]));
    expect(examples.length, `examples of "${path.join(' ')}"`).toBeGreaterThan(0);
    for (const words of examples) {
      expect(words.slice(0, path.length)).toEqual(path);
      await accept(words);
      expect(
        words.filter((word, place) => word.endsWith('.yaml') && words[place - 1] !== '--out' && !existsSync(word)),
      ).toEqual([]);
    }
  }
  expect(paths).toEqual(expect.arrayContaining([['init'], ['import'], ['playtest', 'demote']]));
});

test('a wrong example would not be accepted', async () => {
  await expect(accept(['run', 'scenario.yaml', '--wacth'])).rejects.toThrow('wacth');
  await expect(accept(['playtest', 'promote'])).rejects.toThrow('needs');
});
