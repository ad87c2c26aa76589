/** Writing files so that a failed or interrupted run leaves the earlier ones whole, and nothing else behind. */
import { randomUUID } from 'node:crypto';
import { copyFileSync, linkSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { realpathSync, renameSync, rmSync, writeFileSync, type Stats } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

interface File {
  path: string;
  text: string | Uint8Array;
}

interface Draft {
  /** As the user gave it. */
  path: string;
  target: string;
  draft: string;
  /** Where the earlier file is kept until all are in place. */
  spare?: string;
}

const DRAFT = /^\.shakedown-[0-9a-f-]{36}\.tmp(\.old)?$/;
/** A draft lives for a moment, so one of this age was left by a process that was killed. */
const ABANDONED_MS = 60_000;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it is larger than a file may be there',
  EROFS: 'the disk is read-only',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there, or another program has it open',
  EBUSY: 'another program has it open',
};

/** The system's own error names a draft, or no file at all. */
export function unwritable(path: string, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = code in CAUSES ? `${CAUSES[code]} (${code})` : message;
  return Object.assign(new Error(`"${path}" cannot be written: ${cause}.`, { cause: error }), { code, path });
}

function naming(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw unwritable(path, error);
  }
}

function tidy(chore: () => void): void {
  try {
    chore();
  } catch {
    // A scrap that cannot be removed is no reason to fail, or to hide the real error.
  }
}

function clearAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((entry) => DRAFT.test(entry))) {
    const path = join(folder, name);
    if (Date.now() - lstatSync(path).ctimeMs > ABANDONED_MS) rmSync(path);
  }
}

function keepSpare(target: string, spare: string): void {
  try {
    linkSync(target, spare);
  } catch {
    copyFileSync(target, spare);
  }
}

/** All or none. */
function moveIn(drafts: Draft[]): void {
  const moved: Draft[] = [];
  try {
    for (const one of drafts) {
      naming(one.path, () => renameSync(one.draft, one.target));
      moved.push(one);
    }
  } catch (error) {
    // Windows, for one, will not replace a CSV file that a spreadsheet has open.
    for (const { target, spare } of moved) {
      if (spare) renameSync(spare, target);
      else rmSync(target, { force: true });
    }
    throw error;
  }
}

/** It is synchronous, so that a handler of Ctrl-C runs only before the first draft is made or after the last is gone. */
function replace(files: (File & { earlier?: Stats })[]): void {
  const drafts: Draft[] = [];
  const folders = new Set<string>();
  try {
    for (const { path, text, earlier } of files) {
      naming(path, () => {
        const target = earlier ? realpathSync(path) : path;
        const folder = dirname(target);
        mkdirSync(folder, { recursive: true });
        if (!folders.has(folder)) tidy(() => clearAbandoned(folder));
        folders.add(folder);
        const draft = join(folder, `.shakedown-${randomUUID()}.tmp`);
        const spare = earlier && files.length > 1 ? `${draft}.old` : undefined;
        drafts.push({ path, target, draft, spare });
        writeFileSync(draft, text, { mode: earlier?.mode });
        if (spare) keepSpare(target, spare);
      });
    }
    moveIn(drafts);
  } finally {
    const scraps = drafts.flatMap(({ draft, spare }) => (spare ? [draft, spare] : draft));
    for (const scrap of scraps) tidy(() => rmSync(scrap, { force: true }));
  }
}

/** Writes every file beside its place first, and only then moves them in. */
export async function writeTogether(files: File[]): Promise<void> {
  const found = await Promise.all(
    files.map(async (file) => ({ ...file, earlier: await stat(file.path).catch(() => undefined) })),
  );
  for (const { path, earlier } of found) {
    if (earlier?.isDirectory()) {
      throw Object.assign(new Error(`${path} is a folder, not a file`), { code: 'EISDIR', path });
    }
  }
  // A pipe or a device, such as /dev/stdout, is written to and never replaced.
  const streams = found.filter(({ earlier }) => earlier && !earlier.isFile());
  for (const { path, text } of streams) {
    await writeFile(path, text).catch((error: unknown) => Promise.reject(unwritable(path, error)));
  }
  replace(found.filter((file) => !streams.includes(file)));
}

/** Replaces the file in one step, making its folder if need be. */
export async function writeWhole(path: string, text: string | Uint8Array): Promise<void> {
  await writeTogether([{ path, text }]);
}
