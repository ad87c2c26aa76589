/** The package's own files, and its dependencies'. */
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Assets } from '../core/platform.js';

interface Manifest {
  license: string;
  dependencies?: Record<string, string>;
}

/** Dependencies that serve only a package's command line or its typings, and are not in its browser build. */
const NOT_EMBEDDED = /^(@types\/.*|commander|iconv-lite|rw|yargs)$/;

const require = createRequire(import.meta.url);

export const assets: Assets = {
  root: dirname(require.resolve('#package')),
  text: (path) => readFile(join(assets.root, path), 'utf8'),
  // The packages' `exports` hide their browser builds, which lie beside their entry points.
  browserBuild: (name) => readFile(join(dirname(require.resolve(name)), `${name}.min.js`), 'utf8'),
  licences,
};

/** Found as Node finds it. Most of these packages' `exports` hide the file from `require.resolve`. */
function manifestOf(name: string, user: string): string {
  const places = createRequire(user).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name, 'package.json')).find((path) => existsSync(path));
  if (!found) throw new Error(`the package ${name} is missing. Install Shakedown again.`);
  return realpathSync(found);
}

function licences(names: string[]): { name: string; text: string }[] {
  const found = new Map<string, { name: string; text: string }>();
  const visit = (name: string, user: string): void => {
    if (NOT_EMBEDDED.test(name)) return;
    const manifest = manifestOf(name, user);
    if (found.has(manifest)) return;
    const { license, dependencies = {} } = JSON.parse(readFileSync(manifest, 'utf8')) as Manifest;
    const file = readdirSync(dirname(manifest)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(join(dirname(manifest), file), 'utf8') : license;
    found.set(manifest, { name, text: text.replaceAll('\r', '').trim() });
    for (const dependency of Object.keys(dependencies)) visit(dependency, manifest);
  };
  for (const name of names) visit(name, fileURLToPath(import.meta.url));
  return [...found.values()];
}
