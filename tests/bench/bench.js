// `npm run bench`: the built code beside duel.c. The two sides of each ratio are timed one after the other, so that
// they meet the same load on the machine, and the medians of the rounds are printed.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Table from 'cli-table3';
import { median } from 'simple-statistics';
import { GAME_IDS } from '../../dist/src/games/registry.js';
import { loadScenario, localPool, runScenario } from '../../dist/src/index.js';
import { timeWorkbench } from './workbench.js';

const ROUNDS = 15;
const COMMAND_ROUNDS = 3;
/** Commands' seconds are also given for a machine on which duel.c makes this many fights a second. */
const USUAL_BASELINE = 4_500_000;
const BASELINE_FIGHTS = 3_000_000;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const example = (file) => here(`../../scenarios/${file}`);
const count = (value) => Math.round(value).toLocaleString('en-US');

function compileBaseline(folder) {
  const program = join(folder, 'duel');
  try {
    execFileSync('cc', ['-O2', '-o', program, here('duel.c')], { stdio: 'pipe' });
    return () => JSON.parse(execFileSync(program, [String(BASELINE_FIGHTS)])).fightsPerSecond;
  } catch (error) {
    const cause = error.code === 'ENOENT' ? 'There is no C compiler named cc' : `cc failed: ${error.stderr}`;
    console.error(`${cause}. The ratios to duel.c are left out: install gcc or clang to get them.`);
    return () => NaN;
  }
}

/** Rates a second. */
async function time(scenario, engagement, fights, pool, skill = scenario.game.skills?.names[0]) {
  const start = performance.now();
  const { engagements } = await runScenario(scenario, { only: [engagement], fights, seed: 1, skill, pool });
  const seconds = (performance.now() - start) / 1000;
  return {
    fights: fights / seconds,
    shipTurns: engagements[0].shipTurns / seconds,
    checksum: createHash('sha256').update(JSON.stringify(engagements)).digest('hex'),
  };
}

function node(...args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env: { ...process.env, SHAKEDOWN_CACHE: 'off' } });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr: String(stderr) };
}

const CLI = here('../../dist/src/cli.js');
const onTwoThreads = (...args) => [CLI, ...args, '--workers', '2', '--quiet'];

async function measureRounds(baseline, one, two) {
  const standoff = await loadScenario(example('full-thrust/standoff.yaml'));
  const squadrons = await loadScenario(example('full-thrust/squadrons.yaml'));
  const fleets = squadrons.vary({
    fleets: { nac: { ships: { furious: 20, ticonderoga: 30 } }, nsl: { ships: { markgraf: 20, ehrenhold: 30 } } },
  });
  const round = async () => ({
    duel: await time(standoff, 'close', 1_500_000, one),
    baseline: baseline(),
    squadrons: await time(squadrons, 'meeting', 43_000, one),
    twoThreads: await time(squadrons, 'meeting', 43_000, two),
    regulars: await time(squadrons, 'meeting', 15_000, one, 'regular'),
    fleets: await time(fleets, 'meeting', 1500, one),
    startUp: node(CLI, 'check', standoff.file).seconds - node('-e', '0').seconds,
  });
  await round();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  return rounds;
}

function print(head, rows) {
  const table = new Table({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  console.log(table.toString());
}

function printRounds(rounds) {
  const speed = (of) => (Number.isNaN(of(rounds[0])) ? 'n/a' : count(median(rounds.map(of))));
  const figure = (of) => {
    const values = rounds.map(of);
    if (values.some(Number.isNaN)) return 'n/a';
    return `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;
  };
  const row = (work, rate, unit, ratio, against) => [work, `${speed(rate)} ${unit}`, figure(ratio), against];
  const [duel, five, twice, regulars, fifty] = [
    (r) => r.duel.fights,
    ...['squadrons', 'twoThreads', 'regulars', 'fleets'].map((work) => (r) => r[work].shipTurns),
  ];
  print(
    ['Work', 'Per second', 'Median (range)', 'Of'],
    [
      ['duel.c', `${speed((r) => r.baseline)} fights`, '', ''],
      row('close duel, 1 thread', duel, 'fights', (r) => duel(r) / r.baseline, "duel.c's fights"),
      row('squadrons, 1 thread', five, 'ship-turns', (r) => five(r) / r.baseline, "duel.c's fights"),
      row('the same, regulars', regulars, 'ship-turns', (r) => regulars(r) / r.baseline, "duel.c's fights"),
      row('squadrons, 2 threads', twice, 'ship-turns', (r) => twice(r) / five(r), "1 thread's speed"),
      row('50 a side, 1 thread', fifty, 'ship-turns', (r) => five(r) / fifty(r), "5 a side's cost"),
      ['check', '', figure((r) => r.startUp), 'seconds more than Node'],
    ],
  );
  const [{ duel: first, squadrons }] = rounds;
  const same = (r) =>
    r.duel.checksum === first.checksum &&
    [r.squadrons, r.twoThreads].every((run) => run.checksum === squadrons.checksum);
  if (!rounds.every(same)) throw new Error('The same seed gave different results.');
}

/** The first engagement of each game's mirror.yaml, for about a second, on one thread. */
async function printGames(pool) {
  const rows = [];
  for (const game of GAME_IDS) {
    const scenario = await loadScenario(example(`${game}/mirror.yaml`));
    const [{ name }] = scenario.engagements;
    const warmUp = await time(scenario, name, 5000, pool);
    const runs = [];
    while (runs.length < 3) runs.push(await time(scenario, name, Math.ceil(warmUp.fights), pool));
    rows.push([game, name, ...['fights', 'shipTurns'].map((rate) => count(median(runs.map((run) => run[rate]))))]);
  }
  print(['Game', 'Engagement', 'Fights a second', 'Ship-turns a second'], rows);
}

/** Each is a fresh process, with nothing saved. */
function printCommands(baseline, folder) {
  const run = (fights) => [
    'run',
    example('full-thrust/squadrons.yaml'),
    '--fights',
    String(fights),
    '--skill',
    'novice',
  ];
  const commands = [
    ['squadrons, 100,000 fights', run(100_000)],
    ['squadrons, 1,000,000 fights', run(1_000_000)],
    ['price meson-flechette, to ±1 point', ['price', 'meson-flechette', '--precision', '1%', '--no-rechecks']],
    ['report', ['report', '--out', join(folder, 'report')]],
  ].map(([work, args]) => [work, onTwoThreads(...args)]);
  const peak = new URL('peak-memory.js', import.meta.url).href;
  const rows = [...commands, ['playtest status', [CLI, 'playtest', 'status']]].map(([work, args]) => {
    const runs = Array.from({ length: COMMAND_ROUNDS }, () => {
      const { seconds, stderr } = node('--import', peak, ...args);
      return [seconds, (seconds * baseline()) / USUAL_BASELINE, Number(stderr.trim().split('\n').at(-1))];
    });
    const [seconds, scaled, megabytes] = [0, 1, 2].map((column) => median(runs.map((run) => run[column])));
    return [work, seconds.toFixed(1), Number.isNaN(scaled) ? 'n/a' : scaled.toFixed(1), count(megabytes)];
  });
  print(['Command, on 2 threads', 'Seconds', 'Scaled', 'Peak MB'], rows);
}

const folder = mkdtempSync(join(tmpdir(), 'shakedown-bench-'));
const pools = [localPool(1), localPool(2)];
try {
  console.log(
    `${ROUNDS} rounds after a warm-up. Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  const baseline = compileBaseline(folder);
  printRounds(await measureRounds(baseline, ...pools));
  await printGames(pools[0]);
  printCommands(baseline, folder);
  print(...(await timeWorkbench(folder)));
} finally {
  await Promise.all(pools.map((pool) => pool.close()));
  rmSync(folder, { recursive: true });
}
