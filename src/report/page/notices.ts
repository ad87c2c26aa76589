/** The licences of the packages that a page embeds, which ask that their notices go with every copy. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Manifest {
  license: string;
  dependencies?: Record<string, string>;
}

/** Dependencies that serve only a package's command line or its typings, and are not in its browser build. */
const NOT_EMBEDDED = /^(@types\/.*|commander|iconv-lite|rw|yargs)$/;

/** Found as Node finds it. Most of these packages' `exports` hide the file from `require.resolve`. */
function manifestOf(name: string, user: string): string {
  const places = createRequire(user).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name, 'package.json')).find((path) => existsSync(path));
  if (!found) throw new Error(`the package ${name} is missing. Install Shakedown again.`);
  return realpathSync(found);
}

/** An HTML comment with the licence of each package and of all that it is built from. Equal texts are given once. */
export function noticesOf(packages: string[]): string {
  const holders = new Map<string, Set<string>>();
  const seen = new Set<string>();
  const visit = (name: string, user: string): void => {
    if (NOT_EMBEDDED.test(name)) return;
    const manifest = manifestOf(name, user);
    if (seen.has(manifest)) return;
    seen.add(manifest);
    const { license, dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as Manifest;
    const file = readdirSync(dirname(manifest)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file
      ? readFileSync(join(dirname(manifest), file), 'utf8')
          .replaceAll('\r', '')
          .trim()
      : license;
    holders.set(text, (holders.get(text) ?? new Set<string>()).add(name));
    for (const dependency of Object.keys(dependencies)) visit(dependency, manifest);
  };
  for (const name of packages) visit(name, fileURLToPath(import.meta.url));
  const notices = [...holders].map(([text, names]) => `== ${[...names].sort().join(', ')} ==\n\n${text}`);
  const body = notices.join('\n\n').replace(/--(?=!?>)/g, '-- ');
  return `<!--\nThe scripts below include these packages, under these licences.\n\n${body}\n-->`;
}
