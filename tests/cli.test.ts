/** The built command, as a user runs it. */
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';

const SCENARIO = `game: full-thrust
title: Gunboats
fights: 1000
designs:
  gunboat: { mass: 20, hull: 6, thrust: 4, firecons: 1, systems: [{ type: beam, class: 2, arcs: [FP, F, FS], count: 2 }] }
  barge: { mass: 20, hull: 6, thrust: 4, firecons: 1, systems: [] }
fleets:
  red: { ships: { gunboat: 2 } }
  blue: { ships: { gunboat: 2 } }
  __proto__: { ships: { barge: 1 } }
engagements:
  - { name: even, sides: [red, blue], movement: cinematic, range: 36, turns: 20, victory: points }
  - { name: massacre, sides: [__proto__, red], movement: none, range: 6, turns: 20, victory: destruction }
`;

const cwd = mkdtempSync(join(tmpdir(), 'shakedown-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'my.yaml'), SCENARIO);
writeFileSync(join(cwd, 'typo.yaml'), SCENARIO.replace('thrust: 4', 'thrsut: 4'));
writeFileSync(join(cwd, 'library.yaml'), SCENARIO.split('fleets:')[0]);
const read = (file: string) => readFileSync(join(cwd, file), 'utf8');

function node(args: string[]) {
  const child = spawn(process.execPath, args, { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const done = new Promise<typeof output & { status: number | null }>((finish) =>
    child.on('close', (status) => finish({ ...output, status })),
  );
  return Object.assign(done, { child });
}

const shakedown = (command: string) => node([resolve('dist/src/cli.js'), ...command.split(' ').filter(Boolean)]);

async function json(command: string) {
  const { stdout, stderr, status } = await shakedown(`${command} --json --quiet`);
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return JSON.parse(stdout);
}

describe.concurrent('results', () => {
  test('a seed gives the same bytes on 1, 2 and 3 workers', async () => {
    const command = 'run my.yaml --engagement even --skill novice --fights 30000 --json --workers';
    const [one, two, three] = await Promise.all([1, 2, 3].map((workers) => shakedown(`${command} ${workers}`)));
    expect(JSON.parse(one.stdout).engagements[0].fights).toBe(30_000);
    expect([two.stdout, three.stdout]).toEqual([one.stdout, one.stdout]);
  });

  test('no wins in 1,000 fights still has an interval, in the table and in the files', async () => {
    const { stdout, status } = await shakedown('run my.yaml --csv out/run.csv --html out/run.html');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Win for __proto__ +0 +0% +0% to 0\.38%/);
    expect(read('out/run.csv')).toContain('0.003826');
    expect(read('out/run.html')).toContain('massacre');
  });

  test('--precision stops by itself', async () => {
    const [even, massacre] = (await json('run my.yaml --precision 1%')).engagements;
    const { low, high } = even.sides[0].winRate;
    expect(high - low).toBeLessThanOrEqual(0.02);
    expect(even.fights).toBeLessThan(12_000);
    expect(massacre.fights).toBeLessThan(even.fights / 4);
  });

  test("odds takes the game's flags", async () => {
    expect((await json('odds beam --class 1 --range 5 --screens 1')).mean).toBeCloseTo(19 / 30, 9);
  });

  test('check costs a library', async () => {
    expect((await json('check library.yaml')).designs.gunboat.mass).toBe(20);
  });

  test('report with no paths covers the examples and the built-in claims', async () => {
    const { scenarios } = await json('report --fights 200');
    expect(scenarios[0].claims.claims.length).toBeGreaterThan(1);
    expect(scenarios[0].claims.claims.find(({ id }) => id === 'pds-modes-fair-at-5').readings).toEqual([]);
    expect(scenarios.at(-1).run.engagements[0].fights).toBe(200);
    expect(scenarios.at(-1).flags).toEqual(['--fights', '200']);
    expect(read('reports/index.html')).toContain('71.4%');
  });

  test('claims --gate exits 1 only when a verdict is not the expected one', async () => {
    const claim = (id: string, expected: string) =>
      `  - { id: ${id}, says: One is two, measure: 1, expect: { equals: 2 }, expected: ${expected} }\n`;
    writeFileSync(
      join(cwd, 'gate.yaml'),
      `game: full-thrust\nclaims:\n${claim('known', 'fails')}${claim('hoped', 'holds')}`,
    );
    const [failed, passed] = await Promise.all([
      shakedown('claims gate.yaml --gate'),
      shakedown('claims gate.yaml --gate --only known'),
    ]);
    expect(failed).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('hoped: expected "holds", found "fails"'),
    });
    expect(passed.status).toBe(0);
  });

  test('the library keeps a pool warm, survives an abort, and lets the program end', async () => {
    const program = `
      import { loadScenario, localPool, runScenario } from '${pathToFileURL(resolve('dist/src/index.js'))}';
      const [scenario, pool] = [await loadScenario('my.yaml'), localPool(1)];
      const before = await runScenario(scenario, { pool });
      const stopped = await runScenario(scenario, { pool, fights: 1e10, signal: AbortSignal.timeout(50) }).catch((e) => e.name);
      const after = await runScenario(scenario, { pool });
      console.log(stopped, JSON.stringify(before) === JSON.stringify(after));`;
    expect(await node(['--input-type=module', '-e', program])).toEqual({
      stdout: 'TimeoutError true\n',
      stderr: '',
      status: 0,
    });
  });
});

describe.concurrent('exit statuses', () => {
  test.each([
    ['', 'Give a command'],
    ['rnu my.yaml', 'Did you mean "run"?'],
    ['run typo.yaml', 'typo.yaml:5'],
    ['run library.yaml', 'nothing to fight'],
    ['run my.yaml --figths 10', 'figths'],
    ['run my.yaml --fights many', '--fights must be a number'],
    ['run my.yaml --workers 0', '--workers must be a whole number'],
    ['run my.yaml --csv my.yaml', "a scenario's name"],
    ['report --out my.yaml', 'is a file'],
    ['odds beam --class 1 --range far', '--range'],
    ['odds beam --class 1 --range', '--range needs a value'],
  ])('"%s" is bad input', async (command, message) => {
    const { stdout, stderr, status } = await shakedown(command);
    expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("--version is the package's", async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await shakedown('--version')).toEqual({ stdout: `${version}\n`, stderr: '', status: 0 });
  });

  test('a reader that leaves early is no error, and files are still written', async () => {
    const running = shakedown('check my.yaml --quiet --csv piped.csv');
    running.child.stdout.destroy();
    expect(await running).toMatchObject({ stderr: '', status: 0 });
    expect(read('piped.csv')).toContain('gunboat');
  });
});

test('Ctrl-C ends an endless run with 130, and writes nothing', async () => {
  const running = shakedown('run my.yaml --fights 1e12 --csv never.csv');
  await setTimeout(1500);
  running.child.kill('SIGINT');
  expect(await running).toMatchObject({ stdout: '', status: 130 });
  expect(existsSync(join(cwd, 'never.csv'))).toBe(false);
});
