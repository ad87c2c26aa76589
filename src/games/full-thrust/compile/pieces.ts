import { mark } from '../../../core/trace.js';
import { onMap, listen } from '../resolver/hooks.js';
import { nameOf, names } from '../resolver/narration.js';
import { Piece, type PieceKind } from '../resolver/pieces.js';
import { Fight, Inch, state, type PieceAt } from '../resolver/state.js';
import type { Build, BuiltShip } from './build.js';

export interface PieceSpec {
  kind: PieceKind;
  /** For replays, after its ship's name: "salvo 1". */
  name: string;
  /** The map's word for it. */
  symbol: string;
  /** Of the whole record. The rule's own fields follow Piece.Size. */
  size: number;
  fullStrength: number;
}

/** Lays out a piece, off the table and with no strength, and lists it for every rule that deals with pieces. */
export function addPiece(
  build: Build,
  ship: BuiltShip,
  { kind, name, symbol, size, fullStrength }: PieceSpec,
): PieceAt {
  const piece = build.record(size);
  state[piece + Piece.Kind] = kind;
  state[piece + Piece.Ship] = ship.at;
  state[piece + Piece.Next] = state[Fight.FirstPiece];
  state[Fight.FirstPiece] = piece;
  names.set(piece, `${nameOf(ship.at)}'s ${name}`);
  listen(onMap, () => {
    if (state[piece + Piece.Flying] === 0) return;
    const [x, y, fromX, fromY] = [Piece.X, Piece.Y, Piece.FromX, Piece.FromY].map(
      (field) => state[piece + field] / Inch.Units,
    );
    const heading = (Math.atan2(x - fromX, y - fromY) * 180) / Math.PI;
    mark({
      name: nameOf(piece),
      side: ship.side,
      kind: symbol,
      x,
      y,
      heading,
      strength: state[piece + Piece.Strength] / fullStrength,
      owner: nameOf(ship.at),
    });
  });
  return piece;
}
