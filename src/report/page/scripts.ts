/** The scripts that a page embeds. */
import { platform } from '../../core/platform.js';

export const EMBEDDED = ['vega', 'vega-lite', 'vega-embed'];

/** A file of `src/report/browser`, which the build bundles. */
export type OwnScript = 'page' | 'replay';

export function fitForPage(source: string): string {
  return (
    source
      .replace(/^\/\/# sourceMappingURL=.*$/m, '')
      // The browser hashes a script after it has normalised line ends.
      .replace(/\r\n?/g, '\n')
      .replace(/<(?=\/script|!--)/gi, '\\x3C')
  );
}

export function pageScripts(packages: string[], own: OwnScript): Promise<string[]> {
  const { assets } = platform();
  const sources = [
    ...packages.map((name) => assets.browserBuild(name)),
    assets.text(`dist/src/report/browser/${own}.js`),
  ];
  return Promise.all(sources.map(async (source) => fitForPage(await source)));
}
