import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { testClaims, type ClaimsOptions } from '../../../src/analysis/claims/index.js';
import { divide, subtract } from '../../../src/scenario/claims/interval.js';
import { runScenario } from '../../../src/analysis/run.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { refusal } from '../../scenario/refusal.js';
import { pool } from '../../scenario/skirmish.js';

vi.mock('../../../src/games/registry.js', async () => (await import('../../scenario/skirmish.js')).registry);

const HEAD = `game: skirmish
fights: 4000
guns: { pop: { damage: 2 }, bang: { damage: 3, mass: 2 }, dud: { damage: 0 }, guess: { damage: 1 } }
designs: { sloop: { hull: 1 } }
fleets: { red: { ships: { sloop: 1 } }, blue: { ships: { sloop: 1 } } }
engagements:
  - { name: hard, sides: [red, blue], chance: 0.2 }
  - { name: fair, sides: [red, blue], chance: 0.5 }
  - { name: lost, sides: [red, blue], chance: 0 }
  - { name: mirror, sides: [red, red], chance: 0.2 }
claims:
`;
const damage = (type: string) => `{ damage: { type: ${type} } }`;
const wins = (engagement: string, side = 'red') => `{ win-rate: { engagement: ${engagement}, side: ${side} } }`;
const over = (kind: string, a: string, b: string) => `{ ${kind}: { of: ${a}, over: ${b} } }`;
const load = (body: string) => parseScenario(`${HEAD}  - { id: c, says: It is so, ${body} }`, 'a.yaml');
const test = async (body: string, options: ClaimsOptions = {}) =>
  (await testClaims(await load(body), { pool, ...options })).claims[0];

describe('exact claims', () => {
  // 3 against 2 is a gain of exactly one half.
  const gain = over('gain', damage('bang'), damage('pop'));

  it.each([
    ['about: 0.49, within: 0.01', 'holds', 'within 1 point of +49%'],
    ['about: 48%, within: 1.5%', 'fails', 'within 1.5 points of +48%'],
    ['between: [0.5, 0.6]', 'holds', 'between +50% and +60%'],
    ['at-least: 0.5', 'holds', 'at least +50%'],
    ['above: 0.5', 'fails', 'above +50%'],
    ['at-most: 0.5', 'holds', 'at most +50%'],
    ['below: 0.5', 'fails', 'below +50%'],
    ['above: -0.1, below: 0.6', 'holds', 'above -10% and below +60%'],
    ['equals: 0.5000000001', 'holds', 'exactly +50.00000001%'],
    ['equals: 0.50001', 'fails', 'exactly +50.001%'],
  ])('%s %s', async (expectation, verdict, expected) => {
    const claim = await test(`measure: ${gain}, expect: { ${expectation} }`);
    expect(claim.measured).toEqual({ estimate: 0.5, low: 0.5, high: 0.5 });
    expect(claim.readings).toMatchObject([{ verdict, expected, unit: 'gain', fights: 0, default: true }]);
  });

  it('let the default decide, and say when a rival disagrees', async () => {
    const perMass = (type: string) => over('ratio', damage(type), `{ mass: { type: ${type} } }`);
    const claim = await test(`reading: per gun, measure: ${gain}, expect: { above: 0 }, readings: [
      { name: per mass, measure: ${over('gain', perMass('bang'), perMass('pop'))} },
      { name: doubled, rules: { doubled: true }, measure: { difference: { of: ${damage('bang')}, minus: 1 } }, expect: { equals: 5 } }]`);
    expect(claim.verdict).toBe('holds');
    expect(claim.summary).toBe(
      'The claim holds when read as "per gun": the figure, worked out exactly, is +50.0%, and it needs to be above 0%. ' +
        'Read another way, the picture is different. The claim fails under one other reading: "per mass" gives -25.0%. ' +
        'It also holds under one other reading: "doubled" gives 5 where it needs to be exactly 5.',
    );
  });

  it('name their stand-ins, once', async () => {
    const claim = await test(`measure: ${over('ratio', damage('guess'), damage('guess'))}, expect: { equals: 1 }`);
    expect(claim.standIns).toEqual([{ rule: 'guess', text: 'Invented.' }]);
    expect(claim.summary).toContain('rests on stand-in figures for guess');
  });

  it('may be untestable', async () => {
    expect(await test('untestable: It is never defined, source: Rules')).toMatchObject({
      verdict: 'untestable',
      measured: null,
      reason: 'It is never defined',
      source: 'Rules',
    });
  });

  it('are chosen by id', async () => {
    const scenario = await load('untestable: Vague }\n  - { id: other, says: x, untestable: Vague');
    expect((await testClaims(scenario, { only: ['other'] })).claims.map(({ id }) => id)).toEqual(['other']);
    expect(await refusal(testClaims(scenario, { only: ['othr'] }))).toEqual([expect.stringContaining('"other"?')]);
  });
});

describe('conditions that must all hold', () => {
  const conditions = {
    holds: '{ name: h, measure: 1 }',
    fails: '{ name: f, measure: 1, expect: { above: 1 } }',
    undecided: `{ name: u, measure: ${wins('fair')}, expect: { about: 0.5, within: 0.01 } }`,
  };
  it.each([
    [['holds'], 'holds'],
    [['holds', 'undecided'], 'undecided'],
    [['holds', 'undecided', 'fails'], 'fails'],
  ] as const)('%j: the claim %s', async (parts, verdict) => {
    const claim = await test(`expect: { above: 0 }, all: [${parts.map((part) => conditions[part]).join(', ')}]`);
    expect(claim.verdict).toBe(verdict);
    expect(claim.readings).toMatchObject(parts.map((part) => ({ verdict: part, partOf: 'as stated', default: true })));
    expect(claim.summary).toContain(`with 1 of ${parts.length} condition`);
  });
});

describe('measures', () => {
  // In "hard" red wins one fight in five, and every fight is won in its first turn.
  it.each([
    ['{ sum: [1, 2, 4] }', 7],
    [`{ product: [${damage('bang')}, -2] }`, -6],
    [`{ greatest: [1, ${damage('bang')}, 2] }`, 3],
    ['{ score: { engagement: hard, side: blue } }', 0.8],
    ['{ draws: { engagement: hard } }', 0],
    ['{ timeouts: { engagement: hard } }', 0],
    ['{ length: { engagement: hard } }', 1],
    [`{ difference: { of: ${wins('fair')}, minus: ${wins('hard')} } }`, 0.3],
  ])('%s is %d', async (measure, truth) => {
    const { low, high } = (await test(`measure: ${measure}, expect: { at-least: 0 }`)).measured!;
    expect(low).toBeLessThanOrEqual(truth);
    expect(high).toBeGreaterThanOrEqual(truth);
    expect(high - low).toBeLessThan(0.05);
  });
});

describe('claims about fights', () => {
  it.each([
    ['between: [0.45, 0.55]', 'holds'],
    ['about: 0.5, within: 0.01', 'undecided'],
    ['at-least: 0.6', 'fails'],
  ])('%s %s', async (expectation, verdict) => {
    expect((await test(`measure: ${wins('fair')}, expect: { ${expectation} }`)).verdict).toBe(verdict);
  });

  it('agree with a run', async () => {
    const body = `measure: ${wins('mirror', 'second')}, expect: { above: 0.7 }`;
    const { engagements } = await runScenario(await load(body), { pool, seed: 5 });
    expect((await test(body, { seed: 5 })).measured).toEqual(engagements[3].sides[1].winRate);
  });

  it('are fought again under a reading that changes the rules', async () => {
    const claim = await test(
      `measure: ${wins('hard')}, expect: { about: 0.2, within: 0.05 }, readings: [{ name: x2, rules: { doubled: true } }]`,
    );
    expect(claim.readings.map(({ verdict }) => verdict)).toEqual(['holds', 'fails']);
    expect(claim.readings[1].measured!.estimate).toBeCloseTo(0.4, 1);
  });

  it('give no figure when the divisor may be 0, and a verdict only if every value agrees', async () => {
    const measure = `measure: ${over('ratio', wins('fair'), wins('lost'))}`;
    expect(await test(`${measure}, expect: { below: 1000000 }`)).toMatchObject({
      verdict: 'undecided',
      measured: null,
    });
    expect(await test(`${measure}, expect: { above: 2 }`)).toMatchObject({ verdict: 'holds', measured: null });
  });

  it.each([{ fights: 100 }, { precision: 0.1 }])('cover a known ratio under %j', async (options) => {
    const scenario = await load(`measure: ${over('ratio', wins('fair'), wins('hard'))}, expect: { above: 1 }`);
    let covered = 0;
    for (let seed = 0; seed < 200; seed++) {
      const { low, high } = (await testClaims(scenario, { ...options, pool, seed })).claims[0].measured!;
      if (low <= 2.5 && 2.5 <= high) covered++;
    }
    expect(covered).toBeGreaterThanOrEqual(190);
  });

  it('use arithmetic that holds every value which the intervals allow', () => {
    const figure = fc
      .array(fc.integer({ min: -4, max: 4 }), { minLength: 3, maxLength: 3 })
      .map((values) => values.sort((a, b) => a - b))
      .map(([low, estimate, high]) => ({ low, estimate, high }));
    const property = fc.property(figure, figure, (a, b) =>
      [subtract(a, b), ...(b.estimate === 0 ? [] : [divide(a, b)])].every(
        ({ low, estimate, high }) => low <= estimate && estimate <= high,
      ),
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('mistakes in a claim', () => {
  const above = 'expect: { above: 0 }';
  const sound = `measure: 1, ${above}`;
  it.each([
    [above, '12:5: "measure" is missing'],
    ['measure: 1', '12:5: "expect" is missing'],
    [`measure: { gian: {} }, ${above}`, '12:41: There is no measure "gian"'],
    [`measure: ${damage('pip')}, ${above}`, '12:51: There is no gun "pip". Did you mean "pop"?'],
    [`measure: { ratio: { of: 1 } }, ${above}`, '"over" is missing'],
    [`measure: { difference: { of: 1, over: 2 } }, ${above}`, 'Use one of: of, minus'],
    [`measure: ${over('gain', '1', damage('dud'))}, ${above}`, 'nothing can be divided by 0'],
    [`measure: ${wins('fare')}, ${above}`, 'There is no engagement "fare"'],
    [`measure: ${wins('fair', 'rd')}, ${above}`, '"rd" is not a side in "fair". Did you mean "red"?'],
    [`measure: ${wins('mirror')}, ${above}`, 'fights on both sides'],
    [`measure: ${wins('fair')}, expect: { at-most: 55 }`, 'write 0.55 or 55%'],
    [`measure: ${wins('fair')}, expect: { equals: 0.5 }`, 'Fights can never show'],
    ['measure: 1, expect: {}', 'Nothing is expected'],
    ['measure: 1, expect: { about: 1 }', 'needs a tolerance'],
    ['measure: 1, expect: { between: [2, 1] }', 'Nothing can be between 2 and 1'],
    ['measure: 1, expect: { above: 1, at-least: 1 }', 'do not go together'],
    ['measure: 1, expect: { above: 1, below: 3, equals: 2 }', 'do not go together'],
    ['measure: 1, untestable: Vague', 'An untestable claim cannot have "measure"'],
    [`${sound}, readings: [{ name: as stated }]`, 'already a reading'],
    [
      `${sound}, readings: [{ name: r, rules: { dubled: true } }]`,
      '12:95: Unknown key "dubled". Did you mean "doubled"?',
    ],
    [`${sound} }\n  - { id: c, says: Again, ${sound}`, '13:7: There is already a claim called "c"'],
  ])('%s', async (body, message) => {
    expect(await refusal(load(body))).toEqual([expect.stringContaining(message)]);
  });
});
