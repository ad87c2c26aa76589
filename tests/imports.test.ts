/** The linter's rules on imports, tried on a made-up tree that breaks each of them. */
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FT = 'games/full-thrust';
const GUNS = `${FT}/catalogue/guns`;

/** A file, what it imports, whether it takes a value or a type, and the rule that this breaks, if any. */
const IMPORTS = [
  ['report/a', 'core/a', 'value'],
  ['stats/a', 'run/a', 'type', 'layers'],
  ['cli/a', 'loose', 'value', 'has-a-layer'],
  ['run/b', 'run/c', 'value', 'no-cycle'],
  ['run/c', 'run/b', 'type'], // The same cycle, which is reported once.
  ['node/a', 'node:fs', 'value'],
  ['report/a', 'node:fs', 'type', 'node-at-the-edge'],
  ['cli/a', 'games/registry', 'value'],
  ['cli/a', 'games/sea/game', 'type', 'games-through-the-registry'],
  ['games/sea/game', 'games/kit/a', 'value'],
  ['games/sea/game', 'games/land/game', 'value', 'games-stand-alone'],
  ['games/kit/a', 'games/land/game', 'type', 'games-stand-alone'],
  [`${FT}/resolver/a`, `${FT}/pilots/a`, 'type', 'full-thrust-layers'],
  [`${FT}/input/a`, `${FT}/design/a`, 'value', 'full-thrust-layers'],
  [`${FT}/engine`, `${FT}/design/a`, 'value', 'full-thrust-halves'],
  [`${GUNS}/a.policy`, `${FT}/pilots/a`, 'value'],
  [`${GUNS}/a`, `${FT}/pilots/a`, 'type', 'mechanics-choose-nothing'],
  [`${GUNS}/a`, `${GUNS}/a.policy`, 'value', 'mechanics-choose-nothing'],
  [`${GUNS}/index`, `${GUNS}/a.sheet`, 'value'],
  [`${GUNS}/a`, `${GUNS}/a.sheet`, 'type'],
  [`${GUNS}/a.policy`, `${GUNS}/a.sheet`, 'value', 'no-value-from-a-sheet'],
  [`${FT}/design/a`, `${GUNS}/index`, 'value', 'families-through-the-catalogue'],
];

test('each forbidden import is caught by its rule, and no other is', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const append = (file: string, text: string) => {
    mkdirSync(join(cwd, 'src', dirname(file)), { recursive: true });
    appendFileSync(join(cwd, 'src', `${file}.ts`), text);
  };
  for (const [index, [from, to, kind]] of IMPORTS.entries()) {
    const isNode = to.startsWith('node:');
    if (!isNode) append(to, '');
    const path = isNode ? to : `./${relative(dirname(from), to).replaceAll('\\', '/')}.js`;
    append(from, `import ${kind === 'type' ? 'type ' : ''}{ name${index} } from '${path}';\n`);
  }
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const words = [cruiser, 'src', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { violations } = JSON.parse(spawnSync(process.execPath, words, { cwd, encoding: 'utf8' }).stdout).summary;
  expect(violations.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(
    IMPORTS.flatMap(([from, , , rule]) => (rule ? `src/${from}.ts ${rule}` : [])).sort(),
  );
});
