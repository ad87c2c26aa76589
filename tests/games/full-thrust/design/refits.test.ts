import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../../../src/scenario/load.js';

const open = (designs) =>
  parseScenario(`game: full-thrust\ndesigns:\n${designs.map((line) => `  ${line}\n`).join('')}`);
const sheetOf = async (...designs) => (await open(designs)).armoury.designs.get('x');
const refusalOf = (...designs) =>
  open(designs).then(
    () => 'accepted',
    (error) => error.message,
  );
const count = (sheet, name) => sheet.parts.filter((part) => part.name === name).length;

describe('extends', () => {
  // Furious is mass 64 and 219 points, with 3 armour at 2, 3 PDS at 3, two class-2 beams at 6 and a torpedo at 12.
  test.each([
    ['x: { extends: furious }', 64, 219],
    ['x: { extends: furious, armour: 0 }', 61, 213],
    ['x: { Extends: Furious, armor: 0 }', 61, 213],
    ['x: { extends: furious, remove: [pds] }', 61, 210],
    ['x: { extends: furious, remove: [{ type: pds, count: 1 }] }', 63, 216],
    ['x: { extends: furious, remove: [{ type: Beam, class: 2 }] }', 60, 207],
    ['x: { extends: furious, remove: [{ type: beam, class: 1, arcs: all }] }', 63, 216],
    ['x: { extends: furious, remove: [pulse-torpedo], add: [{ type: pds, count: 2 }] }', 62, 213],
    // Without its ADFC (2, 8), PDS (3, 9), beams (9, 27) and torpedo (4, 12), and with one PDS.
    ['x: { extends: furious, systems: [pds] }', 47, 166],
  ])('%s', async (design, usedMass, points) => {
    expect(await sheetOf(design)).toMatchObject({ mass: 64, usedMass, points });
  });

  test('a chain may be written in any order, and leaves its parents alone', async () => {
    const { armoury } = await open([
      'x: { extends: y, add: [pds] }',
      'y: { extends: furious, armour: 0 }',
      'z: { extends: furious }',
    ]);
    expect([...armoury.designs].map(([name, { points }]) => [name, points])).toEqual([
      ['x', 216],
      ['y', 213],
      ['z', 219],
    ]);
  });

  test('a design of a published name varies that ship, and is what others then extend', async () => {
    expect((await sheetOf('furious: { extends: furious, armour: 0 }', 'x: { extends: furious }')).points).toBe(213);
  });

  test('a refit fights as the same ship written out does', async () => {
    const planOf = async (designs) =>
      (
        await parseScenario(`game: full-thrust
designs: { ${designs} }
fleets: { a: { ships: { x: 1 } } }
engagements: [{ name: e, sides: [a, a] }]`)
      ).armoury.setups.get('e').plan;
    const frame = 'mass: 30, thrust: 4, ftl: true';
    expect(
      await planOf(`y: { ${frame}, hull: weak, systems: [pds] }, x: { extends: y, add: [{ type: beam, class: 2 }] }`),
    ).toEqual(await planOf(`x: { ${frame}, hull: 6, systems: [pds, { type: beam, class: 2 }] }`));
  });

  test.each([
    [['x: { extends: furios }'], /:3:\d+.*no design called "furios".*"furious"/s],
    [['x: { extends: x }'], /cannot extend itself/],
    [['x: { extends: y }', 'y: { extends: x }'], /circle: "x" extends "y" extends "x"/],
    [['x: { extends: furious, add: [pds] }'], /overweight.*mass 65/],
    [['x: { extends: furious, armour: 0,', '  add: [pds,', '    lazer] }'], /:5:\d+.*no system called "lazer"/s],
    [['x: { extends: furious, systems: [], add: [pds] }'], /"systems" replaces every inherited system/],
    [['x: { hull: weak, thrust: 2, add: [pds] }'], /Add "extends"/],
    [['x: { extends: furious, remove: [needle-beam] }'], /inherits no "needle-beam"/],
    [['x: { extends: furious, remove: [screen] }'], /"screens: 0"/],
    [['x: { extends: furious, remove: [{ type: beam, class: 4 }] }'], /no "beam" like this.*class: 3/s],
    [['x: { extends: furious, remove: [{ type: beam, clas: 2 }] }'], /has "clas".*"class"/s],
    [['x: { extends: furious, remove: [{ type: pds, count: 4 }] }'], /only 3 of these/],
    [['x: { extends: furious, remove: [{ type: beam, count: 1 }] }'], /could mean/],
    [['x: { hull: averge, thrust: 2 }'], /"average"/],
    [['x: { hull: 4, thrust: 2 }'], /"mass" is missing/],
    [['x: { hull: super, thrust: 10 }'], /No ship of mass 5000 or less/],
  ])('refuses %j', async (designs, message) => {
    expect(await refusalOf(...designs)).toMatch(message);
  });

  test('a parent’s mistake is told once', async () => {
    const message = await refusalOf('y: { mass: 9, hull: 3, thrust: 2, systems: [lazer] }', 'x: { extends: y }');
    expect(message.match(/no system called/g)).toHaveLength(1);
  });

  test('a chain has at most 20 steps', async () => {
    const chain = (steps) =>
      Array.from({ length: steps + 1 }, (_, at) => `d${at}: { extends: ${at ? `d${at - 1}` : 'furious'} }`);
    expect(await refusalOf(...chain(20))).toBe('accepted');
    expect(await refusalOf(...chain(21))).toMatch(/more than 20 steps/);
  });
});

describe('hulls by name', () => {
  test.each(Object.entries({ fragile: 6, weak: 13, average: 19, strong: 26, super: 32 }))(
    'a %s hull of mass 64 has %i boxes',
    async (hull, boxes) => {
      const { parts } = await sheetOf(`x: { mass: 64, hull: ${hull}, thrust: 2 }`);
      expect(parts.find(({ name }) => name === 'hull boxes').mass).toBe(boxes);
    },
  );

  test('with no mass, the ship is the smallest that holds its parts', async () => {
    // At mass 13: 4 boxes, a drive of 3, a firecon and 6 of beams are 14. Points: 14 + 8 + 6 + 4 + 18.
    const sheet = await sheetOf('x: { hull: average, thrust: 4, systems: [{ type: beam, class: 2, count: 3 }] }');
    expect(sheet).toMatchObject({ mass: 14, usedMass: 14, points: 50 });
  });

  test('an heir’s hull and mass are worked out afresh', async () => {
    // 10 of firecon and systems, with 30% and 20% on top. Mass 19 has 6 boxes and a drive of 4, so needs 20.
    const sheet = await sheetOf(
      'y: { hull: average, thrust: 4, systems: [{ type: beam, class: 2, count: 3 }] }',
      'x: { extends: y, add: [{ type: pds, count: 3 }] }',
    );
    expect([sheet.mass, count(sheet, 'hull boxes'), sheet.points]).toEqual([20, 1, 20 + 12 + 8 + 4 + 18 + 9]);
  });

  test('no smaller mass would do, for any thrust', async () => {
    for (let thrust = 0; thrust <= 8; thrust += 2) {
      const keys = `hull: strong, thrust: ${thrust}, ftl: true, screens: 1, systems: [{ type: beam, class: 3 }]`;
      const { mass } = await sheetOf(`x: { ${keys} }`);
      expect(await refusalOf(`x: { mass: ${mass - 1}, ${keys} }`)).toMatch(/overweight/);
    }
  });
});

test('objectives and a third side are refused, each at its place', async () => {
  const refused = parseScenario(`game: full-thrust
engagements:
  - { name: m, sides: [nac-1500, nsl-1500], victory: objectives }
  - { name: n, sides: [nac-1500, nsl-1500, fse-1500] }`);
  await expect(refused).rejects.toThrow(/:3:\d+.*objectives are not modelled.*:4:\d+.*A fight has two sides/s);
});
