/** The scripts that a page embeds. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { inPackage } from '../../places.js';

export const EMBEDDED = ['vega', 'vega-lite', 'vega-embed'];

/** A file of `src/report/browser`, which the build bundles. */
export type OwnScript = 'page' | 'replay';

/** The packages' `exports` hide their browser builds, which lie beside their entry points. */
function browserBuild(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(name)), `${name}.min.js`);
}

function fitForPage(source: string): string {
  return (
    source
      .replace(/^\/\/# sourceMappingURL=.*$/m, '')
      // The browser hashes a script after it has normalised line ends.
      .replace(/\r\n?/g, '\n')
      .replace(/<(?=\/script|!--)/gi, '\\x3C')
  );
}

export function pageScripts(own: OwnScript[]): Promise<string[]> {
  const files = [...EMBEDDED.map(browserBuild), ...own.map((name) => inPackage(`dist/src/report/browser/${name}.js`))];
  return Promise.all(files.map(async (file) => fitForPage(await readFile(file, 'utf8'))));
}
