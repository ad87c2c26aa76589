/** Where the package's own files are, and how a path is shown. */
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';

export function inPackage(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('#package')), ...parts);
}

/** A path as a reader would type it in the folder. */
export function asTyped(file: string, folder = '.'): string {
  return relative(folder, file).replaceAll(sep, '/');
}
