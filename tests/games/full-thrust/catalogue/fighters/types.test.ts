import { describe, expect, it } from 'vitest';
import { design, fightPlan, planOf, scenarioOf, totalOf } from '../../table.js';
import { bay, pds } from './sky.js';

const sheetOf = async (line, rest = {}) =>
  (await scenarioOf({ designs: { ship: design([line]) }, ...rest })).armoury.designs.get('ship');

async function exact(query, rest = {}) {
  const measure = (await scenarioOf(rest)).armoury.measures.get('fighter-damage');
  return measure.evaluate(measure.query.parse(query)).value;
}

describe('fighter types', () => {
  const own = { fighters: { lance: { extends: ['attack', 'heavy'], cost: 40 }, pike: { extends: 'lance', move: 30 } } };

  it.each([
    [bay('standard'), 18, 48],
    [bay('interceptor'), 18, 48],
    [bay('attack'), 24, 54],
    [bay('fast'), 24, 54],
    [bay('long-range'), 24, 66],
    [{ type: 'heavy-fighter' }, 30, 60],
    [bay('torpedo'), 36, 66],
    [bay(['attack', 'heavy', 'long-range']), 42, 84],
    [bay('agile-fighter'), 18, 48],
    [bay('stealth-fighter'), 30, 60],
    [{ type: 'stealth-fighter', lrdfc: true }, 32, 62],
    [{ type: 'stealth-fighter', level: 2 }, 54, 84],
    [bay(['pike', 'long-range']), 46, 88],
  ])('prices %j', async (line, points, cpv) => {
    const sheet = await sheetOf(line, own);
    expect(sheet.parts.at(-1)).toMatchObject({ mass: 9, points: 27 });
    expect(sheet.figures.pointsWithFighters - sheet.points).toBe(points);
    expect(sheet.figures.cpvWithFighters - sheet.figures.cpv).toBe(cpv);
  });

  it('charges 39 points for a ground base', async () => {
    expect((await sheetOf(bay('planet-based-fighters'))).parts.at(-1)).toMatchObject({ mass: 0, points: 39 });
  });

  it.each([
    [bay('atack'), {}, /Did you mean "attack"/],
    [bay(['attack', 'torpedo']), {}, /both attack and torpedo/],
    [bay(['heavy', 'stealth']), {}, /how hard the group is to kill/],
    [bay(['fast', 'fast']), {}, /twice/],
    [bay(3), {}, /should name a fighter type/],
    [bay('torpedo-m-fighter'), {}, /type: torpedo-m-fighter/],
    [bay('standard', { move: -1 }), {}, /"move" cannot be -1/],
    [bay('standard'), { x: { extends: 'y' }, y: { extends: 'x' } }, /extends itself/],
    [bay('standard'), { x: { endurence: 3 } }, /Did you mean "endurance"/],
    [bay('standard'), { heavy: {} }, /built-in fighter type/],
  ])('refuses %j with %j', async (line, fighters, message) => {
    await expect(sheetOf(line, { fighters })).rejects.toThrow(message);
  });
});

describe('the damage of one group', () => {
  it.each([
    [3, 6, 5.225, 5.107],
    [4, 6, 3.416, 4.442],
    [8, 6, 0.838, 2.456],
    [4, 1, 2.38, 1.067],
    [8, 1, 0.802, 0.933],
  ])('against %i PDS over %i turns', async (count, turns, standard, agile) => {
    expect(await exact({ pds: count, turns })).toBeCloseTo(standard, 3);
    expect(await exact({ fighters: 'agile', pds: count, turns })).toBeCloseTo(agile, 3);
  });

  it('follows the agile fighter’s rival reading', async () => {
    const rules = { 'agile-fighter': 'beam-reroll' };
    expect(await exact({ fighters: 'agile', pds: 0 }, { rules })).toBeCloseTo(1.8, 9);
  });

  it.each(['standard', 'agile', 'heavy', 'super-stealth'])('is what %s fighters do in fights', async (fighters) => {
    const plan = await planOf({
      a: design([bay(fighters)]),
      b: design([pds(4)], { mass: 400, hull: 200 }),
      rules: { thresholds: false },
      engagement: { movement: 'none', turns: 6 },
    });
    const mean = totalOf(fightPlan(plan, 20000), 'damage', 0) / 20000;
    // A fight's damage has a standard deviation under 8, so this is over four standard errors.
    expect(Math.abs(mean - (await exact({ fighters, pds: 4, turns: 6 })))).toBeLessThan(0.23);
  });
});
