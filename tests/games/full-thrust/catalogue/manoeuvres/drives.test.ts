import { describe, expect, it } from 'vitest';
import { release, torpedoes } from '../../../../../src/games/full-thrust/catalogue/blasts/torpedo-flight.js';
import {
  changePlaces,
  DUAL,
  packOrder,
} from '../../../../../src/games/full-thrust/catalogue/manoeuvres/schroedingers-hammer.js';
import { Group } from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import * as on from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { giveOrder, moveShip } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { checkOrders } from '../../../../../src/games/full-thrust/resolver/orders.js';
import { onLaunch, Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { thrustOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Fight, Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { writeOrder } from '../../../../../src/games/full-thrust/pilots/pilot.js';
import { armourOf, damageOf, design, place, planOf, positionOf, rolling, scenarioOf, table } from '../../table.js';
import { order, pieceOn, step, using } from './helm.js';

const ones = (count) => Array(count).fill(1);
const beam = { type: 'beam', class: 3 };

describe('grav backfire', () => {
  /** A drive of mass 20: zones of 4", 8" and 12", with 8, 4 and 2 dice. */
  async function backfiring(changes = {}) {
    const a = design([], { mass: 100, ...changes });
    const made = await table({ a, b: design([], { armour: 3, screens: 2 }), fleetA: using('grav-backfire') });
    place(made.a, { x: 0, y: 0, velocity: 10 });
    order('grav-backfire', made.a);
    return made;
  }

  it.each([
    [-4, 0, 8],
    [-8, 0, 4],
    [-10, 5, 2],
    [-12.1, 0, 0],
    [-2, 3, 0],
  ])('a ship at %d, %d takes %i dice, armour first', async (x, y, dice) => {
    const { a, b } = await backfiring();
    place(b, { x, y });
    step([...ones(dice), 4, 4], on.onBeforeMovement);
    expect([armourOf(b), damageOf(b), thrustOf(a)]).toEqual([Math.max(0, 3 - dice), Math.max(0, dice - 3), 2]);
  });

  it('checks every system at one worse', async () => {
    const { a } = await backfiring();
    step([5, 5], on.onBeforeMovement);
    expect([thrustOf(a), state[a + Ship.Firecons], state[a + Ship.Fighting]]).toEqual([0, 0, 1]);
  });

  it.each([
    [4, 1],
    [5, 0],
  ])('a damaged drive has half effect, and a %i leaves %i ship', async (die, fighting) => {
    const { a, b } = await backfiring();
    loseSystem(state[a + Ship.Drive]);
    place(b, { x: -2 });
    step([...ones(4), 1, die], on.onBeforeMovement);
    expect([damageOf(b), state[a + Ship.Fighting]]).toEqual([1, fighting]);
  });

  it.each([
    [false, 1],
    [true, 0],
  ])('with an advanced drive (%s), the pilot backfires %i times', async (advanced, uses) => {
    const { a, b, count } = await backfiring({ 'advanced-drive': advanced });
    state[Fight.Turn]++;
    place(b, { x: -10 });
    writeOrder(a);
    on.run(on.onBeforeMovement, 0, 0);
    expect(count('uses', 0, 'grav-backfire')).toBe(uses);
  });

  it.each([
    ['in the wedge', -6, 0, [1, 1]],
    ['that crosses the wake, on two 6s', 5, -1, [1, 1, 6, 6]],
  ])('destroys a Torpedo/M %s', async (_, x, y, dice) => {
    const b = design([{ type: 'torpedo-m' }]);
    const made = await table({ a: design([], { mass: 100 }), b, fleetA: using('grav-backfire') });
    place(made.a, { x: 0, y: 0, velocity: 10 });
    order('grav-backfire', made.a);
    const [torpedo] = torpedoes;
    release(torpedo, x * Inch.Units, y * Inch.Units, 0, 0);
    step(dice, on.onBeforeMovement, on.onTargetAssignment);
    expect(state[torpedo + Piece.Flying]).toBe(0);
  });

  it.each([
    [5, [2, 3], 2],
    [11, [], 0],
  ])('a ship that crosses the line at %i rolls %j, once', async (x, dice, damage) => {
    const { b } = await backfiring();
    place(b, { x, y: -4, course: 0, velocity: 8 });
    step([1, 1], on.onBeforeMovement);
    rolling(dice, () => moveShip(b));
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    [2, 1, 6],
    [0, 0, 0],
  ])('fighters with %i CEF cross the wake with %i, and %i are left', async (before, after, left) => {
    const { build } = await backfiring();
    const group = pieceOn(build, PieceKind.Fighters, 6, [5, 5], [5, -5]);
    state[group + Group.Endurance] = before;
    step([1, 1], on.onBeforeMovement, on.onTargetAssignment);
    expect([state[group + Group.Endurance], state[group + Piece.Strength]]).toEqual([after, left]);
  });

  it('destroys pieces in the wedge, and rolls point defence dice at ordnance in the wake', async () => {
    const { build } = await backfiring();
    const fighters = pieceOn(build, PieceKind.Fighters, 6, [-11, 0]);
    const salvo = pieceOn(build, PieceKind.Salvo, 6, [5, 5], [5, -5]);
    step([1, 1, 6, 4, 5], on.onBeforeMovement, on.onTargetAssignment);
    expect([state[fighters + Piece.Flying], state[salvo + Piece.Strength]]).toEqual([0, 2]);
  });
});

describe('short-range jump', () => {
  const jumper = (systems = [], ftl = true) =>
    table({
      a: design([beam, ...systems], { ftl }),
      fleetA: using('short-range-jump'),
      engagement: { range: 60, velocity: 4 },
    });
  function jump(a, dice) {
    order('short-range-jump', a);
    state[a + Ship.ManoeuvreAmount] = 35;
    step(dice, on.onOrdersWritten, on.onBeforeMovement);
    moveShip(a);
  }

  it('replaces the move, errs by half a die for each point of thrust, and bars fire', async () => {
    const { a, working } = await jumper();
    jump(a, [3, 3, 1, 6]);
    rolling([], () => fireShip(a));
    expect([...positionOf(a), state[a + Ship.Velocity], thrustOf(a), ...working(a, 'ftl')]).toEqual([5, -6, 4, 2, 0]);
    expect(state[a + Ship.Broken]).toBe(1);
  });

  it.each([
    ['enhanced', -4],
    ['superior', -2],
  ])('with %s sensors lands at %i', async (grade, y) => {
    const { a } = await jumper([{ type: 'sensors', grade }]);
    jump(a, [3, 3, 1, 1]);
    expect(positionOf(a)[1]).toBe(y);
  });

  it('allows no change of speed in the next turn', async () => {
    const { a } = await jumper();
    jump(a, [1, 12, 1, 1]);
    state[Fight.Turn]++;
    step([], on.onTurnStart);
    writeOrder(a);
    expect(state[a + Ship.OrderedVelocity]).toBe(4);
  });

  it.each([
    [true, 4, 1],
    [true, 5, 0],
    [false, 4, 0],
  ])('with FTL %s, after an order for velocity %i, the pilot jumps %i times', async (ftl, velocity, uses) => {
    const { a, count } = await jumper([], ftl);
    state[a + Ship.OrderedVelocity] = velocity;
    step([], on.onOrdersWritten);
    state[Fight.Turn]++;
    writeOrder(a);
    on.run(on.onBeforeMovement, 0, 0);
    expect(count('uses', 0, 'short-range-jump')).toBe(uses);
  });
});

describe('Schroedinger’s Hammer', () => {
  const hammer = { type: 'schroedingers-hammer' };
  /** One place is out of everyone's reach, and the other is bow to bow with the enemy. */
  async function dual() {
    const made = await table({
      a: design([beam, hammer], { ftl: true }),
      b: design([beam]),
      fleetA: using(hammer.type),
    });
    writeOrder(made.a);
    checkOrders();
    place(made.a, { x: -50 });
    return made;
  }

  it('adds a quarter to the FTL drive, and needs one', async () => {
    const points = async (systems) =>
      (await planOf({ a: design(systems, { ftl: true }) })).sides[0].ships[0].design.points;
    expect((await points([hammer])) - (await points([]))).toBe(10);
    await expect(scenarioOf({ designs: { a: design([hammer]) } })).rejects.toThrow(/FTL drive/);
  });

  it('flies two different plots, turn after turn', async () => {
    const { a } = await table({
      a: design([hammer], { ftl: true }),
      fleetA: using(hammer.type),
      engagement: { range: 60, velocity: 8 },
    });
    for (const turn of [1, 2]) {
      state[Fight.Turn] = turn;
      step([], on.onTurnStart);
      writeOrder(a);
      checkOrders();
      moveShip(a);
      step([], on.onAfterMovement);
    }
    const first = positionOf(a);
    changePlaces(a);
    expect(positionOf(a)).not.toEqual(first);
    expect([Math.min(first[0], positionOf(a)[0]) > -20, state[a + DUAL]]).toEqual([true, 1]);
  });

  it.each([
    ['always', 4, 1, 4],
    ['always', 5, 1, 0],
    ['never', 4, 0, 0],
  ])('under %s, a second plot to velocity %i leaves %i other place, ordered to %i', async (use, to, places, next) => {
    const { a } = await table({ a: design([hammer], { ftl: true }), fleetA: using(hammer.type, use) });
    giveOrder(a, 0, 0, to);
    state[a + Ship.SecondPlot] = packOrder(a);
    giveOrder(a, 0, 0, 1);
    checkOrders();
    if (places === 1) changePlaces(a);
    expect([state[a + DUAL], state[a + Ship.OrderedVelocity]]).toEqual([places, next]);
  });

  it('fires from the better place, and collapses', async () => {
    const { a, b } = await dual();
    rolling([4, 4, 4], () => fireShip(a));
    expect([damageOf(b), positionOf(a)[0], state[a + DUAL]]).toEqual([3, -5, 0]);
  });

  it('collapses on a launch', async () => {
    const { a } = await dual();
    on.run(onLaunch, a, 0);
    expect(state[a + DUAL]).toBe(0);
  });

  it.each([
    [4, [1, 1], 0],
    [4, [6, 6], 0],
    [4, [1, 2], 1],
    [1, [], 1],
  ])('is fired on in either place: a %i, then %j, leaves %i ship', async (die, dice, fighting) => {
    const { a, b } = await dual();
    rolling([die, 1, 1], () => fireShip(b));
    step(dice, on.onTurnEnd);
    expect(state[a + Ship.Fighting]).toBe(fighting);
  });

  it('is destroyed with its FTL drive', async () => {
    const { a, systems } = await dual();
    loseSystem(systems(a, 'ftl')[0]);
    expect(state[a + Ship.Fighting]).toBe(0);
  });
});
