import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Report } from '../../src/analysis/results.js';
import { reportText } from '../../src/cli/views/report.js';
import { answerLines, answersOf } from '../../src/report/answers.js';
import { renderHtml } from '../../src/report/html.js';
import { summaryMarkdown } from '../../src/report/summary.js';
import { loadScenario } from '../../src/scenario/load.js';
import { scratchFolders } from '../cli/command.js';
import { report, scenario } from './fixture.js';
import { s6Report, s6Rule } from './headline.js';
import { ledger, price, rule } from './ledger.js';
import { all, textOf, withoutCode } from './text.js';

const scratch = scratchFolders();
const topOf = (page: string) => textOf(page.slice(0, page.indexOf('<nav')));

describe('the S6 claim', () => {
  let s6: Report;
  beforeAll(async () => {
    s6 = await s6Report();
  });
  const answerWith = (changed, file = {}) => {
    const [usual] = s6.ledgers;
    const ledgers = [{ ...usual, ...file, board: { ...usual.board, rules: [changed] } }];
    return answerLines(answersOf({ ...s6, ledgers })[0]).join(' ');
  };

  test('gets the same whole answer on the page, in the terminal and in the summary', async () => {
    const outputs = [topOf(await renderHtml(s6)), reportText(s6, ['index.html']), summaryMarkdown(s6)];
    // A shot does 6 against 3.5, for mass 6 against 4, and 30 or 10 points against 12.
    const parts = [
      ...['holds when read as “per launcher”', '+71.4% per launcher', '+14.3% per mass', '-31.4% per point'],
      ...['+105.7% per point, at the printed cost', 'should cost 17 points, not 30', 'printed 10 points'],
      ...['err in opposite directions', '11% weaker at 30, and 9% stronger', 'Expert pilots have not checked it'],
    ];
    for (const text of outputs) for (const part of parts) expect(text.replace(/\s+/g, ' ')).toContain(part);
  });

  test('says no more than the ledger shows', () => {
    expect(answerWith(s6Rule({}, { stale: true }))).toMatch(/measured again/);
    expect(answerWith(s6Rule({}, { stale: true }))).not.toMatch(/should cost|opposite/);
    expect(answerWith(s6Rule({ status: 'blue' }))).not.toMatch(/should cost|opposite/);
    for (const rival of [
      { status: 'red', edge: -0.2 },
      { status: 'green', edge: 0.01 },
    ])
      expect(answerWith(s6Rule({ readings: [{ name: 'printed', ...rival }] }))).not.toContain('opposite');
    expect(answerWith(s6Rule(), { scenario: 'other.yaml' })).not.toContain('should cost');
  });

  test('gives the points and skill behind each score', () => {
    const [{ summary }] = s6.scenarios[0].claims.claims;
    // Three ships of three launchers, each 18 points dearer.
    const [, ours, theirs] = /at (\d+) v (\d+) points, regular pilots/.exec(summary).map(Number);
    expect(ours - theirs).toBe(162);
  });

  test('comes first, with its game, and each game has its own part and anchors', async () => {
    const other = { ...scenario(), game: 'other', gameTitle: 'Other game', example: true as const };
    const page = withoutCode(await renderHtml({ ...s6, scenarios: [other, ...s6.scenarios] }));
    expect(all(page, /<h2 class="game">(.*?)</g)).toEqual(['Full Thrust', 'Other game']);
    expect(topOf(page)).not.toContain('meeting');
    const ids = all(page, / id="(.*?)"/g);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(all(page, / href="#(.*?)"/g)));
  });
});

test("a user's report opens with every invention and claim, and what to do about each", async () => {
  const own = scenario();
  const [turning] = own.claims.claims;
  const failing = { ...turning, verdict: 'fails' as const, readings: [{ ...turning.readings[1], default: true }] };
  own.claims.claims.push(...[1, 2, 3, 4, 5, 6].map((n) => ({ ...failing, id: `c${n}`, says: `Claim ${n}` })));
  const advised = { ...price, bound: undefined, recommended: 20, fairRange: { low: 18, high: 22 } };
  own.prices = [1, 2, 3, 4].map((n) => ({ ...advised, title: `gun ${n}` }));
  const page = await renderHtml({ ...report(own), ledgers: [ledger(rule('pike', 15, {}, { does: 'Pokes twice.' }))] });
  const top = topOf(page);
  expect(top).toMatch(/gun 1.*gun 4.*List it at 20.*Claim 6.*Change the rule, or the claim.*ledger\.yaml/s);
  expect(top).toContain('Say which reading you mean. It fails when read as “per mass” or “per point”.');
  expect(textOf(page)).toContain('worth 14 to 16 Pokes twice.');
  // The claim that turns on its reading holds, and is still neither closed nor put among the others.
  const folds = all(withoutCode(page), /(<details class="fold".*?<\/summary>)/gs);
  expect(folds.find((fold) => fold.includes(turning.says))).toMatch(/^<details class="fold" open>/);
  expect(textOf(page)).not.toContain('other claims');
});

test("a claim's rule must exist", async () => {
  const file = join(scratch(), 'claim.yaml');
  const claim = '{ id: a, says: b, rule: pulse-torpdo, measure: 1, expect: { above: 0 } }';
  writeFileSync(file, `game: full-thrust\nclaims: [${claim}]\n`);
  await expect(loadScenario(file)).rejects.toThrow(/no rule "pulse-torpdo".*pulse-torpedo/s);
});
