import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeReport } from '../../src/node/report-files.js';
import { report } from './fixture.js';

// As on Windows, when a spreadsheet has the file open.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const renameSync = (from: string, to: string) => {
    if (to.endsWith('designs.csv')) throw new Error('EBUSY');
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});

test('when one file cannot be replaced, those before it are put back', async () => {
  const dir = await mkdtemp(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const names = ['designs.csv', 'index.html', 'report.json'];
  for (const name of names) await writeFile(join(dir, name), `earlier ${name}`);
  await expect(writeReport(report(), dir)).rejects.toThrow('EBUSY');
  expect((await readdir(dir)).sort()).toEqual(names);
  for (const name of names) expect(await readFile(join(dir, name), 'utf8')).toBe(`earlier ${name}`);
});
