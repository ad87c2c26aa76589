import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, utimesSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { playtestAdd, playtestDemote, playtestLog, playtestPromote } from '../../../src/analysis/playtest/index.js';
import { desk } from './desk.js';

const lacks = ({ needs }: { needs: { kind: string }[] }) => needs.map(({ kind }) => kind);

test('only a person turns a rule green, and only on passing evidence', async () => {
  const { at, measure, rule } = await desk();
  expect((await playtestPromote('lance', at)).promoted).toBe(false);
  expect((await measure({ status: 'red' })).rules[0].status).toBe('red');
  expect((await measure()).rules[0].status).toBe('blue');
  expect((await measure({}, { all: false })).rules).toEqual([]);
  expect((await playtestPromote('lance', at)).promoted).toBe(true);
  expect((await rule()).history.at(-1)).toMatchObject({ what: 'promoted', by: 'tester', seed: 1, listed: 6 });
  expect((await rule()).gate).toEqual([]);
  expect((await measure({ status: 'red' })).rules[0].gate).toHaveLength(1);
  expect((await playtestDemote('lance', at)).rules[0]).toMatchObject({ status: 'red', gate: [] });
});

test.each([
  ['my.yaml', 'cost: 6', 'cost: 7', 'cost'],
  ['my.yaml', 'dice: 2', 'dice: 3', 'rule'],
  ['my.yaml', 'weapons:', 'rules: { rerolls: false }\nweapons:', 'gauntlet'],
  ['ledger.yaml', /engine: [^ ,\n]+/, 'engine: older', 'engine'],
  ['ledger.yaml', 'settings:', 'settings:\n  bands: { edge: 0.02 }', 'bands'],
  ['ledger.yaml', '  lance:', '  lance:\n    request: { hosts: [furious] }', 'request'],
])('evidence goes stale: %s, %s', async (file, from, to, change) => {
  const { at, edit, measure, rule } = await desk();
  await measure();
  await playtestPromote('lance', at);
  edit(file, from, to);
  expect(await rule()).toMatchObject({
    stale: true,
    changes: expect.arrayContaining([change]),
    gate: [expect.any(String)],
  });
});

test('evidence whose fingerprint covers only part of the trial is stale, and is kept with its games', async () => {
  const { at, edit, measure, rule } = await desk();
  await measure();
  await playtestLog({ rule: 'lance', result: 'win' }, at);
  edit('ledger.yaml', /gauntlet: [^ ,\n]+/, 'gauntlet: 2b29b57bcf89');
  expect(await rule()).toMatchObject({
    ...{ stale: true, evidence: { status: 'green' }, games: { wins: 1 } },
    needs: [{ text: expect.stringContaining('an earlier Shakedown') }],
  });
});

test('stand-ins and loosened settings do not promote, and an override lasts until something changes', async () => {
  const { at, edit, measure, rule } = await desk();
  await measure({ standIns: [{ rule: 'lance', text: 'Made up.' }] }, { precision: 0.04 });
  expect(lacks((await playtestPromote('lance', at)).rules[0])).toEqual(['loosened', 'stand-ins']);
  await expect(playtestPromote('lance', { ...at, override: ' ' })).rejects.toThrow('written reason');
  await playtestPromote('lance', { ...at, override: 'Fun: #1' });
  expect(await rule()).toMatchObject({ status: 'green', override: { reason: 'Fun: #1' }, gate: [] });
  edit('my.yaml', 'cost: 6', 'cost: 3');
  expect((await rule()).gate).not.toEqual([]);
});

test('comments and unbounded ends are kept', async () => {
  const { edit, measure, read, rule } = await desk();
  await measure({ bound: 'at-least', edge: { estimate: 1, low: 0.9, high: Infinity } });
  expect((await rule()).evidence?.edge.high).toBe(Infinity);
  edit('ledger.yaml', '  lance:\n    status: blue', '  # one\n  lance:\n    status: blue # two');
  edit('ledger.yaml', 'bound: at-least', 'bound: at-least # three');
  edit('ledger.yaml', '- Made up.', '- Made up. # four');
  await measure({ status: 'red' });
  for (const comment of ['# one', 'status: red # two', '# three', '# four']) expect(read()).toContain(comment);
});

test('a newer format is refused', async () => {
  const { edit, rule } = await desk();
  edit('ledger.yaml', 'format: 1', 'format: 2');
  await expect(rule()).rejects.toThrow(/ledger.yaml:2:1: .*format 2/);
});

test('writers at once lose nothing', async () => {
  const { at, measure, rule } = await desk();
  const log = () => playtestLog({ rule: 'lance', result: 'win' }, at);
  await Promise.all([log(), measure(), log(), playtestAdd(['spread'], at), log()]);
  expect(await rule()).toMatchObject({ measured: 'green', games: { wins: 3 } });
});

test('a kill in mid-write leaves the ledger whole, and its lock expires', { timeout: 30_000 }, async () => {
  const { at, path, read } = await desk();
  const before = read();
  const script = `
    import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const write = fs.writeFileSync;
    fs.writeFileSync = (file, text) => { write(file, text.slice(0, 50)); process.kill(process.pid, 'SIGKILL'); };
    syncBuiltinESMExports();
    await import('${pathToFileURL(resolve('dist/src/index.js')).href}');
    const { updateLedger } = await import('${pathToFileURL(resolve('dist/src/analysis/playtest/ledger-file.js')).href}');
    await updateLedger(process.argv[1], '', (_, editor) => editor.set(['rules', 'lance', 'status'], 'red'));`;
  const [, signal] = await once(spawn(process.execPath, ['--input-type=module', '-e', script, at.ledger]), 'exit');
  expect([signal, read()]).toEqual(['SIGKILL', before]);
  utimesSync(path('ledger.yaml.lock'), 0, 0);
  expect((await playtestLog({ rule: 'lance', result: 'win' }, at)).added).toBe(1);
  expect(existsSync(path('ledger.yaml.lock'))).toBe(false);
});
