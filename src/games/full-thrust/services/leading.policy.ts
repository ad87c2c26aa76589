/** Leading a target: where a ship will be after so many moves, if it flies straight on. No order is read. */
import { distance, rangeBetween } from '../resolver/geometry.js';
import { Fight, Ship, state, type ShipAt } from '../resolver/state.js';
import { travelX, travelY } from '../resolver/travel.js';

export function leadX(ship: ShipAt, moves: number): number {
  return state[ship + Ship.X] + travelX(ship, Math.imul(state[ship + Ship.Velocity], moves));
}

export function leadY(ship: ShipAt, moves: number): number {
  return state[ship + Ship.Y] + travelY(ship, Math.imul(state[ship + Ship.Velocity], moves));
}

/** The range between two ships after this turn's move. */
export function comingRange(ship: ShipAt, other: ShipAt): number {
  if (state[Fight.Moving] === 0) return rangeBetween(ship, other);
  return distance(leadX(other, 1) - leadX(ship, 1), leadY(other, 1) - leadY(ship, 1));
}
