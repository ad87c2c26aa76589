// Fleets made up at random, on which the regular's weights are fitted. None is a published ship.
import { InputError } from '../../../dist/src/index.js';
import { MEETING, plansOf } from './play.js';

/** A seeded source of numbers from 0 to 1: Park and Miller's. */
export function randomFrom(seed) {
  let value = 1 + ((seed * 7919 + 104729) % 2147483646);
  const next = () => (value = (value * 48271) % 2147483647) / 2147483647;
  next();
  return next;
}

const BOW = ['FP', 'F', 'FS'];
const PORT = ['AP', 'FP', 'F'];
const STARBOARD = ['F', 'FS', 'AS'];

/** Each gives its mass and its lines. */
const MAIN_ARMAMENTS = {
  beams: (pick) => [2, { type: 'beam', class: 2, arcs: pick([BOW, PORT, STARBOARD]) }],
  'long beams': (pick) => [6, { type: 'beam', class: 3, arcs: pick([BOW, BOW, PORT, STARBOARD]) }],
  'bow beams': () => [4, { type: 'beam', class: 3, arcs: ['F'] }],
  broadsides: (pick) => [2, { type: 'beam', class: 2, arcs: pick([PORT.slice(0, 2), STARBOARD.slice(1)]) }],
  torpedoes: () => [4, { type: 'pulse-torpedo', arcs: ['F'] }],
  'k-guns': () => [5, { type: 'k-gun', class: 3 }],
  salvos: () => [9, { type: 'salvo-launcher', arcs: BOW }, { type: 'magazine', salvos: 3 }],
  missiles: () => [2, { type: 'missile' }],
  fighters: () => [9, { type: 'fighter-bay', fighters: 'standard' }],
};
const KINDS = ['beams', 'beams', 'beams', 'long beams', ...Object.keys(MAIN_ARMAMENTS)];
const THRUSTS = [2, 4, 4, 4, 6, 6, 8];
const DOCTRINES = { salvos: ['missile', 'close'], missiles: ['missile', 'close'], fighters: ['carrier', 'close'] };

function randomDesign(pick, mass, thrust, kind, advanced) {
  const hull = Math.max(1, Math.round(mass * pick([0.2, 0.3, 0.3, 0.4])));
  const armour = Math.round(mass * pick([0, 0, 0.05, 0.1]));
  const screens = mass > 50 ? pick([0, 0, 1]) : 0;
  const firecons = 1 + Math.floor(mass / 60);
  const pds = Math.round(mass / 30);
  let room = Math.floor(mass * (0.95 - 0.05 * thrust - 0.05 * screens) - hull - armour - firecons - pds);
  const systems = pds > 0 ? [{ type: 'pds', count: pds }] : [];
  const fill = (armament, spare) => {
    for (let [size, ...lines] = armament(pick); room > spare && room >= size; [size, ...lines] = armament(pick)) {
      room -= size;
      systems.push(...lines);
    }
  };
  fill(MAIN_ARMAMENTS[kind], room * pick([0.2, 0.4, 0.6]));
  fill(MAIN_ARMAMENTS.beams, 0);
  systems.push({ type: 'beam', class: 1 });
  return { mass: mass + 3, hull, armour, thrust, 'advanced-drive': advanced, screens, firecons, systems };
}

function randomFleet(pick, name, mass, designs, thrusts) {
  const [thrust, kind, classes] = [pick(thrusts), pick(KINDS), pick([1, 2, 2, 3])];
  const advanced = thrust <= 6 && pick(kind === 'k-guns' ? [true, false] : [true, false, false, false, false]);
  const ships = {};
  for (let index = 0; index < classes; index++) {
    const share = mass / classes;
    const count = Math.max(1, Math.round(share / pick([20, 30, 45, 60, 80, 110, 160].filter((size) => size <= share))));
    const escort = index > 0 && pick([true, false]);
    const drive = escort ? pick([4, 6]) : thrust;
    designs[name + index] = randomDesign(pick, Math.round(share / count), drive, escort ? 'beams' : kind, advanced);
    ships[name + index] = count;
  }
  return { ships, doctrine: pick(DOCTRINES[kind] ?? ['close', 'close', 'close', 'stand-off', 'broadside']) };
}

/** The same fleet with more thrust or an advanced drive, and the mass to hold it. */
function withBetterDrives(pick, fleet, designs) {
  const [more, advanced] = pick([
    [0, true],
    [2, false],
    [2, true],
    [4, false],
    [4, true],
  ]);
  const ships = Object.entries(fleet.ships).map(([name, count]) => {
    const { mass, thrust } = designs[name];
    designs[`swift-${name}`] = { ...designs[name], mass: 2 * mass, thrust: thrust + more, 'advanced-drive': advanced };
    return [`swift-${name}`, count];
  });
  return { ...fleet, ships: Object.fromEntries(ships) };
}

/** Half are mirror matches, unless the first side is to be a `nimble` twin of the second. */
export async function randomPlans(count, seed, nimble = false) {
  const random = randomFrom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const plans = [];
  while (plans.length < count) {
    const [mass, designs] = [pick([100, 200, 300, 300, 450]), {}];
    const b = randomFleet(pick, 'b', mass, designs, nimble ? [2, 2, 4] : THRUSTS);
    const fleets = {
      a: nimble ? withBetterDrives(pick, b, designs) : randomFleet(pick, 'a', mass, designs, THRUSTS),
      b,
    };
    const engagement = {
      ...MEETING,
      name: 'fit',
      sides: ['a', nimble ? 'b' : pick(['a', 'b'])],
      velocity: pick([4, 6, 6, 8]),
    };
    try {
      plans.push(...(await plansOf({ designs, fleets, engagements: [engagement] })));
    } catch (error) {
      // Rounding leaves a few designs overweight.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return plans;
}
