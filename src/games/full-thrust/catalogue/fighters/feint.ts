/** Breaking off once the enemy's fire has been assigned. */
import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { Piece } from '../../resolver/pieces.js';
import { state, type PieceAt } from '../../resolver/state.js';
import { countUse, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { Group } from './group.js';

export const FEINT = ruleNumber('feint');

/** Feints, in `onDefenceAssigned` or `onDogfight`. Returns whether the rules allow it: it takes endurance. */
export function breakOff(group: PieceAt): boolean {
  const ship = state[group + Piece.Ship];
  if (useOf(FEINT, ship) === Use.Never || state[group + Group.Endurance] === 0 || state[group + Piece.Feinting] !== 0)
    return false;
  state[group + Piece.Feinting] = 1;
  countUse(FEINT, ship);
  if (tracing()) note(`${nameOf(group)} feints, and breaks off.`);
  return true;
}
