import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadBuiltInClaims, testClaims, testQuickClaims } from '../../../src/analysis/claims/index.js';
import { parseScenario } from '../../../src/scenario/load.js';

const [builtIn] = await loadBuiltInClaims('full-thrust');
const { claims } = await testQuickClaims(builtIn, { fights: 16, workers: 1 });
const claim = (id: string) => claims.find((one) => one.id === id)!;
const exactly = (id: string) => claim(id).readings.filter(({ fights }) => fights === 0);
const figures = (id: string) => exactly(id).map(({ measured }) => measured?.estimate);

it('has every claim that the documents make, each in the manual', () => {
  const ids = `s3-efficiency s6-efficiency flechette-equals-three-beams weak-arc-costs raking-beats-screens
    stealth-degrading-compensated stealth-fighter-equals-heavy agile-better-in-long-fights agile-worse-in-short-fights
    planetary-missiles-impenetrable pds-modes-severe pds-modes-fair-at-5 stealth-fighter-prices lidar-much-better
    torpedo-m-most-powerful theuerdank-88-hits marines-example marines-soften-first black-hole-example
    abandoned-core-explodes`.split(/\s+/);
  expect(claims.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
  const manual = readFileSync('docs/claims.md', 'utf8');
  for (const { id, expected } of claims) expect(manual).toContain(`| \`${id}\` | ${expected} |`);
});

// A pulse torpedo averages 3.5 a hit, for mass 4 (6 with three arcs) and 12 points.
it.each([
  { id: 's3-efficiency', damage: 3 * 1.5, mass: 5, wideMass: 7, cost: 21, printed: 7, perPoint: '-26.5%' },
  { id: 's6-efficiency', damage: 6 * 1, mass: 6, wideMass: 8, cost: 30, printed: 10, perPoint: '-31.4%' },
])(
  '$id holds per launcher and under no other exact reading',
  ({ id, damage, mass, wideMass, cost, printed, perPoint }) => {
    const gains = [1, 4 / mass, 6 / wideMass, 12 / cost, 12 / printed].map((scale) => (damage / 3.5) * scale - 1);
    expect(figures(id)).toEqual(gains.map((gain) => expect.closeTo(gain, 9)));
    expect(claim(id).verdict).toBe('holds');
    expect(exactly(id).map(({ verdict }) => verdict)).toEqual(['holds', 'fails', 'fails', 'fails', 'fails']);
    expect(claim(id).summary).toContain('the picture is different');
    expect(claim(id).summary).toContain(`"per point" gives ${perPoint}`);
  },
);

// Every figure was worked out apart from the product. The number is how many decimals are known.
it.each([
  ['flechette-equals-three-beams', 9, [0, 0, 0]],
  ['weak-arc-costs', 9, [12, 36, 10, 30, 5, 15]],
  ['raking-beats-screens', 9, [1 / 2 - 1 / 3, 1 / 2 - 1 / 3, 1 / 2 - 19 / 30, 1 / 2 - 7 / 15]],
  ['stealth-fighter-equals-heavy', 9, [0, 0, 0, 14 - 12]],
  ['torpedo-m-needs-two-dice', 4, [0, 1 / 36, 0.2632]],
  ['theuerdank-88-hits', 9, [88]],
  ['marines-example', 9, [1]],
  ['marines-soften-first', 3, [0.5 - 0.0352, 0.9724 - 0.5]],
  ['black-hole-example', 4, [0.9048, 8, 8, 0.5238, 0.1429]],
  ['abandoned-core-explodes', 9, [1]],
])('%s holds', (id, digits, known) => {
  expect(claim(id).verdict).toBe('holds');
  expect(figures(id)).toEqual(known.map((figure) => expect.closeTo(figure, digits)));
});

it.each([
  ['agile-better-in-long-fights', '6 turns, 8 PDS', 0.838, 2.456, 'holds'],
  ['agile-better-in-long-fights', '6 turns, 4 PDS', 3.416, 4.442, 'holds'],
  ['agile-better-in-long-fights', '6 turns, 3 PDS', 5.225, 5.107, 'fails'],
  ['agile-worse-in-short-fights', '1 turn, 4 PDS', 2.38, 1.067, 'holds'],
  ['agile-worse-in-short-fights', '1 turn, 8 PDS', 0.802, 0.933, 'fails'],
])('%s, at %s', (id, name, standard, agile, verdict) => {
  expect(claim(id).verdict).toBe('holds');
  expect(exactly(id).find((reading) => reading.name === name)).toMatchObject({
    verdict,
    measured: { estimate: expect.closeTo(agile / standard - 1, 2) },
  });
});

it('cannot test the lidar', () => {
  expect(claim('lidar-much-better').verdict).toBe('untestable');
});

it('leaves out slow readings, and says how to run them', () => {
  expect(claim('pds-modes-fair-at-5')).toMatchObject({ readings: [], measured: null, leftOut: ['as stated'] });
  expect(claim('pds-modes-fair-at-5').summary).toMatch(/^Not run here.*--game full-thrust --only pds-modes-fair-at-5/);
  expect(claim('planetary-missiles-impenetrable').leftOut).toEqual(['the budget for an even fight']);
  expect(claim('torpedo-m-most-powerful')).toMatchObject({ verdict: 'holds', leftOut: [expect.any(String)] });
});

describe('measures', () => {
  const measure = async (text: string, fights = 200) => {
    const scenario = await parseScenario(`game: full-thrust
fleets: { one: { ships: { furious: 1 } }, three: { ships: { furious: 3 } } }
engagements: [{ name: odds, sides: [one, three] }]
claims: [{ id: c, says: It is so, measure: ${text}, expect: { above: 0 } }]`);
    return (await testClaims(scenario, { workers: 1, fights })).claims[0];
  };

  it.each([
    ['{ cost: { type: meson-flechette, arcs: 3 } }', 18],
    ['{ damage: { type: meson-flechette, range: 12 } }', 6 * 0.8],
    ['{ damage: { type: meson-flechette, range: 24 } }', 3 * 0.8],
    ['{ damage: { type: beam, class: 1, range: 6, mode: raking-fire } }', 2 / 3],
    ['{ damage-chance: { type: beam, class: 2, range: 6 } }', 3 / 4],
    ['{ mad-charge-turns: {} }', 3.9064],
    ['{ points: { fleet: three } }', 3 * 219],
    ['{ design: { name: furious, figure: points } }', 219],
  ])('%s is %d', async (text, known) => {
    expect((await measure(text)).measured!.estimate).toBeCloseTo(known, 4);
  });

  it('find that the even budget against three ships is three of the same', async () => {
    const { measured } = await measure('{ even-budget: { engagement: odds, side: one, up-to: 7 } }');
    expect(measured).toMatchObject({ low: 2 * 219, high: 4 * 219 });
  });

  it('give no verdict on a price from too few fights', async () => {
    const { verdict, readings } = await measure(
      '{ price: { type: pulse-torpedo, hosts: [furious], opponents: [beam-swarm] } }',
      40,
    );
    expect(verdict).toBe('undecided');
    expect(readings).toMatchObject([{ measured: null, doubt: expect.stringContaining('Too few fights') }]);
  });
});
