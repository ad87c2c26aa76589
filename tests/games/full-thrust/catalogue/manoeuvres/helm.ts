/** Giving a ship a manoeuvre by hand, and running the steps of a turn. */
import { Group, groups } from '../../../../../src/games/full-thrust/catalogue/fighters/group.js';
import { run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { giveOrder } from '../../../../../src/games/full-thrust/resolver/movement.js';
import { addPiece } from '../../../../../src/games/full-thrust/compile/pieces.js';
import { Piece, PieceKind } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { ruleNumber } from '../../../../../src/games/full-thrust/resolver/uses.js';
import { rolling } from '../../table.js';

export const using = (id, policy = 'always') => ({ 'house-rules': { [id]: policy } });

export function order(id, ship, first = 0, second = 0, velocity = state[ship + Ship.Velocity]) {
  giveOrder(ship, first, second, velocity);
  state[ship + Ship.Manoeuvre] = ruleNumber(id);
}

export const step = (dice, ...hooks) => rolling(dice, () => hooks.forEach((listeners) => run(listeners, 0, 0)));

/** A piece of the last ship's, which has moved between these points, in inches. */
export function pieceOn(build, kind, strength, to = [0, 0], from = to) {
  const piece = addPiece(build, build.ships.at(-1), {
    kind,
    name: 'piece',
    symbol: '',
    size: Group.Size,
    fullStrength: 6,
  });
  if (kind === PieceKind.Fighters) groups.push(piece);
  state[piece + Piece.Flying] = 1;
  state[piece + Piece.Strength] = strength;
  state.set(
    [...to, ...from].map((inches) => inches * Inch.Units),
    piece + Piece.X,
  );
  return piece;
}
