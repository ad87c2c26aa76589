/** When a group feints. */
import { listen } from '../../resolver/hooks.js';
import { onDefenceAssigned, Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, state, type PieceAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { onDogfight } from './dogfight.js';
import { breakOff, FEINT } from './feint.js';
import { firstInWing, Group, groups } from './group.js';
import { spareEndurance, turnsLeft, valueOfFire } from './reckoning.policy.js';

/** About how many fighters outlive these expected kills. Near a wipe-out, the luck of the dice leaves some. */
function survivorsOf(group: PieceAt, kills: number): number {
  const fighters = state[group + Piece.Strength] << Expected.Shift;
  const luck = (Expected.Units >> 1) + (fighters >> 3) - (Math.abs(fighters - kills) >> 2);
  return Math.min(fighters, Math.max(0, fighters - kills) + Math.max(0, luck));
}

/** Saved fighters are worth having only if the next strike on this ship can outnumber its flak. */
function strikeGoesOn(group: PieceAt): boolean {
  let spare = 0;
  let pressing = false;
  for (let other = firstInWing(group); other !== 0; other = state[other + Group.NextInSide]) {
    if (state[other + Piece.Target] !== state[group + Piece.Target]) continue;
    spare += (state[other + Piece.Strength] << Expected.Shift) - 2 * state[other + Piece.ExpectedKills];
    if (other !== group && state[other + Piece.Feinting] === 0) pressing = true;
  }
  return pressing && spare > 0;
}

function feintAtShip(piece: PieceAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters || !groups.includes(piece)) return;
  const kills = state[piece + Piece.ExpectedKills];
  const survivors = survivorsOf(piece, kills);
  // A feint cuts a PDS die from 4/5 of a kill to 1/3.
  const saved = survivorsOf(piece, (kills * 27) >> Expected.Shift) - survivors;
  const again = turnsLeft() > 0 && spareEndurance(piece) > 1;
  if (chooses(FEINT, state[piece + Piece.Ship], again && saved > survivors && strikeGoesOn(piece))) breakOff(piece);
}

function feintInDogfight(group: PieceAt, foe: PieceAt): void {
  const saved = valueOfFire(foe, group, false) - valueOfFire(foe, group, true);
  if (chooses(FEINT, state[group + Piece.Ship], saved > valueOfFire(group, foe, false))) breakOff(group);
}

export function feintPolicy(): void {
  listen(onDefenceAssigned, feintAtShip);
  listen(onDogfight, feintInDogfight);
}
