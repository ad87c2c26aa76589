import { describe, expect, it } from 'vitest';
import { Group, Stage } from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import { loseSystem } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { giveOrder } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Bar, Fight, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { place } from '../../table.js';
import { bay, enduranceOf, ordersAndMoves, sky, strengthOf, xOf } from './sky.js';

const isFlying = (group) => state[group + Piece.Flying] === 1;

function nextTurn(dice) {
  state[Fight.Turn]++;
  return ordersAndMoves(dice);
}

describe('launch', () => {
  it.each([
    ['standard', 0],
    ['fast', 12],
  ])('holds the carrier’s course, and %s groups move at once', async (type, x) => {
    const { a, ours } = await sky([bay(type, { count: 2 })], [], { engagement: { range: 48 } });
    giveOrder(a, 0, 1, 2);
    ordersAndMoves();
    expect([state[a + Ship.ThrustUsed], ...ours.map(xOf)]).toEqual([0, x, x]);
  });

  it.each([
    ['barred', (ship) => (state[ship + Ship.Barred] = Bar.Launch)],
    ['about to leave the table', (ship) => place(ship, { x: 30, velocity: 8 })],
  ])('waits while the carrier is %s', async (_, hinder) => {
    const { a, ours } = await sky([bay('standard')]);
    hinder(a);
    giveOrder(a, 1, 1, 6);
    ordersAndMoves();
    expect(isFlying(ours[0])).toBe(false);
  });

  it('loses a group with its bay, but not one that has flown', async () => {
    const { a, b, ours, theirs, systems } = await sky([bay('standard')], [bay('standard')]);
    loseSystem(systems(a, 'fighter-bay')[0]);
    ordersAndMoves();
    loseSystem(systems(b, 'fighter-bay')[0]);
    expect([strengthOf(ours[0]), strengthOf(theirs[0])]).toEqual([0, 6]);
    state[theirs[0] + Group.Endurance] = 0;
    expect(nextTurn()).not.toContain('lands');
  });
});

describe('recovery', () => {
  it.each([
    [1, [false, false]],
    [2, [false, true]],
    [5, [false, true]],
    [6, [true, true]],
  ])('rearms on a %i', async (die, flights) => {
    const { a, ours } = await sky([bay('long-range')]);
    ordersAndMoves();
    state[ours[0] + Group.Endurance] = 0;
    giveOrder(a, 0, 1, 2);
    nextTurn([die]);
    expect([state[a + Ship.ThrustUsed], enduranceOf(ours[0])]).toEqual([0, 9]);
    expect([1, 2].map(() => (nextTurn(), isFlying(ours[0])))).toEqual(flights);
  });

  it('takes in half of the bays’ groups in a turn', async () => {
    const { ours } = await sky([bay('standard', { count: 4 })]);
    ordersAndMoves();
    for (const group of ours) state[group + Group.Endurance] = 0;
    nextTurn([3, 3]);
    expect(ours.filter(isFlying)).toHaveLength(2);
  });

  it.each([
    [1, [3], Stage.Aboard],
    [0, [], Stage.Out],
  ])('climbs from a planet for a turn, and lands there with %i endurance', async (endurance, dice, stage) => {
    const setup = { carrier: { thrust: 0 }, engagement: { terrain: ['planet'] } };
    const { ours } = await sky([{ type: 'planet-based-fighters' }], [], setup);
    ordersAndMoves();
    expect(isFlying(ours[0])).toBe(false);
    nextTurn();
    expect(isFlying(ours[0])).toBe(true);
    state[ours[0] + Group.Endurance] = endurance;
    nextTurn(dice);
    expect(state[ours[0] + Group.Stage]).toBe(stage);
  });
});
