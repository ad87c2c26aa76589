// `npm run bench`: the built code beside duel.c. Each round times everything once, so that the figures in a ratio
// meet the same load on the machine. The medians of the rounds are printed.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Table from 'cli-table3';
import { median } from 'simple-statistics';
import { GAME_IDS } from '../../dist/src/games/registry.js';
import { loadScenario, localPool, runScenario } from '../../dist/src/index.js';

const ROUNDS = 5;
const BASELINE_FIGHTS = 3_000_000;
const DUEL = { file: 'full-thrust/standoff.yaml', engagement: 'close', fights: 1_000_000 };
const SQUADRONS = { file: 'full-thrust/squadrons.yaml', engagement: 'meeting', fights: 30_000 };

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function compileBaseline(folder) {
  const program = join(folder, 'duel');
  try {
    execFileSync('cc', ['-O2', '-o', program, here('duel.c')], { stdio: 'pipe' });
    return program;
  } catch (error) {
    const cause = error.code === 'ENOENT' ? 'There is no C compiler named cc' : `cc failed: ${error.stderr}`;
    console.error(`${cause}. The ratios to duel.c are left out: install gcc or clang to get them.`);
    return undefined;
  }
}

async function time({ file, engagement, fights }, pool) {
  const scenario = await loadScenario(here(`../../scenarios/${file}`));
  const start = performance.now();
  const { engagements } = await runScenario(scenario, { only: [engagement], fights, seed: 1, pool });
  const seconds = (performance.now() - start) / 1000;
  return {
    fights: fights / seconds,
    shipTurns: engagements[0].shipTurns / seconds,
    checksum: createHash('sha256').update(JSON.stringify(engagements)).digest('hex').slice(0, 12),
  };
}

async function round(program, one, two) {
  return {
    baseline: program ? JSON.parse(execFileSync(program, [String(BASELINE_FIGHTS)])).fightsPerSecond : NaN,
    duel: await time(DUEL, one),
    squadrons: await time(SQUADRONS, one),
    twoThreads: await time(SQUADRONS, two),
  };
}

function print(rounds) {
  const speed = (of) =>
    Number.isNaN(of(rounds[0])) ? 'n/a' : Math.round(median(rounds.map(of))).toLocaleString('en-US');
  const ratio = (of) => {
    const values = rounds.map(of);
    if (values.some(Number.isNaN)) return 'n/a';
    return `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;
  };
  const [{ duel, squadrons, twoThreads }] = rounds;
  const table = new Table({
    head: ['Work', 'Per second', 'Median ratio (range)', 'Against', 'Checksum'],
    style: { head: [], border: [], compact: true },
  });
  table.push(
    ['duel.c', `${speed((r) => r.baseline)} fights`, '', '', ''],
    [
      'close duel, 1 thread',
      `${speed((r) => r.duel.fights)} fights`,
      ratio((r) => r.duel.fights / r.baseline),
      'duel.c fights',
      duel.checksum,
    ],
    [
      'squadrons, 1 thread',
      `${speed((r) => r.squadrons.shipTurns)} ship-turns`,
      ratio((r) => r.squadrons.shipTurns / r.baseline),
      'duel.c fights',
      squadrons.checksum,
    ],
    [
      'squadrons, 2 threads',
      `${speed((r) => r.twoThreads.shipTurns)} ship-turns`,
      ratio((r) => r.twoThreads.fights / r.squadrons.fights),
      '1 thread',
      twoThreads.checksum,
    ],
  );
  console.log(
    `${ROUNDS} rounds after a warm-up. Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  console.log(table.toString());
  const same = (r) =>
    r.duel.checksum === duel.checksum &&
    [r.squadrons, r.twoThreads].every((run) => run.checksum === squadrons.checksum);
  if (!rounds.every(same)) {
    console.error('The same seed gave different results.');
    process.exitCode = 1;
  }
}

/** The first engagement of each game's mirror.yaml, for about a second, on one thread. */
async function printGames(pool) {
  const table = new Table({
    head: ['Game', 'Engagement', 'Fights a second', 'Ship-turns a second'],
    style: { head: [], border: [], compact: true },
  });
  for (const game of GAME_IDS) {
    const file = `${game}/mirror.yaml`;
    const [{ name: engagement }] = (await loadScenario(here(`../../scenarios/${file}`))).engagements;
    const warmUp = await time({ file, engagement, fights: 5000 }, pool);
    const runs = [];
    while (runs.length < 3) runs.push(await time({ file, engagement, fights: Math.ceil(warmUp.fights) }, pool));
    table.push([
      game,
      engagement,
      ...['fights', 'shipTurns'].map((rate) =>
        Math.round(median(runs.map((run) => run[rate]))).toLocaleString('en-US'),
      ),
    ]);
  }
  console.log(table.toString());
}

const folder = mkdtempSync(join(tmpdir(), 'shakedown-bench-'));
const pools = [localPool(1), localPool(2)];
try {
  const program = compileBaseline(folder);
  await round(undefined, ...pools);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round(program, ...pools));
  print(rounds);
  await printGames(pools[0]);
} finally {
  await Promise.all(pools.map((pool) => pool.close()));
  rmSync(folder, { recursive: true });
}
