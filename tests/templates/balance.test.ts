import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';

const WORKFLOW = 'templates/balance.yml';
const workflow = parse(readFileSync(WORKFLOW, 'utf8'));

test('actionlint accepts the workflow', ({ skip }) => {
  const { error, status, stdout } = spawnSync('actionlint', [WORKFLOW], { encoding: 'utf8' });
  if (error && !process.env.CI) {
    console.warn('Skipped: actionlint is not on the PATH, so the workflow was not checked.');
    skip('actionlint is not on the PATH');
  }
  expect(error, 'actionlint must be on the PATH under CI').toBeUndefined();
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});

const cwd = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho "npm $*"\n', { mode: 0o755 });
writeFileSync(join(cwd, 'my build.tgz'), '');

/** Runs the step with an npm that only says what it was asked. */
function install(source: string) {
  const { run } = workflow.jobs.report.steps.find(({ name }) => name === 'Install Shakedown');
  const env = { PATH: cwd + delimiter + process.env.PATH, RUNNER_TEMP: cwd, SHAKEDOWN_SOURCE: source };
  return spawnSync('bash', ['-eo', 'pipefail', '-c', run], { cwd, env, encoding: 'utf8' });
}

test.each([workflow.env.SHAKEDOWN_SOURCE, 'shakedown', 'shakedown@1', 'npm:shakedown', 'missing.tgz'])(
  'the source %j never reaches npm',
  (source) => {
    expect(install(source)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^::error::.*SHAKEDOWN_SOURCE.*\n$/),
    });
  },
);

test.each([
  ['my build.tgz', '/my build.tgz'],
  ['git+https://git.invalid/a.git#v1', ' git+https://git.invalid/a.git#v1'],
])('the source %j is installed', (source, ending) => {
  expect(install(source)).toMatchObject({ status: 0, stdout: expect.stringContaining(`${ending}\n`) });
});

test.each([
  ['git+https://git.invalid/a.git#v1', ' --allow-git=root '],
  ['https://files.invalid/a.tgz', ' --allow-remote=root '],
])('npm 12 is allowed to fetch %j', (source, flag) => {
  expect(install(source).stdout).toContain(flag);
});

test('the workbench is written beside the report, on the scenario if there is one', () => {
  const { run } = workflow.jobs.report.steps.find(({ name }) => name === 'Write the workbench beside it');
  for (const folder of ['report', 'shakedown/node_modules/.bin']) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, 'shakedown/node_modules/.bin/shakedown'), '#!/bin/sh\necho "$*"\n', { mode: 0o755 });
  const env = { PATH: process.env.PATH, RUNNER_TEMP: cwd, WORKBENCH: workflow.env.WORKBENCH };
  const asked = () => spawnSync('bash', ['-eo', 'pipefail', '-c', run], { cwd, env, encoding: 'utf8' }).stdout;
  expect(asked()).toBe('');
  writeFileSync(join(cwd, 'report/index.html'), '');
  expect(asked()).toBe(`workbench --out ${cwd}/report/workbench.html\n`);
  writeFileSync(join(cwd, 'scenario.yaml'), '');
  expect(asked()).toBe(`workbench --out ${cwd}/report/workbench.html scenario.yaml\n`);
});
