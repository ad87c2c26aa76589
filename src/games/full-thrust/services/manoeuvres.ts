/** Carrying out the manoeuvre that an order names. */
import { listen, onOrdersWritten, Priority, type Hook } from '../resolver/hooks.js';
import { holdCourse } from '../resolver/movement.js';
import { permits } from '../resolver/orders.js';
import { firstShip, nextShip } from '../resolver/ships.js';
import { Bar, Ship, state, type ShipAt } from '../resolver/state.js';
import { countUse } from '../resolver/uses.js';

export function manoeuvring(ship: ShipAt): boolean {
  return state[ship + Ship.Manoeuvre] !== 0;
}

/** Holds course and speed for the whole turn: any manoeuvre is off, and the ship cannot evade. */
export function flySteady(ship: ShipAt): void {
  holdCourse(ship);
  state[ship + Ship.Barred] |= Bar.Orders;
}

/** Brings a manoeuvre into play: the orders that it permits, and what a ship that has one does at a step of the turn. */
export function addManoeuvre(
  rule: number,
  permitted: (ship: ShipAt) => boolean,
  act: (ship: ShipAt) => void,
  step: Hook = onOrdersWritten,
  priority = Priority.Usual,
): void {
  permits[rule] = permitted;
  const carryOut = (): void => {
    for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
      if (state[ship + Ship.Manoeuvre] !== rule) continue;
      countUse(rule, ship);
      act(ship);
    }
  };
  listen(step, carryOut, priority);
}

export function exchange(a: number, b: number): void {
  const value = state[a];
  state[a] = state[b];
  state[b] = value;
}
