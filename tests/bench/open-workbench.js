import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const CLI = fileURLToPath(new URL('../../dist/src/cli.js', import.meta.url));

/** Writes the workbench in the folder, and starts the `chromium` on the PATH. */
export async function openWorkbench(folder) {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const file = join(folder, 'workbench.html');
  execFileSync(process.execPath, [CLI, 'workbench', '--out', file, '--quiet']);
  return { browser: await chromium.launch({ executablePath }), address: pathToFileURL(file).href };
}
