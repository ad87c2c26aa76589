/** Writing results so that a failed run leaves the earlier files whole. */
import { randomUUID } from 'node:crypto';
import { renameSync, rmSync } from 'node:fs';
import { copyFile, link, mkdir, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Report } from '../analysis/results.js';
import { replaceCharts } from './charts/folder.js';

interface File {
  path: string;
  text: string;
}

interface Draft {
  target: string;
  draft: string;
  /** Where the earlier file is kept until all are in place. */
  spare?: string;
}

/** All or none. It is synchronous, so that nothing else, such as a handler of Ctrl-C, comes between two moves. */
function moveIn(drafts: Draft[]): void {
  const moved: Draft[] = [];
  try {
    for (const one of drafts) {
      renameSync(one.draft, one.target);
      moved.push(one);
    }
  } catch (error) {
    // Windows, for one, will not replace a CSV file that a spreadsheet has open.
    for (const { target, spare } of moved) {
      if (spare) renameSync(spare, target);
      else rmSync(target, { force: true });
    }
    throw error;
  }
}

/** Writes every file beside its place first, and only then moves them in. */
async function writeTogether(files: File[]): Promise<void> {
  const drafts: Draft[] = [];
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
      const spare = earlier && files.length > 1 ? `${draft}.old` : undefined;
      drafts.push({ target, draft, spare });
      await writeFile(draft, text, { mode: earlier?.mode });
      if (spare) await link(target, spare).catch(() => copyFile(target, spare));
    }
    for (const { path, text } of streams) await writeFile(path, text);
    moveIn(drafts);
  } finally {
    const scraps = drafts.flatMap(({ draft, spare }) => (spare ? [draft, spare] : draft));
    await Promise.allSettled(scraps.map((path) => rm(path, { force: true })));
  }
}

/** Replaces the file in one step, making its folder if need be. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await writeTogether([{ path, text }]);
}

/** Writes index.html and its data files, and returns their paths, index.html first. Charts go in charts/. */
export async function writeReport(report: Report, dir: string): Promise<string[]> {
  // Loaded on demand: vega takes a quarter of a second to import.
  const [{ renderReport }, { reportCsvs }, { junitXml }, { summaryMarkdown }] = await Promise.all([
    import('./html.js'),
    import('./csv.js'),
    import('./junit.js'),
    import('./summary.js'),
  ]);
  const { page, charts } = await renderReport(report);
  const folder = await replaceCharts(dir, charts);
  const files = [
    { name: 'index.html', text: page },
    { name: 'report.json', text: `${JSON.stringify(report, null, 2)}\n` },
    { name: 'summary.md', text: summaryMarkdown(report) },
    { name: 'junit.xml', text: junitXml(report) },
    ...reportCsvs(report),
  ].map(({ name, text }) => ({ path: join(dir, name), text }));
  await writeTogether([...files, ...folder.files.map(({ name, text }) => ({ path: join(dir, name), text }))]);
  await folder.clear();
  return files.map(({ path }) => path);
}
