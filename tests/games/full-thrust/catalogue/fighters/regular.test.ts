/** A regular's strikes, and the novice's follies that it is rid of. */
import { expect, it } from 'vitest';
import { FIGHTER_BAY } from '../../../../../src/games/full-thrust/catalogue/fighters/deck.js';
import { leadOf } from '../../../../../src/games/full-thrust/pilots/expert/outcome.js';
import { FleetNote, Note, notesOf } from '../../../../../src/games/full-thrust/pilots/regular/notes.js';
import { Skill } from '../../../../../src/games/full-thrust/pilots/skill.js';
import { readTable } from '../../../../../src/games/full-thrust/pilots/turn.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece, weaken } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Fight, Inch, Ship, Side, Sides, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { Use } from '../../../../../src/games/full-thrust/resolver/uses.js';
import { design, place } from '../../table.js';
import { step } from '../manoeuvres/helm.js';
import { bay, fly, pds, sky, xOf } from './sky.js';

const armed = (...systems) => design([{ type: 'beam', class: 3 }, ...systems]);

/** The groups are at x = 4, and the enemies at x = 5, 4" apart. */
async function wing(count, enemies, skill = 'regular') {
  const set = await sky([bay('standard', { count })], [], {
    b: enemies,
    fleetA: { skill },
    fleetB: { skill: 'regular' },
  });
  const ships = enemies.map((_, index) => set.ship(`b${index + 1}`));
  ships.forEach((ship, index) => place(ship, { x: 5, y: 4 * index }));
  for (const group of set.ours) fly(group, 4);
  for (const group of set.ours) state[group + Piece.Y] = 0;
  /** The place of each group's target among the enemies, or -1. */
  const targets = () => {
    readTable(Skill.Regular);
    step([], hooks.onTargetAssignment);
    return set.ours.map((group) => ships.indexOf(state[group + Piece.Target]));
  };
  return { ...set, ships, targets };
}

function overrule(use) {
  state[Sides.First + Side.Overruled] = FIGHTER_BAY;
  state[Sides.First + Side.OverruledUse] = use;
}

it.each([
  ['novice', 1, [0]],
  ['regular', 1, [-1]],
  ['regular', 3, [0, 0, 0]],
])('against six PDS, a %s with %i groups declares %j', async (skill, count, targets) => {
  expect((await wing(count, [armed(pds(6))], skill)).targets()).toEqual(targets);
});

it('attacks whatever it costs in the last turn', async () => {
  const { targets } = await wing(1, [armed(pds(6))]);
  state[Fight.Turn] = state[Fight.Turns];
  expect(targets()).toEqual([0]);
});

it.each([
  [6, Use.Always, 0],
  [0, Use.Never, -1],
])('against %i PDS, can be overruled by an expert', async (mounts, use, target) => {
  const { targets } = await wing(1, [mounts === 0 ? armed() : armed(pds(mounts))]);
  overrule(use);
  expect(targets()).toEqual([target]);
});

it.each([
  [[], 4, 0],
  [[{ type: 'adfc' }], 4, -1],
  [[{ type: 'adfc' }], 7, 0],
])('counts the eight PDS of an escort with %j at %i"', async (adfc, y, target) => {
  const { targets, ships } = await wing(1, [armed(), armed(pds(8), ...adfc)]);
  place(ships[1], { y });
  expect(targets()).toEqual([target]);
});

it('spares at most one of four groups for a wreck', async () => {
  const { targets, ships } = await wing(4, [armed(), armed()]);
  state[ships[0] + Ship.Damage] = 38;
  expect(targets().filter((target) => target === 1).length).toBeGreaterThanOrEqual(3);
});

it.each([
  [-20, [-1, -1, -1]],
  [-60, [0, -1, -1]],
])('waits for groups at x = %i only if they will be there next turn', async (x, expected) => {
  const { targets, ours } = await wing(3, [armed(pds(3))]);
  for (const group of ours.slice(1)) fly(group, x);
  expect(targets()).toEqual(expected);
});

it.each([0, 1])('goes for enemy %i if that is the focus', async (focus) => {
  const { a, targets, ships } = await wing(2, [armed(pds(2)), armed(pds(2))]);
  state[notesOf(a) + FleetNote.Focus] = ships[focus];
  expect(targets()).toEqual([focus, focus]);
});

it('flies to where the target is expected, less its stand-off', async () => {
  const { ours, ships } = await wing(1, [armed()]);
  readTable(Skill.Regular);
  state[ships[0] + Note.X] = 20 * Inch.Units;
  state[ships[0] + Note.Y] = 0;
  step([], hooks.onFighterMovement);
  expect(xOf(ours[0])).toBe(18);
});

it('an expert counts a launched group as it does one aboard, and feels its losses', async () => {
  const skilled = { skill: 'regular' };
  const bays = [bay('standard', { count: 2 })];
  const { ours } = await sky([], [], { a: design(bays), b: design(bays), fleetA: skilled, fleetB: skilled });
  fly(ours[0], 0);
  expect(leadOf(Sides.First)).toBe(0);
  weaken(ours[0], 3);
  const halved = leadOf(Sides.First);
  weaken(ours[0], 3);
  expect([halved < 0, leadOf(Sides.First) < halved]).toEqual([true, true]);
});
