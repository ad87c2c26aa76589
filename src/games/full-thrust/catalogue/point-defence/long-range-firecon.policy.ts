/** Which larger weapons fire at fighters and missiles in place of ships. */
import { Contacts, sightTarget, volleyAt } from '../../resolver/contacts.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import { Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { likelyTarget } from '../../services/stakes.policy.js';
import { onDefenceOrders } from './defence.js';
import { harmSaved } from './defence.policy.js';
import {
  able,
  aimBattery,
  BATTERIES,
  Battery,
  diceAgainst,
  fireconsFor,
  LONG_RANGE,
  SHARED,
  spendBattery,
  takeFirecons,
} from './long-range-firecon.js';
import { Gun } from './tables.js';

/** Each die adds about a sixteenth to the chance that a ship's roll destroys a Torpedo/M. */
const TORPEDO_DIE_SHIFT = 4;

/** Leaves the likeliest target in the spare contact, and returns whether the ship could fire at it. */
function sightLikely(ship: ShipAt): boolean {
  const enemy = likelyTarget(ship);
  return enemy !== 0 && sightTarget(ship, enemy, Contacts.Spare);
}

/** Whether the battery can have its firecons, and its fire is worth more here than at the sighted ship. */
function worthUsing(ship: ShipAt, battery: number, saved: number, sighted: boolean): boolean {
  const needed = fireconsFor(ship, battery);
  if (needed > freeFirecons(ship)) return false;
  const givenUp = sighted ? tables[volleyAt(tables[battery + Battery.System], Contacts.Spare) + Volley.Mean] : 0;
  const blinds = sighted && needed > 0 && needed === freeFirecons(ship);
  return chooses(LONG_RANGE, ship, saved > givenUp && !blinds);
}

function aim(ship: ShipAt): void {
  const sighted = sightLikely(ship);
  for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next]) {
    if (!ready(tables[battery + Battery.System])) continue;
    let best = 0;
    let bestSaved = 0;
    for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
      const dice = state[piece + Piece.Kind] === PieceKind.Other ? 0 : diceAgainst(ship, battery, piece);
      const saved = dice === 0 ? 0 : dice * harmSaved(Gun.Beam, piece);
      if (saved > bestSaved) {
        best = piece;
        bestSaved = saved;
      }
    }
    if (best !== 0 && worthUsing(ship, battery, bestSaved, sighted)) aimBattery(ship, battery, best);
  }
}

function aimAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (able(ship)) aim(ship);
}

function walkDice(ship: ShipAt, torpedo: PieceAt, spending: boolean): number {
  if (!able(ship)) return 0;
  const inUse = state[ship + Ship.FireconsInUse];
  const shared = state[ship + SHARED];
  const sighted = sightLikely(ship);
  let total = 0;
  for (let battery = state[ship + BATTERIES]; battery !== 0; battery = tables[battery + Battery.Next]) {
    const dice = ready(tables[battery + Battery.System]) ? diceAgainst(ship, battery, torpedo) : 0;
    const saved = (dice * state[torpedo + Piece.Harm]) >> TORPEDO_DIE_SHIFT;
    if (dice === 0 || !worthUsing(ship, battery, saved, sighted)) continue;
    total += dice;
    if (spending) spendBattery(ship, battery);
    else takeFirecons(ship, battery);
  }
  if (spending) return total;
  state[ship + Ship.FireconsInUse] = inUse;
  state[ship + SHARED] = shared;
  return total;
}

/** The dice that the ship's larger weapons would add to its roll against a Torpedo/M. */
export function longRangeDice(ship: ShipAt, torpedo: PieceAt): number {
  return walkDice(ship, torpedo, false);
}

/** The same, marking them and their firecons as used. */
export function takeLongRangeDice(ship: ShipAt, torpedo: PieceAt): number {
  return walkDice(ship, torpedo, true);
}

/** Larger weapons are aimed at what the ordinary mounts should leave. */
export function longRangePolicy(): void {
  listen(onDefenceOrders, aimAll, Priority.Late);
}
