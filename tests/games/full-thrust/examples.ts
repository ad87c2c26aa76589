/** The example scenario of each rule, and random legal scenarios mixed from their parts. */
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse } from 'yaml';
import { RULES } from '../../../src/games/full-thrust/catalogue/rules.js';
import { DOCTRINES } from '../../../src/games/full-thrust/pilots/doctrines.js';
import { InputError } from '../../../src/core/input-error.js';
import { scenarioOf } from './table.js';

const FOLDER = 'scenarios/full-thrust/rules';
export const EXAMPLES = new Map(readdirSync(FOLDER).map((file) => [file.replace('.yaml', ''), `${FOLDER}/${file}`]));

const GROUND = ['planetary-defence-missile', 'planet-based-fighters'];
const BUILT_IN = new Set(RULES.map(({ id }) => id));
const lines = [...EXAMPLES.values()]
  .flatMap((file) => Object.values(parse(readFileSync(file, 'utf8'), { merge: true }).designs ?? {}))
  .flatMap((design) => design.systems ?? [])
  .filter(
    ({ type, fighters }) =>
      BUILT_IN.has(type) && !GROUND.includes(type) && [fighters ?? []].flat().every((name) => !GROUND.includes(name)),
  );
const whole = (min, max) => fc.integer({ min, max });
const types = [...new Set(lines.map(({ type }) => type))];
const line = fc.constantFrom(...types).chain((type) => fc.constantFrom(...lines.filter((one) => one.type === type)));

const design = fc
  .record({
    mass: fc.constantFrom(30, 60, 100, 140),
    armour: whole(0, 3),
    thrust: whole(1, 5),
    screens: whole(0, 1),
    firecons: whole(1, 3),
    lines: fc.uniqueArray(line, { minLength: 1, maxLength: 4, selector: ({ type }) => type }),
  })
  .map(({ lines, ...ship }) => {
    const systems = lines.map((one) => (one.count > 2 ? { ...one, count: 2 } : one));
    if (systems.some(({ type }) => type === 'salvo-launcher')) systems.push({ type: 'magazine', salvos: 2 });
    return { ...ship, hull: Math.ceil(ship.mass / 7), ftl: true, systems: [{ type: 'beam', class: 2 }, ...systems] };
  });

const options = RULES.filter(({ kind }) => kind === 'option').map(({ id }) => id);
const fleet = (names) =>
  fc.record({
    ships: fc.record(Object.fromEntries(names.map((name) => [name, whole(1, 2)]))),
    doctrine: fc.constantFrom(...DOCTRINES.keys()),
    'house-rules': fc.dictionary(fc.constantFrom(...options), fc.constantFrom('auto', 'auto', 'always'), {
      maxKeys: 4,
      noNullPrototype: true,
    }),
  });

const switches = [
  'rerolls',
  'thresholds',
  'damage-control',
  'core-systems',
  'simultaneous-fire',
  'aft-fire',
  'fighter-morale',
  'ship-morale',
];
const readings = RULES.filter((rule) => rule.switches).map(({ id, switches }) => [
  id,
  fc.subarray(Object.keys(switches), { maxLength: 1 }),
]);
const terrain = fc.record({
  type: fc.constantFrom('black-hole', 'energy-field'),
  x: whole(-10, 10),
  y: whole(-12, 12),
});

const mixture = fc.record({
  rules: fc.record(Object.fromEntries([...switches.map((key) => [key, fc.boolean()]), ...readings])),
  designs: fc.record({ p: design, q: design, r: design, s: design }),
  fleets: fc.record({ one: fleet(['p', 'q']), other: fleet(['r', 's']) }),
  terrain: fc.array(terrain, { maxLength: 1 }),
  moving: whole(0, 4),
});

/** Each has the engagement `meeting`, and `swapped`: the same with the sides and the table turned round. */
export async function randomScenarios(count, seed) {
  const legal = [];
  for (const { terrain, moving, ...data } of fc.sample(mixture, { seed, numRuns: 40 * count })) {
    const setting = (sign) =>
      moving > 0
        ? { terrain: terrain.map(({ type, x, y }) => ({ type, x: sign * x || 0, y: sign * y || 0 })) }
        : { movement: 'none', range: 11 };
    const engagements = [
      { name: 'meeting', sides: ['one', 'other'], turns: 12, ...setting(1) },
      { name: 'swapped', sides: ['other', 'one'], turns: 12, ...setting(-1) },
    ];
    try {
      legal.push({ data: { ...data, engagements }, scenario: await scenarioOf({ ...data, engagements }) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (legal.length === count) return legal;
  }
  throw new Error(`Only ${legal.length} of the random scenarios were legal`);
}
