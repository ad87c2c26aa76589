/** Writing results so that a failed run leaves the earlier files whole. */
import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Report } from '../analysis/results.js';
import { replaceCharts } from './charts/folder.js';

interface File {
  path: string;
  text: string;
}

/** Writes every file beside its place first, and only then moves them in. */
async function writeTogether(files: File[]): Promise<void> {
  const drafts: { draft: string; target: string }[] = [];
  const streams: File[] = [];
  try {
    for (const { path, text } of files) {
      const earlier = await stat(path).catch(() => undefined);
      if (earlier?.isDirectory()) {
        throw Object.assign(new Error(`${path} is a folder, not a file`), { code: 'EISDIR', path });
      }
      // A pipe or a device, such as /dev/stdout, is written to and never replaced.
      if (earlier && !earlier.isFile()) {
        streams.push({ path, text });
        continue;
      }
      const target = earlier ? await realpath(path) : path;
      await mkdir(dirname(target), { recursive: true });
      const draft = join(dirname(target), `.shakedown-${randomUUID()}.tmp`);
      drafts.push({ draft, target });
      await writeFile(draft, text, { mode: earlier?.mode });
    }
    for (const { draft, target } of drafts) await rename(draft, target);
    for (const { path, text } of streams) await writeFile(path, text);
  } catch (error) {
    await Promise.allSettled(drafts.map(({ draft }) => rm(draft, { force: true })));
    throw error;
  }
}

/** Replaces the file in one step, making its folder if need be. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await writeTogether([{ path, text }]);
}

/** Writes index.html, report.json and the CSV files, and returns their paths, index.html first. Charts go in charts/. */
export async function writeReport(report: Report, dir: string): Promise<string[]> {
  // Loaded on demand: vega takes a quarter of a second to import.
  const [{ renderReport }, { reportCsvs }] = await Promise.all([import('./html.js'), import('./csv.js')]);
  const { page, charts } = await renderReport(report);
  const folder = await replaceCharts(dir, charts);
  const files = [
    { name: 'index.html', text: page },
    { name: 'report.json', text: `${JSON.stringify(report, null, 2)}\n` },
    ...reportCsvs(report),
  ].map(({ name, text }) => ({ path: join(dir, name), text }));
  await writeTogether([...files, ...folder.files.map(({ name, text }) => ({ path: join(dir, name), text }))]);
  await folder.clear();
  return files.map(({ path }) => path);
}
