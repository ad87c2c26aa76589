/** All that `core` to `report` need of the machine. Each entry point hands it in once: `node/platform.ts` is Node's. */
import type { Pool } from './pool.js';

export interface Platform {
  files: Files;
  paths: Paths;
  assets: Assets;
  encodings: Encodings;
  /** Of the text's UTF-8. */
  sha256(text: string): Uint8Array;
  /** With no number, it has a worker for each core. */
  startPool(workers?: number): Pool;
  /** Who signs a ledger's entries. Empty if nobody is known. */
  userName(): string;
  /** Takes a program in the CPLEX LP format, and gives each variable's value. Without it, `pricelist` gives no mix. */
  solveLinear?(program: string): Promise<Map<string, number>>;
}

/** A failure is an error with a POSIX `code`, such as ENOENT. */
export interface Files {
  exists(path: string): boolean;
  /** It follows links. */
  kindOf(path: string): Promise<'file' | 'pipe' | 'folder' | 'other'>;
  /** The same for every name of one file, whether or not it exists. */
  identify(path: string): Promise<string>;
  list(folder: string): Promise<{ name: string; isFolder: boolean }[]>;
  /** It stops one byte past `mostBytes`, which shows that the file is too large. */
  read(file: string, mostBytes: number): Promise<Uint8Array>;
  /** Replaces the file in one step, making its folder if need be. */
  write(file: string, contents: string | Uint8Array): Promise<void>;
  /** Waits for other writers, and returns the function that unlocks. It fails with ELOCKED if they never finish. */
  lock(file: string): Promise<() => Promise<void>>;
}

export interface FileError extends Error {
  code?: string;
}

/** As in `node:path`. */
export interface Paths {
  sep: string;
  basename(path: string): string;
  dirname(path: string): string;
  isAbsolute(path: string): boolean;
  join(...parts: string[]): string;
  parse(path: string): { name: string };
  relative(from: string, to: string): string;
  resolve(path: string): string;
}

/** What comes with Shakedown. */
export interface Assets {
  /** The folder in which `files` finds the package's own files. */
  root: string;
  /** The text of one of the package's own files. */
  text(path: string): Promise<string>;
  /** A dependency, as one minified script for a page. */
  browserBuild(name: string): Promise<string>;
  /** The licences of those scripts and of all that they are built from. */
  licences(names: string[]): { name: string; text: string }[];
}

/** For text that is not UTF-8. */
export interface Encodings {
  decode(bytes: Uint8Array, encoding: string): Promise<string>;
  encode(text: string, encoding: string): Promise<Uint8Array>;
}

let current: Platform | undefined;

export function setPlatform(given: Platform): void {
  current = given;
}

export function platform(): Platform {
  if (!current) throw new Error('No platform has been handed in: call setPlatform first.');
  return current;
}
