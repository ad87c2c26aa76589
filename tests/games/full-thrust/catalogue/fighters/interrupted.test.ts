/** Attacks and landings that something gets in the way of. */
import { expect, it } from 'vitest';
import { freeBay } from '../../../../../src/games/full-thrust/catalogue/fighters/deck.js';
import { Group, Stage } from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { damageOf, place } from '../../table.js';
import { order, step, using } from '../manoeuvres/helm.js';
import { bay, combat, enduranceOf, fly, ordersAndMoves, sky } from './sky.js';

it.each([
  [2, [4], 1],
  [1, [], 0],
])('a group that dodges a wake with %i CEF rolls %j at the ship', async (endurance, dice, damage) => {
  const { b, ours } = await sky([bay('standard')], [], { fleetB: using('grav-backfire') });
  place(b, { velocity: 10 });
  order('grav-backfire', b);
  step([1, 1], hooks.onBeforeMovement);
  fly(ours[0], 0, { endurance, strength: 1 });
  state[ours[0] + Piece.FromX] = 0;
  state[ours[0] + Piece.FromY] = 5 * Inch.Units;
  combat(dice);
  expect([enduranceOf(ours[0]), damageOf(b)]).toEqual([0, damage]);
});

it('a landing group that stays in its dogfight gives up its bay', async () => {
  const { a, ours, theirs } = await sky([bay('standard')], [bay('interceptor')]);
  const [group, foe] = [ours[0], theirs[0]];
  fly(group, 0, { endurance: 0 });
  fly(foe, 1);
  state[group + Group.Foe] = foe;
  state[foe + Group.Foe] = group;
  const stay = () => void (state[group + Group.Leaving] = 0);
  hooks.listen(hooks.onFighterMovement, stay, hooks.Priority.Early);
  expect(ordersAndMoves()).toContain('cannot land');
  expect([state[group + Group.Stage], freeBay(a, group) !== 0]).toEqual([Stage.Homing, true]);
});
