/** Paths, by the platform's rules. The first six are as in `node:path`. */
import { platform } from './platform.js';

export const basename = (path: string): string => platform().paths.basename(path);
export const dirname = (path: string): string => platform().paths.dirname(path);
export const isAbsolute = (path: string): boolean => platform().paths.isAbsolute(path);
export const join = (...parts: string[]): string => platform().paths.join(...parts);
export const relative = (from: string, to: string): string => platform().paths.relative(from, to);
export const resolve = (path: string): string => platform().paths.resolve(path);

export const exists = (path: string): boolean => platform().files.exists(path);

/** One of the package's own files, such as a built-in ledger. */
export const inPackage = (...parts: string[]): string => join(platform().assets.root, ...parts);

/** A file's name without its folder or extension. */
export const stem = (file: string): string => platform().paths.parse(file).name;

/** A path as a reader would type it in the folder. */
export function asTyped(file: string, folder = '.'): string {
  return relative(folder, file).replaceAll(platform().paths.sep, '/');
}
