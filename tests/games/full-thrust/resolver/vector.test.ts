import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { traced } from '../../../../src/core/trace.js';
import { playTurn } from '../../../../src/games/full-thrust/pilots/turn.js';
import { brakeHard } from '../../../../src/games/full-thrust/pilots/vector-steering.js';
import { driveBurns, thrusterPush } from '../../../../src/games/full-thrust/resolver/burns.js';
import { COSINE, SINE } from '../../../../src/games/full-thrust/resolver/geometry.js';
import { holdCourse, moveShip } from '../../../../src/games/full-thrust/resolver/movement.js';
import { markShip } from '../../../../src/games/full-thrust/resolver/narration.js';
import { legalOrder } from '../../../../src/games/full-thrust/resolver/orders.js';
import { Inch, Ship, state, System } from '../../../../src/games/full-thrust/resolver/state.js';
import { beginTurn, endTurn } from '../../../../src/games/full-thrust/resolver/turn.js';
import { ruleNumber } from '../../../../src/games/full-thrust/resolver/uses.js';
import { giveVectorOrder } from '../../../../src/games/full-thrust/resolver/vector.js';
import { salvoRadius } from '../../../../src/games/full-thrust/catalogue/missiles/salvo-radius.js';
import { leadX, leadY } from '../../../../src/games/full-thrust/services/leading.policy.js';
import { reckonEnemy, reckonFriend, spot } from '../../../../src/games/full-thrust/services/reckoning.policy.js';
import { design, place, positionOf, rolling, table } from '../table.js';

const AMENDED = { rules: { 'vector-movement': 'fleet-book-2' } };
const [STARBOARD, ASTERN, PORT] = [3, 6, 9];
const whole = (min, max) => fc.integer({ min, max });

function setGoing(ship, { course = 0, facing = course, velocity = 8, x = 0, y = 0 } = {}) {
  place(ship, { x, y, course: facing, velocity });
  state[ship + Ship.TravelSine] = SINE[course];
  state[ship + Ship.TravelCosine] = COSINE[course];
}

/** At the centre, facing and going toward 12 o'clock, which is +y, at velocity 8. */
async function underWay(changes = {}, { engagement, ...setup } = {}, systems = []) {
  const { a } = await table({
    a: design(systems, { thrust: 6, ...changes }),
    engagement: { movement: 'vector', table: { length: 200, width: 200 }, ...engagement },
    ...setup,
  });
  setGoing(a);
  return a;
}

function expectAt(ship, place) {
  positionOf(ship).forEach((at, axis) => expect(Math.abs(at - place[axis])).toBeLessThan(0.04));
}

function allows(ship, rotation, burns, manoeuvre) {
  giveVectorOrder(ship, rotation, burns);
  if (manoeuvre) state[ship + Ship.Manoeuvre] = ruleNumber(manoeuvre);
  return legalOrder(ship);
}

// Worked by hand: the drift of (0, 8), plus each burn. The next drift is that move, stretched to a whole length.
it.each([
  ['drifts: facing 12, course 12, velocity 8', 0, 0, [0, 8], [0, 16]],
  ['rotates 4 points to port: facing 8, course 12, velocity 8', -4, 0, [0, 8], [0, 16]],
  ['burns 6: facing 12, course 12, velocity 14', 0, driveBurns(6, 0), [0, 14], [0, 28]],
  [
    'burns 6, then rotates 3 points to starboard: facing 3, course 12, velocity 14',
    3,
    driveBurns(6, 0),
    [0, 14],
    [0, 28],
  ],
  [
    'rotates 3 points to starboard, then burns 6: facing 3, course 1.2, velocity 10',
    3,
    driveBurns(0, 6),
    [6, 8],
    [12, 16],
  ],
  ['rotates 6 points to starboard, then burns 6: facing 6, course 12, velocity 2', 6, driveBurns(0, 6), [0, 2], [0, 4]],
  // 6 sin 60 is 5.196, and the move is 12.166 long.
  [
    'rotates 2 points to port, then burns 6: facing 10, course 11.2, velocity 12',
    -2,
    driveBurns(0, 6),
    [-5.196, 11],
    [-10.321, 21.85],
  ],
  // The move is 8.544 long.
  ['pushes 3 to starboard: facing 12, course 12.7, velocity 9', 0, thrusterPush(3, STARBOARD), [3, 8], [6.16, 16.427]],
  [
    'burns 6, then rotates 6 points to starboard, then pushes 2 astern: facing 6, course 12, velocity 16',
    ...[6, driveBurns(6, 0) | thrusterPush(2, 0), [0, 16], [0, 32]],
  ],
  [
    'rotates 6 points to starboard, then burns 6, then pushes 2 to port: facing 6, course 1.5, velocity 3',
    ...[6, driveBurns(0, 6) | thrusterPush(2, STARBOARD), [2, 2], [4.121, 4.121]],
  ],
])('%s', async (sentence, rotation, burns, end, next) => {
  const ship = await underWay();
  expect(allows(ship, rotation, burns)).toBe(true);
  expect(rolling([], () => moveShip(ship))).toEqual([`a/a1 ${sentence}.`]);
  expectAt(ship, end);
  holdCourse(ship);
  moveShip(ship);
  expectAt(ship, next);
});

it('moves as plain trigonometry says, and pilots reckon the same places', async () => {
  const ship = await underWay();
  const leg = (point, inches) => [Math.sin, Math.cos].map((part) => inches * part((point * Math.PI) / 6));
  const start = fc.record({ course: whole(0, 11), facing: whole(0, 11), velocity: whole(0, 30) });
  const order = fc.tuple(whole(-6, 6), whole(0, 3), whole(0, 3), whole(0, 2), fc.constantFrom(STARBOARD, ASTERN, PORT));
  const check = ({ course, facing, velocity }, [rotation, before, after, push, way]) => {
    setGoing(ship, { course, facing, velocity });
    const legs = [leg(course, velocity), leg(facing, before), leg(facing + rotation, after), leg(facing + way, push)];
    const end = [0, 1].map((axis) => legs.reduce((sum, one) => sum + one[axis], 0));
    expect(allows(ship, rotation, driveBurns(before, after) | thrusterPush(push, way))).toBe(true);
    reckonFriend(ship);
    moveShip(ship);
    expectAt(ship, end);
    expect([...spot].map((units) => units / Inch.Units)).toEqual(positionOf(ship));
    expect(Math.abs(state[ship + Ship.Velocity] - Math.hypot(...end))).toBeLessThan(0.54);
    expect(state[ship + Ship.Course]).toBe((facing + rotation + 12) % 12);

    reckonEnemy(ship);
    const led = [leadX(ship, 1), leadY(ship, 1)];
    holdCourse(ship);
    moveShip(ship);
    for (const guess of [led, [...spot]]) expect(guess.map((units) => units / Inch.Units)).toEqual(positionOf(ship));
  };
  fc.assert(fc.property(start, order, check), { seed: 1, numRuns: 300 });
});

it('marks a ship’s facing apart from its course', async () => {
  const ship = await underWay();
  setGoing(ship, { course: 9, facing: 2, velocity: 5 });
  expect(traced(() => markShip(ship)).marks).toMatchObject([{ heading: 60, course: 270, velocity: 5 }]);
});

describe('the limits of an order', () => {
  it.each([
    ['a full burn and a rotation', 2, driveBurns(0, 6), true, false],
    ['a burn of 5 and a rotation', 2, driveBurns(2, 3), true, true],
    ['a burn of 7', 0, driveBurns(7, 0), false, false],
    ['a burn of 7 in two parts', 1, driveBurns(3, 4), false, false],
    ['a full burn and a full push', 0, driveBurns(6, 0) | thrusterPush(3, PORT), true, false],
    ['a push of 4', 0, thrusterPush(4, PORT), false, false],
    ['a push of 3 and a rotation', 1, thrusterPush(3, PORT), false, false],
    ['a push of 2', 0, thrusterPush(2, ASTERN), true, false],
    ['a burn of 4, a push of 1 and a rotation', 1, driveBurns(4, 0) | thrusterPush(1, ASTERN), true, true],
    ['a burn of 5, a push of 1 and a rotation', 1, driveBurns(5, 0) | thrusterPush(1, ASTERN), true, false],
    ['a push ahead', 0, thrusterPush(1, 0), false, false],
    ['a push on a slant', 1, thrusterPush(1, 2), false, false],
    ['a burn off the bow', 0, driveBurns(1, 0, 3), false, false],
    ['a rotation of 7 points', 7, 0, false, false],
  ])('at thrust 6: %s', async (_, rotation, burns, first, second) => {
    expect(allows(await underWay(), rotation, burns)).toBe(first);
    expect(allows(await underWay({}, AMENDED), rotation, burns)).toBe(second);
  });

  it('halves the thrusters with a damaged drive, and leaves none with no drive', async () => {
    const ship = await underWay();
    const working = state[ship + Ship.Drive] + System.Working;
    state[working] = 1;
    expect([1, 2].map((inches) => allows(ship, 0, thrusterPush(inches, PORT)))).toEqual([true, false]);
    state[working] = 0;
    expect([allows(ship, 1, 0), allows(ship, 0, 0)]).toEqual([false, true]);
  });

  it('lets a ship with thrust 1 rotate', async () => expect(allows(await underWay({ thrust: 1 }), 5, 0)).toBe(true));

  it('lets an advanced drive burn any way', async () => {
    const ship = await underWay({ 'advanced-drive': true }, AMENDED);
    expect(allows(ship, 0, driveBurns(6, 0, PORT))).toBe(true);
    expect(rolling([], () => moveShip(ship))[0]).toContain('burns 6 toward 9 o’clock: facing 12');
    expectAt(ship, [-6, 8]);
  });

  it('takes a roll from the thrusters', async () => {
    const fleetA = { 'house-rules': ['rolling'] };
    const ship = await underWay({}, { fleetA });
    const rolls = (push) => allows(ship, 1, driveBurns(6, 0) | thrusterPush(push, PORT), 'rolling');
    expect([rolls(1), rolls(2)]).toEqual([true, false]);
    const amended = await underWay({}, { fleetA, ...AMENDED });
    expect([5, 6].map((burn) => allows(amended, 0, driveBurns(burn, 0), 'rolling'))).toEqual([true, false]);
  });

  it('gives a redlined drive and its thrusters a third more', async () => {
    const ship = await underWay({}, { fleetA: { 'house-rules': ['redlined-engines'] } });
    const redlines = (burn, push) =>
      allows(ship, 0, driveBurns(burn, 0) | thrusterPush(push, PORT), 'redlined-engines');
    expect([redlines(8, 4), redlines(9, 4), redlines(8, 5)]).toEqual([true, false, false]);
  });
});

it('can stop dead, by a legal order, from any drift of a point less than its thrust', async () => {
  const ship = await underWay();
  const check = (degrees, facing, velocity) => {
    setGoing(ship, { facing, velocity });
    state[ship + Ship.TravelSine] = Math.round(4096 * Math.sin((degrees * Math.PI) / 180));
    state[ship + Ship.TravelCosine] = Math.round(4096 * Math.cos((degrees * Math.PI) / 180));
    brakeHard(ship);
    expect(legalOrder(ship)).toBe(true);
    moveShip(ship);
    expect(state[ship + Ship.Velocity]).toBe(0);
  };
  fc.assert(fc.property(whole(0, 359), whole(0, 11), whole(0, 5), check), { seed: 1, numRuns: 200 });
});

it('is caught by a black hole on its line of travel, and leaves on its old vector', async () => {
  const ship = await underWay({}, { engagement: { terrain: [{ type: 'black-hole', x: 2, y: 5 }] } });
  setGoing(ship, { facing: 9 });
  holdCourse(ship);
  moveShip(ship);
  expectAt(ship, [0, 5]);
  expect(rolling([1], endTurn).join()).toContain('breaks free');
  beginTurn();
  holdCourse(ship);
  moveShip(ship);
  expectAt(ship, [0, 13]);
});

it.each([
  ['vector', undefined, 3],
  ['vector', 'six-inch-salvos', 6],
  ['cinematic', 'fleet-book-2', 6],
])('gives salvos under %s movement and the switch %s a radius of %i', async (movement, reading, inches) => {
  const setup = { engagement: { movement }, rules: { 'vector-movement': reading } };
  expect(salvoRadius(await underWay({}, setup, [{ type: 'salvo-rack' }])) / Inch.Units).toBe(inches);
});

describe.each(['novice', 'regular'])('a %s', (skill) => {
  it.each([
    ['salvo-rack', /salvo hits b\/b1|missiles? locked on/],
    ['missile', /missile.* (hits|strikes|attacks|homes on) b\/b1/],
    ['nuke-torpedo', /b\/b1.* damage|damage.* b\/b1/],
  ])('leads with a %s a target that drifts stern first', async (type, hit) => {
    const setup = { a: design([{ type }]), b: design([], { thrust: 0 }), engagement: { movement: 'vector' } };
    const { a, b } = await table({ ...setup, fleetA: { skill } });
    setGoing(a, { x: -16, facing: 3, velocity: 0 });
    setGoing(b, { y: -6, course: 0, facing: 6, velocity: 10 });
    const { lines } = traced(playTurn);
    expect(lines.map(({ text }) => text).join('\n')).toMatch(hit);
  });
});
