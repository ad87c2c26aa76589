/** The built command in a child process, in a scratch folder. */
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const SQUADRONS = resolve('scenarios/full-thrust/squadrons.yaml');

export function workshop() {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  const launch = (program: string, args: string[], env = {}) => {
    const child = spawn(program, args, { cwd: folder, env: { ...process.env, ...env } });
    children.push(child);
    const heard = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (heard[stream] += text));
    const done = new Promise((end) => child.on('close', (status) => end({ status, ...heard })));
    return { child, heard, done };
  };
  const start = (args: string[], env = {}) => launch(process.execPath, [resolve('dist/src/cli.js'), ...args], env);
  return { folder, launch, start, shakedown: (args: string[], env = {}) => start(args, env).done };
}

export const SOON = { timeout: 60_000, interval: 10 };
