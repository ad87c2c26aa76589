import type { Build } from '../../compile/build.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ID, setMode, type Mode } from './programmable-pds.js';

/** A mode gains a third of a kill on its speciality and loses two fifths on the other, so it needs this share. */
const WORTH_SPECIALISING = 0.55;

/** What a player would set, having seen the enemy's list. Each launcher or group counts once. */
function bestMode(ship: ShipAt): Mode {
  const kinds: number[] = [];
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[state[piece + Piece.Ship] + Ship.Side] !== state[ship + Ship.Side]) kinds.push(state[piece + Piece.Kind]);
  }
  const share = (kind: PieceKind): number => kinds.filter((other) => other === kind).length / kinds.length;
  return share(PieceKind.Salvo) > WORTH_SPECIALISING
    ? 'missile'
    : share(PieceKind.Fighters) > WORTH_SPECIALISING
      ? 'fighter'
      : 'standard';
}

export function programmingPolicy(build: Build): void {
  for (const { at, ship, plan } of build.systemsOf(ID))
    if (plan.data?.mode === 'chosen') setMode(at, bestMode(ship.at));
}
