/** Everything from `core` to `report` bundles for a browser, and works where there is nothing of Node's. */
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { constants, createContext, runInContext } from 'node:vm';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { loadScenario, price, runScenario } from '../../src/index.js';

const LAYERS = ['core', 'stats', 'games', 'scenario', 'run', 'analysis', 'report'];
const NODE_GLOBALS = /\b(process\.\w|Buffer[.(]|setImmediate\b|import\.meta\b)/;

/** Lists every import of Node's own modules, by us or by a package, and every use that we make of its globals. */
async function bundle(input: string | string[], output = {}) {
  const faults: string[] = [];
  const noNode = {
    name: 'no Node',
    resolveId(id: string, importer: string) {
      if (!isBuiltin(id)) return null;
      faults.push(`${importer} imports ${id}`);
      return { id, external: true };
    },
    transform(code: string, id: string) {
      const use = id.endsWith('.ts') && NODE_GLOBALS.exec(code);
      if (use) faults.push(`${id} uses ${use[0]}`);
    },
  };
  const build = await rolldown({ input, platform: 'browser', plugins: [noNode], logLevel: 'silent' });
  const { output: chunks } = await build.generate(output).finally(() => build.close());
  return { faults, code: chunks[0].code };
}

test('no file of these layers needs Node, even through a package', async () => {
  const files = LAYERS.flatMap((layer) =>
    readdirSync(`src/${layer}`, { recursive: true }).map((name) => `src/${layer}/${name}`),
  );
  expect((await bundle(files.filter((file) => file.endsWith('.ts')))).faults).toEqual([]);
});

test('a file that needs Node is caught', async () => {
  const faults = (await bundle('src/node/platform.ts')).faults.join('\n');
  expect(faults).toMatch(/platform.ts imports node:crypto/);
  expect(faults).toMatch(/platform.ts uses (Buffer|process)/);
  expect(faults).toMatch(/node_modules.piscina.* imports/);
});

test("a run and a price in a bare context give the library's results", async () => {
  const [file, rule] = ['templates/full-thrust/scenario.yaml', 'lance'];
  const options = { hosts: ['suffren'], opponents: ['suffren'], fights: 100, rechecks: false };
  const { code } = await bundle('tests/browser/workbench.ts', { format: 'iife', name: 'page', codeSplitting: false });
  // Every browser has these. A bare context has only the language's own.
  const web = { TextEncoder, TextDecoder, AbortController };
  // Without this flag every use of `Math` is intercepted, and fights crawl.
  const context = Object.assign(createContext(constants.DONT_CONTEXTIFY), web);
  const call = JSON.stringify([{ [file]: readFileSync(file, 'utf8') }, file, rule, options]);
  const found = await runInContext(`${code}; page.analyse(...${call})`, context);

  const scenario = await loadScenario(file);
  const expected = [await runScenario(scenario, { fights: 100 }), await price(scenario, rule, options)];
  expect(expected[1].fights).toBeGreaterThan(0);
  expect(found).toBe(JSON.stringify(expected));
});
