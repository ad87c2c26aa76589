/** The ordnance steps of a turn, one at a time. A test moves ships and scores point defence by hand. */
import { settleAll } from '../../../../../src/games/full-thrust/resolver/damage.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { firstPiece, Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Fight, Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { rolling } from '../../table.js';

const steps = (...lists) => lists.forEach((list) => hooks.run(list, 0, 0));

export function flying() {
  const pieces = [];
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] !== 0) pieces.unshift(piece);
  }
  return pieces;
}

export const placeOf = (piece) => [state[piece + Piece.X] / Inch.Units, state[piece + Piece.Y] / Inch.Units];

/** Returns the pieces on the table. */
export function launch() {
  rolling([], () => steps(hooks.onTurnStart, hooks.onOrdersWritten, hooks.onOrdnanceLaunch));
  return flying();
}

/** Ends the turn too. */
export function strike(dice = []) {
  const lines = rolling(dice, () => {
    steps(hooks.onTargetAssignment, hooks.onOrdnanceAttack);
    settleAll();
  });
  state[Fight.Turn]++;
  return lines;
}
