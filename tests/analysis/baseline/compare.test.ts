import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { gateOf } from '../../../src/analysis/baseline/gate.js';
import { compareReports } from '../../../src/analysis/baseline/index.js';
import { readBaseline } from '../../../src/analysis/baseline/read.js';
import { describeScenario } from '../../../src/analysis/report.js';
import { InputError } from '../../../src/core/input-error.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { AWKWARD, engagement, report, scenario, wilson } from '../../report/fixture.js';
import { around, everything, LANCES } from './fixture.js';

/** The baseline passes through JSON, as a real one does. */
function after(change, before = everything()) {
  const later = structuredClone(before);
  change(later.scenarios[0], later);
  return compareReports(JSON.parse(JSON.stringify(before)), later);
}
const named = ({ moves }) => moves.map(({ kind, name, measure }) => `${kind} ${name}: ${measure}`);

test.each(AWKWARD)('a report equals itself, with the name %s', (name) => {
  const whole = everything(() => name);
  expect(after(() => {}, whole)).toMatchObject({ passed: true, moves: [], added: [], removed: [], notes: [] });
  const dearer = after((s) => (Object.values(s.check.designs)[0].points += 1), whole);
  expect(named(dearer)).toEqual([`cost ${name}: cost`]);
});

describe('costs', () => {
  const costed = async (text: string) => report(describeScenario(await parseScenario(text)));
  const edited = async (from: string, to: string) =>
    compareReports(await costed(LANCES), await costed(LANCES.replace(from, to)));

  test('halving a cost names the weapon once, and not its carriers', async () => {
    const { moves, passed } = await edited('cost: 12', 'cost: 6');
    expect(passed).toBe(false);
    expect(moves).toMatchObject([{ kind: 'cost', name: 'lance', before: { estimate: 12 }, after: { estimate: 6 } }]);
    expect(moves[0].summary).toContain('"lancer" (from 74 to 62 points) and "picket" (from 56 to 50 points)');
  });

  test.each([
    ['cost: 12', 'cost: 12.001', ['cost lance: cost']],
    ['mass: 2, cost: 12', 'mass: 1, cost: 6', ['cost lance: cost']],
    ['lance, count: 2', 'lance, count: 3', ['cost lancer: cost']],
    ['lancer: 1', 'lancer: 2', ['cost red: cost']],
    ['to: 24, dice: 2', 'to: 24, dice: 3', ['rule lance: mean damage at 24 inches against no screen']],
    ['to: 24, dice: 2', 'to: 30, dice: 2', ['rule lance: mean damage at 30 inches against no screen']],
    ['title: Lances', 'title: Spears', []],
  ])('%s to %s', async (from, to, moves) => {
    expect(named(await edited(from, to))).toEqual(moves);
  });

  test('a line of several is told by the cost of one', () => {
    const before = everything();
    const parts = (s) => s.check.designs.stutterer.parts;
    parts(before.scenarios[0])[1] = { name: '4 × eel', mass: 0, points: 36 };
    const { moves } = after((s) => (parts(s)[1].points = 18), before);
    expect(moves).toMatchObject([{ name: 'eel', before: { estimate: 9 }, after: { estimate: 4.5 } }]);
  });

  test('a priced weapon is told by its price alone', () => {
    const comparison = after((s) => {
      Object.assign(s.prices[0], { listed: 18, status: 'red' });
      Object.assign(s.check.designs.stutterer, { points: 201 }).parts[1].points = 18;
      s.check.fleets.trial.points = 603;
      s.run.engagements[0].sides[0].points = 603;
      s.run.engagements[0].sides[0].pointsLost = around((410.3 * 603) / 657, 2.2);
    });
    expect(named(comparison)).toEqual(['price class-2 beam: listed cost']);
    expect(comparison.moves[0].summary).toMatch(/"stutterer" \(from 219 to 201 points\).*green to red/);
  });
});

describe('verdicts', () => {
  const evenFight = (s) => s.claims.claims[1];

  test('one that flips while its figure stays is a note', () => {
    const comparison = after((s) => {
      Object.assign(s.prices[0], { status: 'blue', fair: around(37, 1) });
      Object.assign(evenFight(s), { verdict: 'holds' }).readings[0].measured = wilson(1040, 2000);
    });
    expect(comparison.passed).toBe(true);
    expect(comparison.notes.join()).toMatch(/undecided to holds.*green to blue/);
  });

  test.each([
    [(s) => (s.prices[0].fair = around(42, 1)), 'price class-2 beam: fair price'],
    [(s) => (evenFight(s).readings[0].measured = wilson(1400, 2000)), 'claim even-fight: its figure'],
    [
      (s) => (s.claims.claims[0].readings[1].measured = around(0.1429, 0)),
      'claim s6-efficiency: the reading "per mass"',
    ],
    [(s) => (evenFight(s).readings[0].expected = 'at most 54%'), 'claim even-fight: verdict'],
    [(s) => (s.claims.claims[0].expected = 'fails'), 'claim s6-efficiency: verdict'],
    [(s) => (evenFight(s).id = 'new'), 'claim new: verdict'],
    [(_, r) => r.ledgers[0].board.rules[0].gate.push('It is stale.'), 'rule raking-fire: standing'],
    [(_, r) => (r.ledgers[0].board.rules[0].evidence.edge = around(0.2, 0.01)), 'rule raking-fire: edge'],
    [
      (s) => (s.sweeps[0].cells[0].result = engagement([700, 1300])),
      'sweep range in "meeting": the win rate of "trial" at 12',
    ],
    [
      (s) => (s.matrix.matchups[0] = engagement([700, 1300])),
      'matchup "control" against "trial": the win rate of "trial"',
    ],
  ])('%# fails the gate', (change, move) => {
    expect(named(after(change))).toEqual([move]);
  });

  test('a price on too few fights is not compared, and says so', () => {
    const comparison = after((s) => Object.assign(s.prices[0], { fights: 40, fair: around(60, 1) }));
    expect(comparison).toMatchObject({ passed: true, notes: [expect.stringContaining('too few fights')] });
  });

  test('an end with no bound survives JSON', () => {
    const before = everything();
    before.scenarios[0].prices[0].fair.high = Infinity;
    expect(after((s) => (s.prices[0].fair = around(90, 1)), before).passed).toBe(true);
    expect(after((s) => (s.prices[0].fair = around(9, 1)), before).moves[0].summary).toContain('at least 35');
  });

  test('with no baseline the gate goes by claims and ledgers, and does not pass on nothing', () => {
    const whole = everything();
    whole.ledgers[0].board.rules[0].gate = ['It is stale.'];
    whole.scenarios[0].claims.claims[2].expected = 'untestable';
    expect(gateOf(whole).faults.map(({ name }) => name)).toEqual(['even-fight', 'raking-fire']);
    expect(after(() => {}, whole).passed).toBe(true);
    expect(gateOf(report({ ...scenario(), claims: undefined })).state).toBe('idle');
  });
});

describe('matching', () => {
  const one = (file: string, title: string, wins: number, name = 'meeting') => ({
    ...{ file, title, flags: [] },
    run: { engagements: [{ ...engagement([wins, 2000 - wins]), name }] },
  });
  const earlier = report(one('a.yaml', 'A', 500, 'x'), one('b.yaml', 'B', 1500, 'y'));

  test.each([
    ['another folder', [one('../b.yaml', 'B', 1500, 'y'), one('../a.yaml', 'A', 500, 'x')]],
    ['new titles', [one('b.yaml', 'D', 1500, 'y'), one('a.yaml', 'C', 500, 'x')]],
    ['new file names', [one('d.yaml', 'B', 1500, 'y'), one('c.yaml', 'A', 500, 'x')]],
    ['both', [one('d.yaml', 'D', 1500, 'y'), one('c.yaml', 'C', 500, 'x')]],
  ])('%s', (_, scenarios) => {
    expect(compareReports(earlier, report(...scenarios))).toMatchObject({ passed: true, compared: 14, added: [] });
  });

  test('the only scenario is the same one, unless its game is another', () => {
    const rename = (s) => Object.assign(s, { file: 'x.yaml', title: 'X' }).claims.claims.pop();
    expect(after(rename).removed).toEqual(['Claim "lidar" of x.yaml is only in the baseline.']);
    expect(after((s) => (s.check.game = 'other')).removed).toEqual([expect.stringContaining('Scenario my games')]);
  });

  test('sides may change places', () => {
    expect(after((s) => s.run.engagements[0].sides.reverse()).passed).toBe(true);
  });

  test('nothing in common does not pass', () => {
    const comparison = compareReports(earlier, report(one('z.yaml', 'Z', 500)));
    expect(comparison).toMatchObject({ passed: false, compared: 0, summary: expect.stringContaining('Nothing could') });
  });
});

describe('reading a baseline', () => {
  const dir = mkdtempSync(join(tmpdir(), 'shakedown-'));
  afterAll(() => rmSync(dir, { recursive: true }));
  const json = JSON.stringify(
    everything((name) => `${name} â`),
    null,
    2,
  );
  const saved = (bytes: string | Buffer) => {
    writeFileSync(join(dir, 'report.json'), bytes);
    return readBaseline(dir);
  };

  test('as editors and shells save it', async () => {
    const marked = `\ufeff${json.replaceAll('\n', '\r\n')}`;
    for (const bytes of [
      marked,
      Buffer.from(marked, 'utf16le'),
      Buffer.from(marked, 'utf16le').swap16(),
      Buffer.from(json, 'latin1'),
    ])
      expect((await saved(bytes)).report).toEqual(JSON.parse(json));
  });

  test.each([
    ['', 'is empty'],
    ['<!doctype html>', 'not JSON'],
    [json.slice(0, 500), 'cut short'],
    ['{\n<<<<<<< HEAD\n', 'merge conflict'],
    ['null', 'not a report'],
    ['{"formatVersion":1,"engagements":[]}', 'not a report'],
    ['{"formatVersion":2}', 'newer Shakedown'],
    [json.replace('"wins": 1200', '"wins": 9999'), 'damaged: scenarios[0].run.engagements[0]'],
  ])('%# is refused', async (text, cause) => {
    await expect(saved(text)).rejects.toThrow(cause);
  });

  test('a missing one is refused', async () => {
    await expect(readBaseline(join(dir, 'none.json'))).rejects.toThrow('no such file');
  });

  test('any damage gives a comparison or a clear error', () => {
    const later = JSON.parse(json);
    const junk = fc.constantFrom(null, undefined, -1, 0, 1e300, 0.5, '', 'x', [], {}, true);
    fc.assert(
      fc.property(fc.nat(json.split('\n').length), junk, (place, value) => {
        let seen = 0;
        const damaged = JSON.parse(json, (_, own) => (seen++ === place ? value : own));
        try {
          expect(compareReports(damaged, later).summary).not.toBe('');
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
