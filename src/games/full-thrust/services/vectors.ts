/** Whole-number sums on distances and directions. */
import { ahead, Clock, distance, turned } from '../resolver/geometry.js';
import { Piece } from '../resolver/pieces.js';
import { Ship, state, type PieceAt, type ShipAt } from '../resolver/state.js';

export function rangeTo(ship: ShipAt, x: number, y: number): number {
  return distance(state[ship + Ship.X] - x, state[ship + Ship.Y] - y);
}

export function gapTo(piece: PieceAt, x: number, y: number): number {
  return distance(state[piece + Piece.X] - x, state[piece + Piece.Y] - y);
}

/** `value` x `times` / `over`, toward zero and with no fraction on the way. Only `value` may be negative. */
export function inRatio(value: number, times: number, over: number): number {
  const product = Math.imul(Math.abs(value), times);
  const size = ((product - (product % over)) / over) | 0;
  return value < 0 ? (0 - size) | 0 : size;
}

/** The clock point that lies nearest to this direction. Ties go to the first, clockwise from `from`. */
export function courseToward(from: number, dx: number, dy: number): number {
  let best = from;
  for (let points = 1; points < Clock.Points; points++) {
    if (ahead(turned(from, points), dx, dy) > ahead(best, dx, dy)) best = turned(from, points);
  }
  return best;
}
