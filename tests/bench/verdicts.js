// `npm run bench:verdicts`: the long checks that prices and intervals are right. It takes many minutes.
// Name parts to run only those: coverage, field, calibration, loop (or one of its systems) and faction.
// A .yaml file is a ledger from which the loop may take its fair prices, in place of the built-in one.
import { mean } from 'simple-statistics';
import { stringify } from 'yaml';
import * as library from '../../dist/src/index.js';
import { pairedDifferenceCoverage, ratioCoverage } from './claim-coverage.js';
import { closeLoop, closes, LOOP } from './closed-loop.js';
import { relistFaction } from './faction.js';
import { FIELD_CASES, fieldCoverage } from './field-coverage.js';
import { priceCoverage } from './price-coverage.js';

const { localPool, parseScenario, price } = library;
const SEEDS = 2000;
const FIELD_SEEDS = 300;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const range = ({ estimate, low, high }) => `${percent(estimate)} (${percent(low)} to ${percent(high)})`;
const ledger = process.argv.find((word) => word.endsWith('.yaml'));
const parts = process.argv.slice(2).filter((word) => word !== ledger);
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

for (const [name, game] of wanted('field') ? Object.entries(FIELD_CASES) : []) {
  for (const [skill, { edge, fair, bias, halfWidth }] of Object.entries(await fieldCoverage(game, FIELD_SEEDS))) {
    const held = `${percent(edge)} of ${FIELD_SEEDS} edges and ${percent(fair)} of fair prices hold the truth`;
    expect(
      Math.min(edge, fair) >= 0.93,
      `${name}: for ${skill}s, ${held} (±${percent(halfWidth)}, bias ${percent(bias)})`,
    );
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

for (const id of LOOP.filter((one) => wanted('loop') || parts.includes(one))) {
  const { listed, fair, loading, source, bySkill } = await closeLoop(id, { pool, ledger });
  console.log(`     ${id}, ${loading} loading: relisted from ${listed} to ${fair.toFixed(1)}, by ${source}`);
  for (const [skill, found] of Object.entries(bySkill)) {
    const { before, after, hulls, fights } = found;
    const change = `${percent(before.estimate)} becomes ${range(after)}`;
    expect(closes(found, skill), `${id}, ${skill}s: an edge of ${change}, in ${fights} fights`);
    for (const { name, edge } of hulls) console.log(`       ${name}: ${range(edge)}`);
  }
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
