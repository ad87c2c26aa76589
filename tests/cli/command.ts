/** The built command, run in scratch folders. */
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect } from 'vitest';

const CLI = resolve('dist/src/cli.js');

/** Call it while tests are being collected. The folders that it makes go when they end. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), 'shakedown-'));
  afterAll(() => rmSync(root, { recursive: true }));
  return () => mkdtempSync(join(root, 'case-'));
}

/** A command line's words, with double quotes round any that has spaces. */
export function wordsOf(line: string) {
  return [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

export function shakedown(cwd: string, line: string) {
  const child = spawn(process.execPath, [CLI, ...wordsOf(line)], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const done = new Promise<typeof output & { status: number | null }>((finish) =>
    child.on('close', (status) => finish({ ...output, status })),
  );
  return Object.assign(done, { child, output });
}

export function edit(file: string, from: string, to: string) {
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(from);
  writeFileSync(file, text.replace(from, to));
}
