import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolders, shakedown } from './command.js';

const scratch = scratchFolders();
const fight = (name: string) => `engagements: [{ name: ${name}, sides: [navy, navy] }]\n`;
const scenario = (name: string, more = 'fights: 20') =>
  `game: full-thrust\nfleets: { navy: { ships: { furious: 1 } } }\n${fight(name)}${more}\n`;

function watching(text: string, flags = '') {
  const folder = scratch();
  const save = (file: string, content: string) => writeFileSync(join(folder, file), content);
  save('my.yaml', text);
  const run = shakedown(folder, `run my.yaml --watch --workers 1 ${flags}`);
  onTestFinished(() => void run.child.kill());
  const seen = { stdout: 0, stderr: 0 };
  /** Waits for this text, after whatever was last waited for. */
  const until = async (stream: keyof typeof seen, wanted: string) => {
    while (!run.output[stream].includes(wanted, seen[stream])) {
      const ended = await Promise.race([once(run.child[stream], 'data').then(() => false), run]);
      expect(ended).toBe(false);
    }
    seen[stream] = run.output[stream].indexOf(wanted, seen[stream]) + wanted.length;
  };
  return { folder, run, save, until, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
}

test('it follows saves, renames and new includes, outlasts mistakes, and stops on Ctrl-C', async () => {
  const { folder, run, save, until, read } = watching(scenario('first'), '--csv out.csv --html out.html');
  const rewrote = async (name: string) => {
    await until('stdout', `${name}: 20 fights`);
    await until('stderr', 'Wrote out.html');
    expect(read('out.csv')).toContain(name);
    expect(read('out.html')).toContain(name);
  };
  await rewrote('first');

  for (const name of ['renamed-once', 'renamed-twice']) {
    save('draft.tmp', scenario(name));
    renameSync(join(folder, 'draft.tmp'), join(folder, 'my.yaml'));
    await rewrote(name);
  }

  save('my.yaml', scenario('mistaken', 'fihgts: 20'));
  await until('stderr', 'my.yaml:4:1');
  await until('stderr', 'Watching my.yaml.');
  expect(read('out.csv')).toContain('renamed-twice');

  // Neither the file nor its folder is there yet.
  save('my.yaml', scenario('mended', 'fights: 20\ninclude: [more/fights.yaml]'));
  await until('stderr', 'Watching my.yaml and 1 included file.');
  mkdirSync(join(folder, 'more'));
  for (const name of ['included', 'edited']) {
    save('more/fights.yaml', fight(name));
    await rewrote(name);
  }

  run.child.kill('SIGINT');
  expect((await run).status).toBe(130);
});

test('a save cancels a run that would never end', async () => {
  // This design draws a warning, which shows that the file has been read and that its run is starting.
  const squad = 'rules: { scale: nanofig }\ndesigns: { furious: { figures: 2, weapon: two-handed-weapon } }';
  const endless = scenario('endless', `fights: 1000000000\n${squad}`).replace('full-thrust', 'nanofleet');
  const { run, save, until } = watching(endless);
  await until('stderr', 'more than one die');
  save('my.yaml', scenario('short'));
  await until('stdout', 'short: 20 fights');
  expect(run.output.stdout).not.toContain('endless');
  expect(run.output.stderr).not.toMatch(/abort|failed/i);
  // Had the first run ended by itself, or been refused, it would have said "Watching" before this.
  expect(run.output.stderr).toMatch(/^(?:(?!Watching)[^])*changed/);
});

test.each([
  ['run absent.yaml --watch', 'absent.yaml'],
  ['run my.yaml --watch --fights 0', '--fights'],
])('what no save could mend is refused at once: %s', async (line, cause) => {
  const folder = scratch();
  writeFileSync(join(folder, 'my.yaml'), scenario('first'));
  expect(await shakedown(folder, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
