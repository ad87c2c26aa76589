/** Which attacker each point defence mount fires at. */
import { integers } from '../../../../core/memory.js';
import { listen } from '../../resolver/hooks.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { Expected, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import {
  assign,
  attackers,
  available,
  Defender,
  FIRST_DEFENDER,
  gunOf,
  inReach,
  mayDefend,
  mayFireAt,
  onDefenceOrders,
  Role,
} from './defence.js';
import { expectedKills } from './dice.js';
import type { Gun } from './tables.js';

/** A fighter left alive attacks again, so killing it saves about this many attacks. */
const ATTACKS_SAVED = 3;
/** A scattergun is gone once fired, so it waits for a target worth this much. */
const WORTH_A_SCATTERGUN = 3 << Expected.Shift;
const near = integers(attackers.length);

/** The damage that one more die at this piece should save, in Expected units. Each kill expected already makes it less. */
export function harmSaved(gun: Gun, piece: PieceAt): number {
  const strength = state[piece + Piece.Strength] << Expected.Shift;
  const standing = strength - (state[piece + Piece.Kills] << Expected.Shift);
  if (standing <= 0) return 0;
  const left = Math.max(1, standing + (strength >> 2) - state[piece + Piece.ExpectedKills]);
  const harm =
    Math.max(1, Math.min(state[piece + Piece.Harm], 1 << 12)) *
    (state[piece + Piece.Kind] === PieceKind.Fighters ? ATTACKS_SAVED : 1);
  const saved = Math.imul(Math.min(expectedKills(gun, piece), standing), harm) >> Expected.Shift;
  if (saved === 0) return 0;
  const scaled = Math.imul(saved, left);
  const whole = strength + (strength >> 2);
  return 1 + (scaled - (scaled % whole)) / whole;
}

/** Each mount in turn takes the attacker at which it saves most. */
function assignShip(ship: ShipAt, count: number): void {
  let listed = 0;
  for (let index = 0; index < count; index++) if (inReach(ship, attackers[index])) near[listed++] = attackers[index];
  if (listed === 0) return;
  for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next]) {
    if (!available(ship, defender)) continue;
    let best = 0;
    let bestSaved = state[defender + Defender.Role] === Role.Scattergun ? WORTH_A_SCATTERGUN : 0;
    for (let index = 0; index < listed; index++) {
      const piece = near[index];
      if (!mayFireAt(ship, defender, piece)) continue;
      const saved = harmSaved(gunOf(defender, piece), piece);
      if (saved > bestSaved) {
        best = piece;
        bestSaved = saved;
      }
    }
    if (best !== 0) assign(ship, defender, best);
  }
}

function assignAll(count: number): void {
  for (let ship = firstShip(); ship !== 0 && count !== 0; ship = nextShip(ship))
    if (mayDefend(ship)) assignShip(ship, count);
}

export function defencePolicy(): void {
  listen(onDefenceOrders, assignAll);
}
