/** What a hit by a large missile is worth to a regular. */
import { integers } from '../../../../core/memory.js';
import { Piece } from '../../resolver/pieces.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { Ship, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { inRatio } from '../../services/vectors.js';
import { defenceDice, INBOUND } from './aiming.policy.js';
import { boxesTaken, worthOfBoxes } from './aiming.regular.policy.js';
import { Missile } from './missile-flight.js';
import { promiseOf } from './missile-track.policy.js';

/** A record in `known`, by ship: the last worth that was worked out, and for what. */
const enum Known {
  Model,
  Inbound,
  Worth,
  Size,
}

const known = integers(4096 * Known.Size);

function knownOf(ship: ShipAt): number {
  return Math.imul(state[ship + Ship.Number], Known.Size);
}

/** What one more missile is worth against a ship, with this much on its way. Six dice of point defence stop one. */
export function worthOfHit(missile: PieceAt, target: ShipAt, inbound: number): number {
  const promise = promiseOf(state[missile + Missile.Model], target);
  const stopped = inRatio(promise, defenceDice(target), 6);
  const before = Math.max(0, inbound - stopped);
  return worthOfBoxes(
    state[missile + Piece.Ship],
    target,
    boxesTaken(target, before + promise) - boxesTaken(target, before),
  );
}

/** Call before a round of choices. No ship is hurt during one. */
export function forgetWorths(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) known[knownOf(ship) + Known.Model] = 0;
}

/** The same with what is now on its way. Each missile's choice changes that for one ship only, so the rest are known. */
export function worthOfNext(missile: PieceAt, target: ShipAt): number {
  const at = knownOf(target);
  const model = state[missile + Missile.Model];
  const inbound = state[target + INBOUND];
  if (known[at + Known.Model] !== model || known[at + Known.Inbound] !== inbound) {
    known[at + Known.Model] = model;
    known[at + Known.Inbound] = inbound;
    known[at + Known.Worth] = worthOfHit(missile, target, inbound);
  }
  return known[at + Known.Worth];
}
