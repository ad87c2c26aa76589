/** What a price tells a designer. The toy game's ship costs 100 with four mounts at 10, so a boost b is worth 10 + 25 (b - 1). */
import { describe, expect, it } from 'vitest';
import { edgeBeside, priceBeside } from '../../../src/analysis/price/figures.js';
import { price } from '../../../src/analysis/price/index.js';
import { describeDisagreement, summarise, todoOf } from '../../../src/analysis/price/summary.js';
import { priceText } from '../../../src/cli/views/price.js';
import { summaryMarkdown } from '../../../src/report/summary.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { toyPool, toyScenario } from '../../bench/price-coverage.js';

const alike = (...boosts) =>
  boosts.map((boost, index) => ({ host: 'plain', opponent: `enemy-${index}`, enemy: 1, boost, steepness: 12 }));
const priced = (game, options = {}) => price(toyScenario(game), 'toy', { pool: toyPool(), ...options });
const span = (low, high) => ({ estimate: (low + high) / 2, low, high });

describe('the opening lines', () => {
  it('give the price to list, and the best case', async () => {
    // An edge of ±5% is a price of 15 ± 1.5.
    const result = await priced({ contexts: alike(1.1, 1.32) }, { precision: 0.003 });
    expect(priceText(result)).toMatch(/^List it at 15 \(you have 10\)\. Between 14 and 16 would be fair\.\n/);
    expect(result.summary).toMatch(
      /best case is against enemy-1: 1[78]\S* to 18\S* points\. Its worst is against enemy-0/,
    );
    expect([false, true].map((details) => priceText(result, details).includes('Tactics'))).toEqual([false, true]);
  });

  it.each([
    [{ contexts: alike(1, 1) }, /^Keep it at 10\./],
    [{ contexts: alike(0.5) }, /^Make it lighter or stronger/],
    [{ contexts: alike(50) }, /^No price can be advised/],
    [{ contexts: alike(1.2), uses: 0 }, /^These fights cannot say/],
  ])('advise only what the fights can bear: %#', async (game, opening) => {
    expect((await priced(game)).summary).toMatch(opening);
  });

  it('say that there were too few fights, and how many are enough', async () => {
    const game = { contexts: alike(1.2, 1.2) };
    const result = await priced(game, { fights: 400 });
    expect(priceText(result)).toMatch(/^Too few fights/);
    expect(summaryMarkdown({ scenarios: [{ file: '', prices: [result] }] } as never)).toMatch(/too few fights.*800/);
    expect((await priced(game, { fights: 800 })).enoughFights).toBe(true);
  });

  it('say that worth changes with numbers only if the intervals differ', async () => {
    const result = await priced({ contexts: alike(1.2) });
    const loadings = (light) =>
      [light, span(14, 16)].map((fair, index) => ({ name: 'light', words: `w${index}`, edge: result.edge, fair }));
    const trend = (light) =>
      /(\w+) with numbers/.exec(summarise({ ...result, loadings: loadings(light) } as never))?.[1];
    expect([span(5, 13), span(5, 15), span(17, 30)].map(trend)).toEqual(['grows', undefined, 'falls']);
  });
});

describe('experts', () => {
  const found = (low, high, status) =>
    ({ edge: span(low / 100, high / 100), fair: span(low, high), status, fights: 600 }) as never;

  it('are said to be missing, or to agree', async () => {
    const result = await priced({ contexts: alike(1.2) });
    const regular = found(14, 16, 'red');
    const alone = { ...result, bySkill: { regular, expert: null } };
    expect(summarise(alone)).toMatch(/Unconfirmed.*--confirm/);
    expect(todoOf(alone)).toMatch(/^List it at 15.*Unconfirmed/);
    expect(summarise({ ...result, confirmed: true, bySkill: { regular, expert: found(12, 18, 'red') } })).toMatch(
      /Confirmed by experts, who find 12 to 18 points/,
    );
    expect(result.summary).not.toMatch(/confirm/i);
  });

  it('are asked for more fights only if the figures overlap', () => {
    const against = (experts) => describeDisagreement('regular', found(6, 8, 'red'), experts, true);
    expect(against(found(2, 10, 'blue'))).toMatch(/how well it is flown.*6 to 8.*2 to 10.*--confirm-precision 2%/);
    expect(against(found(-2, 2, 'green'))).toMatch(/how well it is flown.*players that you expect/);
  });

  it.each([0, -0.1, 3, NaN])('refuse a precision of %d', async (confirmPrecision) => {
    await expect(priced({}, { confirmPrecision })).rejects.toThrow(/--confirm-precision must be between 0 and 1/);
  });
});

describe('a blocking figure', () => {
  it('has the digits that show which side of the limit it is on', () => {
    expect(edgeBeside(span(0.031, 0.0504), 0.05)).toBe('+3.10% to +5.04%');
    expect(edgeBeside(span(0.05003, 0.07), 0.05)).toBe('+5.003% to +7.000%');
    expect(edgeBeside(span(0.06, Infinity), 0.05)).toBe('at least +6.0%');
    const edge = span(0, 0.1);
    expect(priceBeside({ edge, fair: span(9.3, 10.81) }, 9, 1.8)).toEqual({
      found: '9.3 to 10.9',
      allowed: '7.2 to 10.8',
    });
    expect(priceBeside({ edge, fair: span(10.83, 20) }, 9, 1.8).found).toBe('10.83 to 20');
  });

  it('comes with a next step', async () => {
    const { status, reasons } = await priced({ contexts: alike(1.05, 1.05) }, { precision: 0.02 });
    expect([status, reasons.join(' ')]).toEqual([
      'blue',
      expect.stringMatching(
        /^Its edge is \+[34]\.\d+% to \+[56]\.\d+%.* within ±5%\. Try it at 11 points, or .*--precision/,
      ),
    ]);
  });
});

describe('the rulebook relative', () => {
  const beside = (boost, options = {}, priced = 'book') => {
    const [own, book] = [1.2, boost].map((one) => toyScenario({ contexts: alike(one, one) }));
    const trials = {
      toy: { ...own.armoury.trial(), relative: () => ({ id: 'book' }) },
      book: { ...book.armoury.trial(), id: 'book', title: 'Book', priced },
    };
    return price({ ...own, armoury: { trial: ({ id }) => trials[id] } }, 'toy', { pool: toyPool(), ...options });
  };

  it('excuses a system that is only as cheap as the book’s', async () => {
    const { relative, summary, status } = await beside(1.2);
    expect([status, relative!.listed, relative!.match!.recommended]).toEqual(['red', 10, 10]);
    expect(summary).toMatch(/about 3\d% too cheap\. Beside it, your 10 is about right/);
  });

  it('gives the price that would match the book', async () => {
    const { relative, summary } = await beside(1.1);
    // Four mounts listed at 10 make a ship of 100 points worth 120, and the book's make it worth 110.
    const truth = (10 + 20 / 4) * (10 / (10 + 10 / 4));
    expect([relative!.match!.price.low < truth, truth < relative!.match!.price.high]).toEqual([true, true]);
    expect(summary).toMatch(/To match the book instead, list this at 12/);
  });

  it('takes no fights for the yardstick, and is skipped without rechecks', async () => {
    expect((await beside(1.1, {}, 'stick')).relative).toMatchObject({ fights: 0, fair: { low: 10, high: 10 } });
    expect((await beside(1.1, { rechecks: false })).relative).toBeNull();
  });

  const OWN = `game: full-thrust
weapons:
  long-beam: { extends: beam, class: 3, cost: 10 }
  longer-beam: { extends: long-beam, cost: 11 }
  cheap-s6: { extends: stutter-6-torpedo, cost: 20 }
  cheap-pds: { extends: pds, cost: 2 }
  cheap-missile: { extends: missile, cost: 2, speed: 30 }
  lance: { mass: 2, cost: 6, bands: [{ to: 18, dice: 2 }] }
fighters:
  ghost: { extends: [attack, stealth] }
  brute: { extends: [heavy, torpedo] }
`;
  const opened = parseScenario(OWN, 'own.yaml');

  it.each([
    ['longer-beam', 'beam, class 3'],
    ['cheap-s6', 'pulse-torpedo'],
    ['cheap-pds', 'pds'],
    ['cheap-missile', 'missile, warhead normal'],
    ['lance', 'beam, class 2, arcs 3'],
    ['graviton-beam', 'beam, class 2, arcs 3'],
    ['ghost', 'attack-fighter'],
    ['brute', 'torpedo-fighter, fighters heavy-fighter'],
    ['stealth-fighter', 'standard-fighter'],
    ['nannite-missile', 'missile'],
    ['programmable-pds', 'pds'],
    ['pulse-torpedo', undefined],
    ['damage-shield', undefined],
    ['side-slip', undefined],
  ])('of %s is %s', async (id, expected) => {
    const { armoury } = await opened;
    const narrow = { hosts: ['victoria'], opponents: ['screened'] };
    const relative = armoury.trial({ id, ...narrow }).relative!();
    expect(relative && armoury.trial({ ...relative, ...narrow }).priced).toBe(expected);
  });
});
