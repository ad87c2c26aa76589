import { describe, expect, it } from 'vitest';
import { odds } from '../../../src/analysis/odds.js';
import { design, scenarioOf, setupOf } from './table.js';

const builtIn = await scenarioOf();
const evaluated = (kind, query) => {
  const { query: schema, evaluate } = builtIn.armoury.measures.get(kind);
  return evaluate(schema.parse(query));
};
const measure = (kind, query) => evaluated(kind, query).value;
const rulesOf = (standIns) => standIns.map(({ rule }) => rule);
const figure = (name, figure) => measure('design', { name, figure });
const checked = (changes) => scenarioOf({ designs: { x: design(changes) } });

describe('the 14 ships', () => {
  it('rule 1: cost what the errata say', () => {
    const prices = {
      ...{ lancea: 1890100, verutum: 2013600, spiculum: 2773400, pilum: 3196100, martiobarbulus: 3364000 },
      ...{ gladius: 4109700, cingulum: 16448300, cheetah: 2440000, guardian: 1703300, 'space-gull': 2500400 },
      ...{ penetrator: 3018950, avenger: 3614400, 'fluttering-petal': 4705000, pegasus: 16580200 },
    };
    for (const [name, cost] of Object.entries(prices)) expect(figure(name, 'cost')).toBe(cost);
  });

  it.each([
    [2, 'spiculum', 'high-thrust', 10],
    [3, 'martiobarbulus', 'mass', 191],
    [4, 'gladius', 'hardpoints', 7],
    [5, 'cingulum', 'thrust', 4],
    [6, 'cingulum', 'left-front-armour', 160],
    [6, 'cingulum', 'left-rear-armour', 170],
  ])('rule %i: %s has %s %i', (_, name, key, value) => expect(figure(name, key)).toBe(value));
});

describe('construction', () => {
  it('rule 10: refuses a fourth engine', async () => {
    await expect(checked({ engines: [100, 100, 100] })).resolves.toBeDefined();
    await expect(checked({ engines: [100, 100, 100, 100] })).rejects.toThrow(/4 engines/);
  });

  it.each([
    [1500, 'light'],
    [1501, 'medium'],
    [2000, 'medium'],
    [2001, 'heavy'],
  ])('rule 11: power %i is %s', async (power, rank) => {
    expect((await checked({ engines: [power] })).armoury.designs.get('x').parts[0].name).toBe(`${rank} fighter`);
  });

  it.each([
    [14, 'fighter', 79],
    [15, 'patrol-craft', 399],
  ])('rule %i: a %s of %i tons has three hardpoints', async (_, kind, mass) => {
    expect((await checked({ kind, mass, hardpoints: 3 })).warnings).toEqual([]);
    expect((await checked({ kind, mass, hardpoints: 4 })).warnings.join()).toMatch(/allows 3/);
  });

  it.each([
    [{ guns: [{ type: 'mdc-88' }] }, /Did you mean "mdc-8"/],
    [{ guns: [{ type: 'sss' }] }, /needs a hardpoint/],
    [{ hardpoints: 1, missiles: [{ type: 'sss', count: 2 }] }, /on 1 hardpoints/],
    [{ armour: { bow: 50, stern: 50 } }, /nothing for the right/],
    [{ armour: 55 }, /multiple of 10/],
    [{ like: 'lancer' }, /Did you mean "lancea"/],
  ])('explains the mistake in %j', (changes, message) => expect(checked(changes)).rejects.toThrow(message));
});

describe('exact figures', () => {
  it('rule 7: the percentile roll is uniform', () => {
    expect(odds(builtIn, { type: 'percentile' }).distribution).toEqual([0, ...new Array(100).fill(0.01)]);
  });

  it('rule 9: a trip of over 30 days takes several jumps', () => {
    expect([30, 31, 61].map((days) => measure('jumps', { days }))).toEqual([1, 2, 3]);
  });

  it('rule 22: five attempts launch 1.903 missiles, and three launch 1.2', () => {
    const { figures } = odds(builtIn, { type: 'sss', count: 3, range: 5 });
    expect(figures['Mean launched']).toBeCloseTo(1.90272, 10);
    expect(figures['Chance to launch all']).toBeCloseTo(0.31744, 10);
    expect(measure('launched', { type: 'sss', count: 3, range: 5, attempts: 3 })).toBeCloseTo(1.2, 10);
  });

  it('rule 26: ECM does not add up', () => {
    const chance = (ecm) => measure('hit-chance', { type: 'sss', range: 5, shield: 30, ...ecm });
    expect([{ 'ecm-pods': 3 }, { 'ecm-pods': 1, 'ecm-missiles': 2 }].map(chance)).toEqual([0.9, 0.4]);
  });

  it('gives a laser its chance, its damage, and what passes the armour', () => {
    const shot = { type: 'laser-7.5/4', range: 3, shield: 50 };
    expect(measure('damage', shot)).toBeCloseTo(0.6 * 7, 10);
    // Two hits pass 2 each, or 2 and 7 when the second finds the first one's hole.
    expect(measure('damage', { ...shot, count: 2, armour: 50 })).toBeCloseTo(0.48 * 2 + 0.36 * (0.9 * 4 + 0.1 * 9), 10);
    expect(measure('damage', { ...shot, range: 16 })).toBe(0);
  });

  it.each([
    [
      [70, 60, 70],
      [30, 30, 40, 30],
    ],
    [
      [60, 50, 60],
      [40, 40, 50, 40],
    ],
    [
      [80, 50, 20],
      [20, 20, 50, 80],
    ],
  ])('rule 41: HELL damage against shields %j', ([front, side, stern], damage) => {
    const on = (face) => measure('damage', { type: 'hell-round', face, front, side, stern });
    expect(['turret', 'front', 'side', 'stern'].map(on)).toEqual(damage);
  });

  it('rule 42: the Engineer Attachment', () => {
    expect(['power', 'mass', 'cost'].map((figure) => measure('engineer-attachment', { figure }))).toEqual([
      30, 30, 150000,
    ]);
    const tank = { 'spare-power': 1200, mass: 200 };
    expect([tank, { ...tank, 'engineer-attachment': true }].map((query) => measure('tank-thrust', query))).toEqual([
      6, 5,
    ]);
  });
});

describe('stand-ins', () => {
  it('are listed until the scenario supplies them', async () => {
    const a = { guns: [{ type: 'epc-9' }] };
    expect((await setupOf({ a })).standIns.map(({ rule }) => rule)).toEqual([
      'tables',
      'engagement',
      'epc-9',
      'combat',
      'movement',
    ]);
    const { standIns } = await setupOf({
      a,
      engagement: { turns: 30 },
      weapons: { 'epc-9': { templates: { 9: [5, 3, 1], 5: [5], 3: [3] } } },
      tables: {
        ...{ 'first-move': 'loser', 'thrust-limit': 'full', 'speed-cost': 1, wounds: 2, adrift: 'stays' },
        arcs: { bow: ['bow'], 'left-wing': ['bow'], 'right-wing': ['bow'], stern: ['stern'] },
        'internal-damage': new Array(10).fill('structure'),
      },
    });
    expect(rulesOf(standIns)).toEqual(['combat', 'movement']);
  });

  const FIXED = ['combat', 'movement', 'patrol-craft', 'missile-flight', 'missile-attack', 'dead-fire', 'ecm'];
  const procedures = ({ standIns }) => rulesOf(standIns).filter((rule) => FIXED.includes(rule));

  it.each([
    [{}, []],
    [{ kind: 'patrol-craft' }, ['patrol-craft']],
    [{ missiles: [{ type: 'sss' }, { type: 'tgm' }] }, ['missile-flight', 'missile-attack']],
    [{ missiles: [{ type: 'dfm' }] }, ['dead-fire']],
    [{ missiles: [{ type: 'ecm-pod' }] }, ['ecm']],
  ])('name the invented procedures that a fight with %j uses', async (a, more) => {
    expect(procedures(await setupOf({ a, engagement: { movement: 'none' } }))).toEqual(['combat', ...more]);
  });

  it.each([
    [{ type: 'mdc-8' }, []],
    [{ type: 'mdc-8', 'ecm-pods': 1 }, ['ecm']],
    [{ type: 'dfm' }, ['dead-fire']],
    [{ type: 'sss', 'ecm-pods': 1 }, ['missile-attack']],
  ])('name those behind the odds of %j', (shot, rules) => {
    for (const kind of ['damage', 'hit-chance'])
      expect(procedures(evaluated(kind, { ...shot, range: 1 }))).toEqual(rules);
  });

  it('name them in a range table and a price, but not in the errata’s lock-on example', () => {
    expect(procedures(builtIn.armoury.rangeTable({ id: 'dfm' }))).toEqual(['dead-fire']);
    expect(procedures(builtIn.armoury.trial({ id: 'cingulum' }))).toEqual(FIXED.slice(0, 5));
    expect(evaluated('launched', { type: 'sss', count: 3, range: 1 }).standIns).toEqual([]);
  });

  it('leave a ship one figure at a time', async () => {
    const { armoury } = await scenarioOf({ designs: { avenger: { mass: 180, thrust: 7, crew: 1 } } });
    expect(armoury.designs.get('avenger').standIns[0].text).toMatch(/: guns, hardpoints, missiles\.$/);
  });
});
