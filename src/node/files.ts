/** Files on this machine's disks. */
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, realpath, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { FileError, Files } from '../core/platform.js';

/** A lock this old was left by a process that died. A living holder keeps touching its own. */
const STALE_MS = 10_000;
const WAITING = { retries: 400, minTimeout: 25, maxTimeout: 150, randomize: true };

export const files: Files = {
  exists: (path) => existsSync(path),
  async kindOf(path) {
    const entry = await stat(path);
    if (entry.isDirectory()) return 'folder';
    if (entry.isFIFO()) return 'pipe';
    return entry.isFile() ? 'file' : 'other';
  },
  identify: (path) => realpath(path).catch(() => resolve(path)),
  async list(folder) {
    const entries = await readdir(folder, { withFileTypes: true });
    return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
  },
  // A pipe has no size, so the reading itself must stop.
  async read(file, mostBytes) {
    const chunks: Buffer[] = [];
    for await (const chunk of createReadStream(file, { end: mostBytes })) chunks.push(chunk as Buffer);
    return Buffer.concat(chunks);
  },
  write: async (path, contents) => (await import('./write.js')).writeWhole(path, contents),
  async lock(file) {
    const { lock } = await import('proper-lockfile');
    const target = await files.identify(file);
    // A writer notices a lost lock by reading the file again before it replaces it.
    const settings = { realpath: false, stale: STALE_MS, onCompromised: () => undefined };
    await mkdir(dirname(target), { recursive: true });
    return lock(target, settings).catch((error: FileError) => {
      if (error.code !== 'ELOCKED') throw error;
      return lock(target, { ...settings, retries: WAITING });
    });
  },
};
