import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playtestAdd, playtestStatus } from '../../src/analysis/playtest/index.js';
import { gatherEvidence } from '../../src/analysis/playtest/gather.js';
import { fingerprint } from '../../src/analysis/price/fingerprint.js';
import { withSkill } from '../../src/analysis/skill.js';
import type { Batch } from '../../src/core/engine.js';
import type { Pool } from '../../src/core/pool.js';
import type { FullThrustPlan } from '../../src/games/full-thrust/plan.js';
import * as library from '../../src/index.js';
import { runCsv } from '../../src/report/csv.js';
import { summaryMarkdown } from '../../src/report/summary.js';
import { scratchFolders, shakedown } from '../cli/command.js';
import { engine } from '../games/full-thrust/table.js';

const {
  buildReport,
  compareReports,
  loadScenario,
  matrix,
  parseScenario,
  price,
  replay,
  runScenario,
  sweep,
  testClaims,
} = library;
const scratch = scratchFolders();

const text = (red = 'skill: novice, ships: { furious: 1 }', more = '') => `game: full-thrust
fleets:
  red: { ${red} }
  blue: { ships: { furious: 1 } }
engagements: [{ name: duel, sides: [red, blue], turns: 4 }]
${more}`;
const WINS =
  'claims: [{ id: wins, says: Red wins, measure: { win-rate: { engagement: duel, side: red } }, expect: { at-least: 0 } }]';

/** Records what it is sent. To be quick it has novices fight it, so only the batches mean anything. */
function spy() {
  const batches: (Batch & { plans: FullThrustPlan[] })[] = [];
  const pool: Pool = {
    workers: 1,
    close: async () => {},
    async fight(batch) {
      const sent = batch as (typeof batches)[0];
      batches.push(sent);
      const plans = (sent.plans as FullThrustPlan[]).map((plan) => ({
        ...plan,
        sides: plan.sides.map((side) => ({ ...side, skill: 'novice' })),
      }));
      return engine.fight({ ...batch, plans });
    },
  };
  const sides = () => batches.flatMap(({ plans }) => (plans as FullThrustPlan[]).flatMap((plan) => plan.sides));
  return { pool, batches, sides, skills: () => [...new Set(sides().map(({ skill }) => skill))] };
}

const skillsOf = ({ sides }: { sides: { skill?: string | null }[] }) => sides.map(({ skill }) => skill);
const QUICK_PRICE = { hosts: ['furious'], opponents: ['torpedo'], fights: 40, rechecks: false };

describe('the skill option', () => {
  test("results give each side's own skill", async () => {
    const scenario = await parseScenario(text(undefined, WINS));
    const options = { fights: 4, pool: spy().pool };
    const run = await runScenario(scenario, options);
    expect(skillsOf(run.engagements[0])).toEqual(['novice', 'regular']);
    expect(run.pilots).toBe('Flown by novice pilots (red) and regular pilots (blue).');
    expect(runCsv(run)).toMatch(/,skill\r?\n.*,novice\r?\n.*,regular/);
    expect((await matrix(scenario, options)).matchups[0].sides).toMatchObject([
      { fleet: 'blue', skill: 'regular' },
      { fleet: 'red', skill: 'novice' },
    ]);
    expect((await testClaims(scenario, options)).claims[0].readings[0].skill).toEqual(['novice', 'regular']);
  });

  test('it reaches every plan of a run, a matrix, a sweep and a claim, and the result says so', async () => {
    const scenario = await parseScenario(text(undefined, WINS));
    const { pool, skills } = spy();
    const options = { skill: 'Expert', fights: 4, pool };
    const results = [
      await runScenario(scenario, options),
      await matrix(scenario, options),
      await sweep(scenario, { ...options, vary: ['range=12,24'], equalPoints: true }),
      await testClaims(scenario, options),
      await replay(scenario, { skill: 'expert', fight: 1 }),
    ];
    expect(skills()).toEqual(['expert']);
    for (const { pilots } of results) expect(pilots).toBe('Flown by expert pilots.');
  });

  test("a price by experts is rehearsed by regulars, and rests on the experts' fights alone", async () => {
    const { pool, batches, skills } = spy();
    const options = { ...QUICK_PRICE, skill: 'Expert', pool };
    const { pilots, fights, edge, bySkill } = await price(await parseScenario(text()), 'pulse-torpedo', options);
    expect(skills()).toEqual(['regular', 'expert']);
    const byExperts = batches.flatMap(({ plans, count }) =>
      (plans as FullThrustPlan[])
        .filter(({ sides }) => sides.every(({ skill }) => skill === 'expert'))
        .map(() => count),
    );
    expect(fights).toBe(byExperts.reduce((sum, count) => sum + count));
    expect([pilots, edge]).toEqual(['Flown by expert pilots.', bySkill!.expert!.edge]);
  });

  test('a wrong skill, a game with none, and a sweep that it would flatten are refused', async () => {
    const scenario = await parseScenario(text());
    await expect(runScenario(scenario, { skill: 'expret' })).rejects.toThrow(
      'no skill "expret". Did you mean "expert"?',
    );
    await expect(sweep(scenario, { skill: 'novice', vary: ['red.skill=novice,regular'] })).rejects.toThrow(
      "--skill sets every fleet's skill",
    );
    const other = await loadScenario('scenarios/krazy-ivan/mirror.yaml');
    await expect(runScenario(other, { skill: 'novice' })).rejects.toThrow('Krazy Ivan has only one kind of pilot');
  });

  test("another game's report says once that its pilots are unchecked, and takes no flag beside Full Thrust", async () => {
    const file = join(scratch(), 'duel.yaml');
    writeFileSync(file, text());
    const report = await buildReport([file, 'scenarios/krazy-ivan/mirror.yaml'], {
      skill: 'novice',
      fights: 10,
      workers: 1,
    });
    expect(report.scenarios.map(({ flags }) => flags.includes('--skill'))).toEqual([true, false]);
    expect(skillsOf(report.scenarios[1].run!.engagements[0])).toEqual([null, null]);
    const page = await library.renderHtml(report);
    for (const shown of [summaryMarkdown(report), page]) expect(shown.match(/not been checked/g)).toHaveLength(1);
    const replays = page.match(/shakedown replay \S*duel.yaml[^<"\\]*/g)!;
    for (const command of replays) expect(command).toContain('--skill novice');
  });

  test('experts give the same bytes on any number of workers, and the printed replay is a fight of the run', async () => {
    const folder = scratch();
    writeFileSync(join(folder, 'duel.yaml'), text());
    const line = 'run duel.yaml --skill expert --fights 24 --no-cache';
    const [one, two] = await Promise.all([1, 2].map((workers) => shakedown(folder, `${line} --workers ${workers}`)));
    expect(one.stdout).toBe(two.stdout);
    expect(one.stdout).toMatch(/shakedown replay .* --skill expert\n/);

    const scenario = await parseScenario(text());
    const [{ sides }] = (await runScenario(scenario, { skill: 'expert', fights: 6, workers: 1 })).engagements;
    let lost = 0;
    for (let fight = 6; fight > 0; fight--)
      lost += (await replay(scenario, { skill: 'expert', fight })).sides[0].shareLost;
    expect(lost).toBeGreaterThan(0);
    expect(sides[0].pointsLost.estimate).toBeCloseTo((lost / 6) * sides[0].points, 6);
  });
});

describe('the number of fights with experts', () => {
  const LARGE = 'ships: { furious: 19 }';
  const fought = async (yaml: string, options: library.RunOptions = {}) => {
    const { pool, batches } = spy();
    const [engagement] = (await runScenario(await parseScenario(yaml), { ...options, pool })).engagements;
    return { ...engagement, largest: Math.max(...batches.map(({ count }) => count)) };
  };

  test('is cut, in small batches, unless it was asked of experts', async () => {
    // Twenty ships and two experts are an effort of 600 × 20^1.5 = 53,666, which 15 million buys 280 times.
    const cut = { fights: 300, fewerFights: true, largest: 2 };
    expect(await fought(text(LARGE, 'fights: 5000'), { skill: 'expert' })).toMatchObject(cut);
    expect(await fought(text(`skill: expert, ${LARGE}`))).toMatchObject({ fights: 600, fewerFights: true });
    for (const asked of [
      await fought(text(LARGE), { skill: 'expert', fights: 700 }),
      await fought(text(`skill: expert, ${LARGE}`, 'fights: 700')),
    ])
      expect([asked.fights, asked.fewerFights]).toEqual([700, undefined]);
  });

  test("is shared among a sweep's slow cells, and the others keep their precision", async () => {
    const scenario = await parseScenario(
      text('ships: { furious: 1 }').replaceAll('furious: 1', 'furious: 10').replace('turns: 4', 'turns: 1'),
    );
    const vary = ['red.skill=novice,expert', 'range=20,21'];
    const { cells, summary } = await sweep(scenario, { vary, pool: spy().pool });
    expect(cells.map(({ result }) => result!.fights).slice(2)).toEqual([300, 300]);
    expect(cells.slice(0, 2).every(({ result }) => result!.precision!.reached)).toBe(true);
    expect(summary.join(' ')).toContain('as few as 300 fights. For more, give --fights');
  });
});

describe('stored results', () => {
  test('a baseline with no skill was flown by novices', async () => {
    const file = join(scratch(), 'duel.yaml');
    writeFileSync(file, text());
    const report = (skill: string) => buildReport([file], { skill, fights: 20, pool: spy().pool });
    const old = JSON.parse(
      JSON.stringify(await report('novice'), (key, value) => (key === 'skill' ? undefined : value)),
    );
    expect(compareReports(old, await report('novice')).notes).toEqual([]);
    expect(compareReports(old, await report('regular')).notes).toEqual([
      expect.stringContaining('by novice pilots in the baseline, and by regular pilots now'),
    ]);
  });

  test('a fingerprint differs by skill, but not in what was fought', async () => {
    const scenario = await parseScenario(text());
    const [novice, regular] = await Promise.all(
      ['novice', 'regular'].map((skill) => fingerprint(withSkill(scenario, skill), { id: 'pulse-torpedo' })),
    );
    expect(regular).toEqual({ ...novice, skill: 'regular', engine: expect.not.stringMatching(novice.engine) });
  });

  test("a ledger keeps its evidence's skill: novices' does not suffice, and experts' stands", async () => {
    const options = { ledger: join(scratch(), 'ledger.yaml'), by: 'Tester' };
    const { hosts, opponents } = QUICK_PRICE;
    await playtestAdd(['pulse-torpedo'], { ...options, request: { hosts, opponents } });
    const result = await price(await library.emptyScenario(), 'pulse-torpedo', { ...QUICK_PRICE, pool: spy().pool });
    const tested = async (skill?: string) => {
      let flown: string | undefined;
      await gatherEvidence(
        [],
        { ...options, skill },
        async (scenario) => ((flown = scenario.skill ?? 'usual'), { ...result, confirmed: true }),
      );
      return flown;
    };
    const rule = async () => (await playtestStatus(options)).rules[0];

    expect(await tested('novice')).toBe('novice');
    expect(await tested('novice')).toBeUndefined();
    writeFileSync(options.ledger, readFileSync(options.ledger, 'utf8').replace(/,?\s+skill: novice/, ''));
    expect(await rule()).toMatchObject({ stale: false, evidence: { skill: ['novice', 'novice'] } });
    expect((await rule()).needs.map(({ kind }) => kind)).toContain('novices');
    expect(await tested()).toBe('usual');
    expect(await tested('expert')).toBe('expert');
    expect(await tested()).toBeUndefined();
    expect(await rule()).toMatchObject({ stale: false, evidence: { skill: ['expert', 'expert'] } });
  });
});

describe("a line's own doctrine", () => {
  const RED = 'ships: { furious: { count: 1, doctrine: close }, valley-forge: { count: 1, doctrine: carrier } }';
  const linesOf = (sides: FullThrustPlan['sides']) => [
    ...new Set(
      sides
        .filter(({ name }) => name === 'red')
        .map(({ ships }) =>
          ships.map(({ design, count, doctrine }) => `${count} ${design.name} ${doctrine ?? '-'}`).join(', '),
        ),
    ),
  ];
  const swept = async (red: string, ...vary: string[]) => {
    const { pool, sides } = spy();
    await sweep(await parseScenario(text(red)), { vary, fights: 1, pool });
    return linesOf(sides());
  };

  test("is kept through a sweep's paths, and is in the plan only where it is not the fleet's", async () => {
    const both = ['1 furious -', '2 valley-forge carrier, 1 furious -'];
    expect(await swept(RED, 'red.ships.valley-forge=0,2')).toEqual(both);
    expect(await swept(RED, 'red.ships.valley-forge.count=0,2')).toEqual(both);
    expect(await swept('ships: { furious: 3 }', 'red.ships.furious.doctrine=close,broadside')).toEqual([
      '3 furious -',
      '3 furious broadside',
    ]);
    expect(
      await swept('ships: { furious: 3 }', 'red.ships.furious.doctrine=carrier,broadside', 'red.ships.furious=1,2'),
    ).toEqual(['1 furious carrier', '2 furious carrier', '1 furious broadside', '2 furious broadside']);
  });

  test('is kept when a matrix or a claim resizes the fleet', async () => {
    const claim =
      'claims: [{ id: even, says: Even, measure: { even-budget: { engagement: duel, side: red, up-to: 3 } }, expect: { at-least: 0 } }]';
    const scenario = await parseScenario(text(RED, claim));
    const points = 2 * scenario.armoury.fleets.get('red')!.points;
    const [bought, grown] = [spy(), spy()];
    await matrix(scenario, { points, fights: 8, pool: bought.pool });
    expect(linesOf(bought.sides())).toEqual(['2 valley-forge carrier, 2 furious -']);
    await testClaims(scenario, { fights: 4, pool: grown.pool });
    expect(linesOf(grown.sides()).length).toBeGreaterThan(1);
    for (const line of linesOf(grown.sides())) expect(line).toMatch(/^(\d+) valley-forge carrier, \1 furious -$/);
  });

  test('may be loosely spelt', async () => {
    expect(await swept('ships: { Valley Forge: { Count: "2", Doctrine: Stand Off } }', 'range=12,24')).toEqual([
      '2 valley-forge stand-off',
    ]);
  });

  test.each([
    ['{ count: 1, doctrine: carier }', '"doctrine" cannot be "carier". Did you mean "carrier"?'],
    ['{ doctrine: carrier }', 'This line does not say how many ships.'],
    ['{ count: 0 }', '"count" is too small: 0.'],
    ['{ count: 1, doctrin: carrier }', 'Unknown key "doctrin". Did you mean "doctrine"?'],
    ['{ count: 1, skill: expert }', 'Unknown key "skill".'],
    ['1.5', '"furious" must be a whole number'],
    ['carrier', '"furious" must be a number or a set of'],
  ])('%s is refused', async (line, message) => {
    await expect(parseScenario(text(`ships: { furious: ${line} }`))).rejects.toThrow(message);
  });
});
