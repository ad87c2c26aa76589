import { note, tracing } from '../../../../core/trace.js';
import { listen, onAfterFire, onOrdersWritten, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { barred, firstShip, nextShip } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import type { Mechanics } from '../rule.js';

export const ID = 'vapour-shroud';
export const SHROUD = ruleNumber(ID);
/** The screen level that it counts as. */
export const SHROUD_LEVEL = 2;

/** A record in `state`, for a ship that has a gland. */
const enum Shroud {
  Glands,
  /** The turn for which its orders put the shroud out. The enemy may not read it. */
  OrderedTurn,
  /** The screen generators that it is lending the ship. */
  Lent,
  Size,
}

const RECORD = shipField();

export function mayShroud(ship: ShipAt): boolean {
  const shroud = state[ship + RECORD];
  return shroud !== 0 && countWorking(state[shroud + Shroud.Glands]) > 0 && !barred(ship, Bar.Orders | Bar.Screens);
}

/** Writes it in, or strikes it from, this turn's orders of a ship that `mayShroud`. */
export function orderShroud(ship: ShipAt, wanted: boolean): void {
  state[state[ship + RECORD] + Shroud.OrderedTurn] = wanted ? state[Fight.Turn] : 0;
}

function lend(ship: ShipAt, levels: number): void {
  const lent = state[ship + RECORD] + Shroud.Lent;
  state[ship + Ship.ScreenGenerators] += levels - state[lent];
  state[lent] = levels;
}

function putOut(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!mayShroud(ship) || state[state[ship + RECORD] + Shroud.OrderedTurn] !== state[Fight.Turn]) continue;
    lend(ship, SHROUD_LEVEL);
    state[ship + Ship.Barred] |= Bar.Fire | Bar.Launch | Bar.PointDefence;
    countUse(SHROUD, ship);
    if (tracing()) note(`${nameOf(ship)} hides in its vapour shroud, and cannot fire this turn.`);
  }
}

function disperse(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (state[ship + RECORD] !== 0) lend(ship, 0);
}

export const shrouding: Mechanics = {
  install(build) {
    for (const ship of build.ships) {
      const glands = listOf(build, fittedTo(ship, ID));
      if (glands === 0) continue;
      state[ship.at + RECORD] = build.record(Shroud.Size);
      state[state[ship.at + RECORD] + Shroud.Glands] = glands;
    }
    listen(onOrdersWritten, putOut, Priority.First);
    listen(onAfterFire, disperse, Priority.Last);
  },
};
