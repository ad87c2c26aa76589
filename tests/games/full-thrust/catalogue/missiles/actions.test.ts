/** The actions that any pilot may call refuse what the rules forbid. */
import { expect, it } from 'vitest';
import * as flight from '../../../../../src/games/full-thrust/catalogue/missiles/missile-flight.js';
import {
  Launcher,
  launchers,
  launchSalvo,
  salvosIn,
} from '../../../../../src/games/full-thrust/catalogue/missiles/salvo-launch.js';
import { Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, place, table } from '../../table.js';
import { placeOf } from './steps.js';

it('launches one salvo a turn, within 24" and the launcher’s arcs', async () => {
  const { b } = await table({ a: design([{ type: 'salvo-launcher' }, { type: 'magazine', salvos: 3 }]) });
  const feed = state[launchers[0] + Launcher.Feeds];
  // The ship is at x = -5, facing +x.
  const launched = [20, -10, 19, 10].map((x) => launchSalvo(launchers[0], feed, x * Inch.Units, 0, b));
  expect([launched, placeOf(launchers[0]), salvosIn(feed)]).toEqual([[false, false, true, false], [19, 0], 2]);
});

it('launches a missile once, steers it up to 2 points and 18", and attacks only an enemy within 6"', async () => {
  const { a, b } = await table({ a: design([{ type: 'missile' }]) });
  const [missile] = flight.allMissiles;
  expect([flight.launchMissile(missile, b), flight.launchMissile(missile, b)]).toEqual([true, false]);
  const steer = (points, inches) => flight.steerMissile(missile, points, inches);
  expect([steer(3, 10), steer(0, 19), steer(0, -1), steer(-2, 18)]).toEqual([false, false, false, true]);
  const attack = (ship) => flight.attackWith(missile, ship);
  expect([attack(a), attack(b), flight.reactAgainst(missile, b)]).toEqual([false, false, false]);
  place(b, { x: 1 });
  expect([attack(b), attack(b)]).toEqual([true, false]);
});
