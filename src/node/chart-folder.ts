/** Clears an earlier report's charts away, without touching a file that the user made or changed. */
import { rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashHex } from '../core/hash.js';
import type { ChartFile } from '../report/charts/files.js';

const RECORD = 'charts/.written';
const LINE = /^([0-9a-f]{64}) (charts\/\d+-[a-z0-9-]+\.(?:svg|vl\.json))$/gm;

function textAt(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}

/** The files to write in `dir`, and what to call once they are written. */
export async function replaceCharts(dir: string, charts: ChartFile[]): Promise<{ files: ChartFile[]; clear(): void }> {
  const earlier = [...(await textAt(join(dir, RECORD))).matchAll(LINE)];
  const record = { name: RECORD, text: charts.map(({ name, text }) => `${hashHex(text)} ${name}\n`).join('') };
  const kept = new Set(charts.map(({ name }) => name));
  const outdated: string[] = [];
  for (const [, hash, name] of earlier) {
    const path = join(dir, name);
    if (!kept.has(name) && hashHex(await textAt(path)) === hash) outdated.push(path);
  }
  return {
    files: charts.length + earlier.length > 0 ? [...charts, record] : [],
    // Synchronous, because Ctrl-C here would leave charts that the new record no longer lists.
    clear(): void {
      for (const path of outdated) rmSync(path, { force: true });
    },
  };
}
