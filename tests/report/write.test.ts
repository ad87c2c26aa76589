import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { init } from '../../src/node/init.js';
import { writeTogether } from '../../src/node/write.js';

const disk = vi.hoisted(() => ({ room: Infinity }));
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const writeFileSync = (path: string, text: string, options?: object) => {
    fs.writeFileSync(path, text.slice(0, disk.room), options);
    if (text.length > disk.room) throw Object.assign(new Error('ENOSPC: no space left, write'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFileSync };
});

let dir: string;
beforeEach(() => void (dir = mkdtempSync(join(tmpdir(), 'shakedown-'))));
afterEach(() => {
  disk.room = Infinity;
  vi.useRealTimers();
  rmSync(dir, { recursive: true });
});
const file = (name: string, text = name) => ({ path: join(dir, name), text });

test('no draft exists at any moment when a handler of Ctrl-C could run', async () => {
  const files = ['a', 'b', 'c'].map((name) => file(name));
  await writeTogether(files);
  const seen = new Set<string>();
  let done = false;
  const writing = writeTogether(files).finally(() => (done = true));
  while (!done) {
    for (const name of readdirSync(dir)) seen.add(name);
    await new Promise(setImmediate);
  }
  await writing;
  expect([...seen]).toEqual(['a', 'b', 'c']);
});

test("a killed run's drafts are cleared once they are too old to be a living one's", async () => {
  const draft = '.shakedown-0b1c2d3e-0000-4000-8000-000000000000.tmp';
  for (const name of [draft, `${draft}.old`, '.shakedown-mine.tmp']) writeFileSync(join(dir, name), '');
  await writeTogether([file('a')]);
  expect(readdirSync(dir)).toHaveLength(4);
  vi.setSystemTime(Date.now() + 120_000);
  await writeTogether([file('a')]);
  expect(readdirSync(dir).sort()).toEqual(['.shakedown-mine.tmp', 'a']);
});

test('a full disk names the file, and leaves the earlier ones', async () => {
  await writeTogether([file('a', 'old')]);
  disk.room = 5;
  await expect(writeTogether([file('a', 'new'), file('b', 'too long')])).rejects.toThrow(
    `"${join(dir, 'b')}" cannot be written: the disk is full`,
  );
  expect([readdirSync(dir), readFileSync(join(dir, 'a'), 'utf8')]).toEqual([['a'], 'old']);
});

test.skipIf(!existsSync('/dev/full'))('a full device is named', async () => {
  await expect(writeTogether([{ path: '/dev/full', text: 'x' }])).rejects.toThrow(/"\/dev\/full".*full/);
});

test('init on a full disk names the file, and leaves none', async () => {
  disk.room = 5;
  await expect(init(dir)).rejects.toThrow(/scenario\.yaml" cannot be written: the disk is full/);
  expect(readdirSync(dir)).toEqual([]);
});
