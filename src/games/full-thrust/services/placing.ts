import { mark, tracing } from '../../../core/trace.js';
import { nameOf } from '../resolver/narration.js';
import { Piece } from '../resolver/pieces.js';
import { Fight, Inch, Ship, Side, state, type PieceAt } from '../resolver/state.js';

/** Puts a one-turn marker on the table. It is gone before the turn's map is drawn, so it is marked on the map now. */
export function putMarker(piece: PieceAt, symbol: string, strength: number, x: number, y: number): void {
  const ship = state[piece + Piece.Ship];
  state[piece + Piece.Flying] = 1;
  state[piece + Piece.Strength] = strength;
  state[piece + Piece.FromX] = state[ship + Ship.X];
  state[piece + Piece.FromY] = state[ship + Ship.Y];
  state[piece + Piece.X] = x;
  state[piece + Piece.Y] = y;
  if (!tracing()) return;
  mark({
    name: nameOf(piece),
    side: state[state[ship + Ship.Side] + Side.Index],
    kind: symbol,
    x: x / Inch.Units,
    y: y / Inch.Units,
    heading: (Math.atan2(x - state[ship + Ship.X], y - state[ship + Ship.Y]) * 180) / Math.PI,
    strength: 1,
    owner: nameOf(ship),
    launched: state[Fight.Turn],
  });
}
