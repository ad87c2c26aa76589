// `npm run bench:verdicts`: the long checks that prices and intervals are right. It takes several minutes.
import { mean } from 'simple-statistics';
import { stringify } from 'yaml';
import * as library from '../../dist/src/index.js';
import { pairedDifferenceCoverage, ratioCoverage } from './claim-coverage.js';
import { closeLoop, LOOP } from './closed-loop.js';
import { relistFaction } from './faction.js';
import { priceCoverage } from './price-coverage.js';

const { localPool, parseScenario, price } = library;
const SEEDS = 2000;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const parts = process.argv.slice(2);
const wanted = (part) => parts.length === 0 || parts.includes(part);
const pool = localPool();

function expect(holds, line) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${line}`);
  if (!holds) process.exitCode = 1;
}

if (wanted('coverage')) {
  const prices = await priceCoverage(SEEDS);
  const shares = {
    'a paired difference': await pairedDifferenceCoverage(library, SEEDS),
    'a ratio of win rates': await ratioCoverage(library, SEEDS),
    'an edge': prices.edge,
    'a fair price': prices.fair,
    'all contexts together': prices.contexts,
  };
  for (const [name, share] of Object.entries(shares)) {
    expect(share >= 0.93, `${name}: ${percent(share)} of ${SEEDS} intervals hold the truth`);
  }
}

if (wanted('calibration')) {
  const bands = (reach) => [
    { to: reach, dice: 2 },
    { to: 2 * reach, dice: 1 },
  ];
  const copy = { mass: 2, cost: 6, arcs: 3, bands: bands(12) };
  const cases = [
    [
      'a copy of the class-2 beam',
      copy,
      ({ fair, status }) => Math.abs(fair.estimate - 6) <= 0.5 && status === 'green',
    ],
    [
      'the same, listed at 11',
      { ...copy, cost: 11 },
      ({ fair, status }) => Math.abs(fair.estimate - 6) <= 0.5 && status === 'red',
    ],
    [
      'the same odds on other faces',
      {
        ...copy,
        die: [1, 1, 0, 0, 0, 2],
        rerolls: true,
        screens: [
          [1, 0, 0, 0, 0, 2],
          [1, 0, 0, 0, 0, 1],
        ],
      },
      ({ fair, status }) => Math.abs(fair.estimate - 6) <= 0.5 && status === 'green',
    ],
    ['twice the dice', { ...copy, shots: 2 }, ({ fair }) => fair.low > 11],
    ['an inch more in each band', { ...copy, bands: bands(13) }, ({ fair }) => fair.low > 6],
    ['half as much range again', { ...copy, bands: bands(18) }, ({ fair }) => fair.low > 6],
    ['four arcs', { ...copy, arcs: 4 }, ({ fair }) => fair.low > 6],
    ['six arcs', { ...copy, arcs: 6 }, ({ fair }) => fair.low > 6],
    ['one arc', { ...copy, arcs: 1 }, ({ fair }) => fair.high < 6],
  ];
  for (const [name, mine, holds] of cases) {
    const start = performance.now();
    const result = await price(await parseScenario(stringify({ game: 'full-thrust', weapons: { mine } })), 'mine', {
      pool,
    });
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    expect(
      holds(result),
      `${name}: ${result.fair.low.toFixed(1)} to ${result.fair.high.toFixed(1)}, ${result.status}, ${seconds} s`,
    );
  }
}

for (const system of wanted('loop') ? LOOP : []) {
  const { listed, fair, hulls } = await closeLoop(system, pool);
  const [before, after] = ['before', 'after'].map((when) => mean(hulls.map((hull) => hull[when])));
  const each = hulls.map((hull) => `${hull.name} ${percent(hull.after)}`).join(', ');
  expect(
    Math.abs(after - 0.5) <= 0.05,
    `${system.id} (${system.kind}), relisted from ${listed} to ${fair.toFixed(1)}: ${percent(before)} becomes ${percent(after)} (${each})`,
  );
}

if (wanted('faction')) {
  const { multiplier, sizes } = await relistFaction(pool);
  const [before, after] = ['before', 'after'].map((when) => mean(sizes.flatMap((size) => size[when])));
  expect(Math.abs(before - 0.5) > 0.15, `the faction is clearly mispriced: it scores ${percent(before)} as listed`);
  expect(Math.abs(after - 0.5) <= 0.05, `relisted at ${multiplier} times its costs, it scores ${percent(after)}`);
  for (const { points, after: scores } of sizes)
    console.log(`     at ${points} points: ${percent(mean(scores))} (${scores.map(percent).join(', ')})`);
}
await pool.close();
