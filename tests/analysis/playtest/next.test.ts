import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOf } from '../../../src/analysis/playtest/agreement.js';
import { gatherEvidence } from '../../../src/analysis/playtest/gather.js';
import { playtestAdd, playtestLog, playtestNext } from '../../../src/analysis/playtest/index.js';
import { settlingOf } from '../../../src/analysis/playtest/settling.js';
import { runScenario } from '../../../src/analysis/run.js';
import { loadEngine } from '../../../src/games/registry.js';
import { packHtml } from '../../../src/report/table/pack.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { exact } from '../../../src/stats/estimate.js';
import { desk, PRICED } from './desk.js';

const pool = {
  workers: 1,
  fight: async (batch) => (await loadEngine(batch.plans[0].game)).fight(batch),
  close: async () => {},
};
/** One fight stands for a whole batch, as a test of the steps needs no prediction. */
const idle = {
  ...pool,
  fight: async ({ plans, count }) => {
    const tally = await pool.fight({ plans, seed: 1, stream: 1, first: 1, count: 1 });
    return { ...tally, arms: tally.arms.map((arm) => ({ ...arm, fights: count })) };
  },
};

test('the games needed are those of the exact binomial test', () => {
  // Against an even chance, six straight losses have a two-sided chance of 2/64, and five of 2/32.
  expect(settlingOf(exact(0.5), 0)).toMatchObject({ games: 6, fewest: 6, check: { fewestWins: 1, mostWins: 5 } });
  // At 10%, nine games reject on 0 or 1 wins (77%), and twelve are the first to reject on 2 (89%).
  expect(settlingOf(exact(0.5), 0.1)).toMatchObject({ games: 12, practical: true });
  expect(settlingOf({ estimate: 0.5, low: 0.47, high: 0.53 }, 0.5)).toMatchObject({ games: null, practical: false });
});

test('the wins that are said to agree are those that the ledger lets pass', () => {
  const percent = fc.integer({ min: 0, max: 94 });
  const agrees = fc.property(percent, percent, (low, other) => {
    const predicted = { estimate: (low + 3) / 100, low: low / 100, high: (low + 6) / 100 };
    const { games, fewestWins, mostWins } = settlingOf(predicted, other / 100).check;
    for (let wins = 0; wins <= games; wins++)
      expect(chanceOf(wins, Array(games).fill(predicted)) >= 0.05).toBe(wins >= fewestWins && wins <= mostWins);
  });
  fc.assert(agrees, { seed: 1, numRuns: 15 });
});

test.each([
  ['full-thrust', 'planetary-defence-missile'],
  ['interceptor', 'mdc-8'],
  ['krazy-ivan', 'active-sonar'],
  ['nanofleet', 'initiative'],
])('in %s the game for %s runs as predicted, and is logged with it', { timeout: 60_000 }, async (game, id) => {
  const at = { ledger: (await desk()).path('other.yaml'), game };
  await playtestAdd([id], { ...at, request: game === 'full-thrust' ? { opponents: ['nsl-1500'] } : undefined });
  const result = await playtestNext({ ...at, fights: 60, pool });
  const [{ yaml, sides, prediction, commands, sheets }] = result.games;
  const [run] = (await runScenario(await parseScenario(yaml), { fights: 60, pool })).engagements;
  const [ours, theirs] = run.sides;
  expect(prediction.winRate.estimate).toBeCloseTo(ours.wins / (ours.wins + theirs.wins), 12);
  expect(sides.map(({ points }) => points)).toEqual([ours.points, theirs.points]);
  expect(Math.abs(Math.log(ours.points / theirs.points))).toBeLessThan(0.12);
  const counts = sides.map(({ ships }) => ships.reduce((sum, { count }) => sum + count, 0));
  expect(Math.max(...counts)).toBeLessThanOrEqual(12);
  expect(sheets).toHaveLength(2);
  expect(packHtml(result).match(/<article/g)).toHaveLength(counts[0] + counts[1]);

  const flag = (name: string) => new RegExp(`--${name} (\\S+)`).exec(commands.log)![1];
  const cells = { rule: id, result: 'win', predicted: flag('predicted'), revision: flag('revision') };
  const [{ predicted }] = (await playtestLog(cells, at)).rules[0].played;
  expect(predicted!.low).toBeLessThanOrEqual(prediction.winRate.low);
  expect(predicted!.high).toBeGreaterThanOrEqual(prediction.winRate.high);
});

const range = (low: number, high: number) => ({ estimate: (low + high) / 2, low, high });
const skills = (regular: object, expert: object) => ({
  regular: { ...PRICED.bySkill.regular, ...regular },
  expert: { ...PRICED.bySkill.expert, ...expert },
});
const blue = { status: 'blue', bySkill: skills({ status: 'blue' }, { status: 'blue' }) };
const differing = (edge: object) => ({
  status: 'blue',
  confirmed: false,
  bySkill: skills({}, { status: 'blue', edge }),
});

test('each lack has its own next step', { timeout: 60_000 }, async () => {
  const { at, measure, edit } = await desk();
  await playtestAdd(['lance'], { ...at, request: { hosts: ['furious'], opponents: ['few'] } });
  const step = async () => {
    const [{ action, command }] = (await playtestNext({ ...at, only: ['lance'], fights: 1, pool: idle })).steps;
    return `${action}: ${command.replace(/^shakedown | --(ledger|in) \S+/g, '')}`;
  };
  expect(await step()).toBe('test: playtest test lance');
  for (const [found, expected] of [
    [{}, 'promote: playtest promote lance'],
    [{ ...blue, edge: range(0.04, 0.06) }, 'test: playtest test lance --precision 0.5% --fights 250000'],
    [{ ...blue, situational: true }, 'change: playtest test lance'],
    [
      { ...blue, contexts: [{ undecided: 0.5 }], bands: { undecided: 0.2 } },
      'look: price lance --host furious --opponent few --details',
    ],
    [differing(range(-0.02, 0.06)), 'test: playtest test lance --confirm-precision 2%'],
    [differing(range(0.04, 0.1)), 'play: playtest next lance --html pack.html'],
    [{ standIns: [{ rule: 'lance', text: 'Made up.' }] }, 'play: playtest next lance --html pack.html'],
    [{ status: 'red', recommended: 9 }, 'change: playtest test lance'],
  ] as const) {
    await measure(found);
    expect(await step()).toBe(expected);
  }
  expect(await playtestNext(at)).toMatchObject({ steps: [], games: [] });
  edit('my.yaml', 'cost: 6', 'cost: 9');
  expect((await playtestNext({ ...at, fights: 1, pool: idle })).steps).toMatchObject([{ action: 'test' }]);
});

test("the experts' precision that a step asks for reaches the price, and is kept", async () => {
  const { at } = await desk();
  const asked: unknown[] = [];
  const pricer = async (_scenario, _id, { confirmPrecision }) => (asked.push(confirmPrecision), PRICED);
  const { rules } = await gatherEvidence(['lance'], { ...at, pool, confirmPrecision: 0.01 }, pricer as never);
  expect([asked, rules[0].evidence!.asked]).toEqual([[0.01], { 'confirm-precision': 0.01 }]);
});
