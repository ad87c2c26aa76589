import { lstat, mkdir, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { writeReport } from '../../src/node/report-files.js';
import { writeWhole } from '../../src/node/write.js';
import { report, scenario } from './fixture.js';

let dir: string;
beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'shakedown-'));
});
afterEach(() => rm(dir, { recursive: true }));

test('writeWhole makes folders, replaces the file and leaves nothing else', async () => {
  const path = join(dir, 'a', 'b', 'out.csv');
  await writeWhole(path, 'a long first version');
  await writeWhole(path, 'second');
  expect(await readFile(path, 'utf8')).toBe('second');
  expect(await readdir(join(dir, 'a', 'b'))).toEqual(['out.csv']);
});

test('writeWhole writes through a link', async () => {
  await writeWhole(join(dir, 'real'), 'old');
  await symlink(join(dir, 'real'), join(dir, 'link'));
  await writeWhole(join(dir, 'link'), 'new');
  expect(await readFile(join(dir, 'real'), 'utf8')).toBe('new');
  expect((await lstat(join(dir, 'link'))).isSymbolicLink()).toBe(true);
});

test('writeReport writes the page, the data and the tables', async () => {
  const whole = report(scenario());
  const paths = await writeReport(whole, dir);
  expect(paths[0]).toBe(join(dir, 'index.html'));
  expect((await readdir(dir)).sort()).toEqual(['charts', ...paths.map((path) => basename(path))].sort());
  expect(JSON.parse(await readFile(join(dir, 'report.json'), 'utf8'))).toEqual(whole);
  expect(await readFile(join(dir, 'damage-by-weapon.csv'), 'utf8')).toContain(
    'my games/stutter.yaml,meeting,2,control,pulse torpedo,11.5,,,\n',
  );
});

test('when the last file cannot be written, the earlier report stays whole', async () => {
  await writeWhole(join(dir, 'index.html'), 'earlier');
  await mkdir(join(dir, 'designs.csv'));
  await expect(writeReport(report(), dir)).rejects.toThrow('designs.csv is a folder');
  expect(await readFile(join(dir, 'index.html'), 'utf8')).toBe('earlier');
  expect((await readdir(dir)).sort()).toEqual(['designs.csv', 'index.html']);
});
