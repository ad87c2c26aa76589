/** A report as a folder of files. */
import { join } from 'node:path';
import type { Report } from '../analysis/results.js';
import { replaceCharts } from './chart-folder.js';
import { forExcel } from '../report/csv/excel.js';
import { harmlessJson } from '../core/harmless.js';
import { writeTogether } from './write.js';

/**
 * Writes index.html and its data files, and returns their paths, index.html first. Charts go in charts/. With `excel`,
 * the CSV files start with a byte-order mark.
 */
export async function writeReport(report: Report, dir: string, { excel }: { excel?: boolean } = {}): Promise<string[]> {
  // Loaded on demand: vega takes a quarter of a second to import.
  const [{ renderReport }, { reportCsvs }, { junitXml }, { summaryMarkdown }] = await Promise.all([
    import('../report/html.js'),
    import('../report/csv.js'),
    import('../report/junit.js'),
    import('../report/summary.js'),
  ]);
  const { page, charts } = await renderReport(report);
  const folder = await replaceCharts(dir, charts);
  const files = [
    { name: 'index.html', text: page },
    { name: 'report.json', text: `${harmlessJson(report, 2)}\n` },
    { name: 'summary.md', text: summaryMarkdown(report) },
    { name: 'junit.xml', text: junitXml(report) },
    ...reportCsvs(report).map(({ name, text }) => ({ name, text: excel ? forExcel(text) : text })),
  ].map(({ name, text }) => ({ path: join(dir, name), text }));
  await writeTogether([...files, ...folder.files.map(({ name, text }) => ({ path: join(dir, name), text }))]);
  folder.clear();
  return files.map(({ path }) => path);
}
