/** For a longer hunt: MUTATIONS=3000 MUTATION_SEED=7 npx vitest run tests/scenario/mutation.test.ts */
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { check } from '../../src/analysis/check.js';
import { importFile } from '../../src/analysis/import.js';
import { playtestLog, playtestStatus } from '../../src/analysis/playtest/index.js';
import { runScenario } from '../../src/analysis/run.js';
import { GAME_IDS } from '../../src/games/registry.js';
import { localPool } from '../../src/node/threads.js';
import { InputError } from '../../src/core/input-error.js';
import { parseScenario } from '../../src/scenario/load.js';
import { desk } from '../analysis/playtest/desk.js';
import { mutateData, mutateText, numberEdits, textEdits, valueEdits } from './mutations.js';

const RUNS = Number(process.env.MUTATIONS ?? 40);
const SEED = Number(process.env.MUTATION_SEED ?? 1);
const TIMEOUT = 60_000 + 1000 * RUNS;

const pool = localPool(1);
afterAll(() => pool.close());

/** Every mutant gives a result or a clear refusal, and both must happen, or the mutations prove nothing. */
async function survives(
  samples: string[],
  read: (text: string, sample: number) => Promise<unknown>,
  write?: (data: unknown) => string,
) {
  for (const [index, sample] of samples.slice(0, 5).entries()) await read(sample, index);
  const seen = new Set<string>();
  const mutant = fc.noBias(fc.nat(samples.length - 1)).chain((sample) => {
    const text = textEdits.map((edits) => mutateText(samples[sample], edits));
    const data = fc
      .oneof(valueEdits, numberEdits)
      .map((edits) => write!(mutateData(parse(samples[sample], { merge: true }), edits)));
    return fc.tuple(write ? fc.oneof(text, data, data) : text, fc.constant(sample));
  });
  const property = fc.asyncProperty(mutant, async ([text, sample]) => {
    try {
      await read(text, sample);
      seen.add('result');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).not.toMatch(/\bundefined\b|\[object|\bNaN\b|\n +at /);
      seen.add('refusal');
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  expect([...seen].sort()).toEqual(['refusal', 'result']);
}

test.each(GAME_IDS)('a mutated %s scenario is fought or refused', { timeout: TIMEOUT }, async (game) => {
  const files = readdirSync(`scenarios/${game}`, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!ledger)\.yaml$/.test(file))
    .sort()
    .map((file) => `scenarios/${game}/${file}`);
  const fight = async (text: string, sample: number) => {
    const scenario = await parseScenario(text, files[sample]).catch((error) => {
      if (error instanceof InputError) expect(error.message).toMatch(/^\S+\.yaml:\d+:\d+: /);
      throw error;
    });
    check(scenario);
    const only = scenario.engagements.slice(0, 2).map(({ name }) => name);
    if (only.length > 0) await runScenario(scenario, { fights: 2, pool, only });
  };
  await survives(
    files.map((file) => readFileSync(file, 'utf8')),
    fight,
    stringify,
  );
});

test('a mutated ship file is imported or refused', { timeout: TIMEOUT }, async () => {
  const { write } = await desk();
  const ship = readFileSync('tests/scenario/ship.json', 'utf8');
  const fleet = `{ "name": "Home", "ships": [${ship}, ${ship.replace('Heron', 'Egret')}] }`;
  await survives([ship, fleet], (text) => importFile(write('ship.json', text)), JSON.stringify);
});

test('a mutated playtest sheet or ledger is read or refused', { timeout: TIMEOUT }, async () => {
  const { at, read, write } = await desk();
  const blank = read();
  const sheet = `Made-up games\nrule,date,result,points,opponent points,notes
lance,2024-03-14,win,"1,500",1450,"close, 12"" apart"\n\nLance,25/03/2024,L,,,\nlance,3 May 2024,draw,900.5,900,\n`;
  const log = (text: string) => (write('ledger.yaml', blank), playtestLog({}, { ...at, file: write('a.csv', text) }));
  await survives([sheet, sheet.replaceAll(',', '\t')], log);
  await log(sheet);
  await survives([read()], (text) => (write('ledger.yaml', text), playtestStatus(at)), stringify);
});
