/** Which attacker each point defence mount fires at. */
import { integers } from '../../../../core/memory.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { listen } from '../../resolver/hooks.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip } from '../../resolver/ships.js';
import { Bar, Expected, Ship, state, tables, type PieceAt, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { imagineShot, SHOT } from '../../services/stakes.policy.js';
import { Arc } from '../../weapons/arcs.js';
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
const NEVER_WORTH_IT = 1 << 29;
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

/** The expected damage of the gun's best shot at a ship, from where the ships now stand. */
function bestShot(ship: ShipAt, gun: SystemAt): number {
  if (state[ship + Ship.Firecons] === 0 || barred(ship, Bar.Fire)) return 0;
  let best = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    imagineShot(ship, enemy);
    if (contacts[SHOT + Contact.Arc] !== Arc.A) best = Math.max(best, tables[volleyAt(gun, SHOT) + Volley.Mean]);
  }
  return best;
}

/** The harm that a mount must save to be worth firing. */
function priceOf(ship: ShipAt, defender: number): number {
  const role = state[defender + Defender.Role];
  if (role === Role.Pulser) return priceOfPulser(ship, defender);
  return role === Role.Scattergun ? WORTH_A_SCATTERGUN : 0;
}

function priceOfPulser(ship: ShipAt, defender: number): number {
  const use = useOf(state[defender + Defender.RuleNumber], ship);
  // The shot counts for half: ordnance strikes first, so the gun may not live to fire, and much gunfire is overkill.
  if (use === Use.WhenItPays) return bestShot(ship, state[defender + Defender.System]) >> 1;
  return use === Use.Always ? 0 : NEVER_WORTH_IT;
}

/** Each mount in turn takes the attacker at which it saves most. */
function assignShip(ship: ShipAt, count: number): void {
  let listed = 0;
  for (let index = 0; index < count; index++) if (inReach(ship, attackers[index])) near[listed++] = attackers[index];
  if (listed === 0) return;
  for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next]) {
    if (!available(ship, defender)) continue;
    let best = 0;
    let bestSaved = priceOf(ship, defender);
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
