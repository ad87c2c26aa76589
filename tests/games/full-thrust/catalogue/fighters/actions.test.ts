/** The actions that any pilot may call refuse what the rules forbid. */
import { expect, it } from 'vitest';
import { launchGroup, recover, sendHome } from '../../../../../src/games/full-thrust/catalogue/fighters/deck.js';
import { attackGroup } from '../../../../../src/games/full-thrust/catalogue/fighters/dogfight.js';
import { breakOff } from '../../../../../src/games/full-thrust/catalogue/fighters/feint.js';
import { flyTo, onMainMove } from '../../../../../src/games/full-thrust/catalogue/fighters/flight.js';
import { declareStarburst } from '../../../../../src/games/full-thrust/catalogue/fighters/starburst.js';
import { attackShip } from '../../../../../src/games/full-thrust/catalogue/fighters/strike.js';
import { listen, Priority } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Inch } from '../../../../../src/games/full-thrust/resolver/state.js';
import { bay, fly, ordersAndMoves, sky, xOf } from './sky.js';

it('launches a group once, and recovers it only to a friend once it is homing', async () => {
  const { a, b, ours } = await sky([bay('standard')], [{ type: 'fighter-bay' }]);
  const [group] = ours;
  ordersAndMoves();
  expect([launchGroup(group), recover(group, a)]).toEqual([false, false]);
  sendHome(group);
  expect([recover(group, b), recover(group, a)]).toEqual([false, true]);
});

it('makes one main move of up to 24", and only when asked', async () => {
  const { b, ours } = await sky([bay('standard')]);
  const flee = (group) => flyTo(group, -99 * Inch.Units, 0, 99 * Inch.Units, b);
  listen(onMainMove, flee, Priority.First);
  ordersAndMoves();
  flee(ours[0]);
  expect(xOf(ours[0])).toBe(-29);
});

it.each([
  ['standard', 18, 2, true, true],
  ['standard', 19, 2, false, false],
  ['standard', 7, 1, false, false],
  ['interceptor', 6, 1, false, true],
])('a %s group %i" off with %i CEF may attack a ship: %s; a group: %s', async (type, gap, endurance, ship, group) => {
  const { a, b, ours, theirs } = await sky([bay(type)], [bay('standard')]);
  fly(ours[0], 5 - gap, { endurance });
  fly(theirs[0], 5);
  expect([attackShip(ours[0], a), attackShip(ours[0], b)]).toEqual([false, ship]);
  // Its fleet lists neither option.
  expect([breakOff(ours[0]), declareStarburst(ours[0])]).toEqual([false, false]);
  expect([attackGroup(ours[0], theirs[0]), attackGroup(ours[0], theirs[0])]).toEqual([group, false]);
});
