/** The platform of a browser: a folder in memory, with the package's files beside it. */
import { sha256 } from '@noble/hashes/sha2.js';
import * as paths from 'pathe';
import { InputError } from '../../core/input-error.js';
import type { Files, Platform } from '../../core/platform.js';
import type { Pool } from '../../core/pool.js';
import type { Package, Texts } from '../contents.js';

const ROOT = '/.shakedown';
/** Deep enough that "../shared.yaml" is not taken for "shared.yaml". */
const HERE = '/a/b/c/d/e/work';

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
const resolve = (path: string): string => paths.resolve(HERE, path);

/** The user's files, by their full paths. */
export const folder = {
  held: new Map<string, string | Uint8Array>(),
  /** Those that an analysis has written since `fill`. */
  written: {} as Texts,
  fill(files: Texts): void {
    this.held = new Map(Object.entries(files).map(([path, text]) => [resolve(path), text]));
    this.written = {};
  },
  put(path: string, contents: string | Uint8Array): void {
    this.held.set(resolve(path), contents);
  },
};

function filesOf(own: Texts): Files {
  const packaged = new Map(Object.entries(own).map(([path, text]) => [paths.join(ROOT, path), text]));
  const find = (path: string): string | Uint8Array | undefined =>
    packaged.get(resolve(path)) ?? folder.held.get(resolve(path));
  const need = (path: string): string | Uint8Array => {
    const found = find(path);
    if (found === undefined) throw Object.assign(new Error(`There is no file ${path}.`), { code: 'ENOENT' });
    return found;
  };
  return {
    exists: (path) => find(path) !== undefined,
    kindOf: async (path) => (need(path), 'file'),
    identify: async (path) => resolve(path),
    list: async () => [],
    async read(path, mostBytes) {
      const contents = need(path);
      return (typeof contents === 'string' ? bytesOf(contents) : contents).subarray(0, mostBytes + 1);
    },
    async write(path, contents) {
      folder.put(path, contents);
      folder.written[path] = typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
    },
    // Each thread has its own copy of the folder, and does one thing at a time.
    lock: async () => async () => {},
  };
}

const unreadable = (encoding: string): InputError =>
  new InputError(`A browser cannot read ${encoding} text. Save the file as UTF-8, and open it again.`);

/** `charts` are the chart libraries' scripts, by name. */
export function webPlatform({ files, licences }: Package, charts: Texts, pool: Pool): Platform {
  return {
    files: filesOf(files),
    paths: { ...paths, resolve, relative: (from, to) => paths.relative(resolve(from), resolve(to)) },
    assets: {
      root: ROOT,
      text: async (path) => files[path],
      browserBuild: async (name) => charts[name],
      licences: () => licences,
    },
    encodings: {
      async decode(bytes, encoding) {
        try {
          return new TextDecoder(encoding).decode(bytes);
        } catch {
          throw unreadable(encoding);
        }
      },
      // A file becomes text as it is opened, so nothing is written back in its old encoding.
      encode: (_text, encoding) => Promise.reject(unreadable(encoding)),
    },
    sha256: (text) => sha256(bytesOf(text)),
    startPool: () => pool,
    userName: () => '',
  };
}
