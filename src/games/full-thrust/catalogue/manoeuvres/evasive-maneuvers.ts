import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { checkSystem } from '../../resolver/damage.js';
import { turned } from '../../resolver/geometry.js';
import { onActivation, onSighting, onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { mayUse } from '../../resolver/orders.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, type ShipAt, type PieceAt, type ContactAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { currentLevel } from '../../services/current-level.js';
import { markers } from '../blasts/markers.js';
import { groups } from '../fighters/group.js';
import type { Mechanics } from '../rule.js';

export const EVASION = ruleNumber('evasive-maneuvers');
export const THRUST_COST = 2;
/** These three are for this turn. */
export const EVASIONS = shipField();
export const HAS_FIRED = shipField();
const AGAINST_PIECES = shipField();

function startTurn(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + EVASIONS] = state[ship + HAS_FIRED] = state[ship + AGAINST_PIECES] = 0;
    state[ship + Ship.ThrustUsed] = 0;
  }
}

export function mayEvade(ship: ShipAt): boolean {
  if (!mayUse(EVASION, ship) || barred(ship, Bar.Orders)) return false;
  const thrust = thrustOf(ship);
  const used = state[ship + Ship.ThrustUsed];
  return thrust - used >= THRUST_COST || (thrust === 1 && used === 0);
}

export function failsOn(ship: ShipAt): number {
  // A natural 1 never fails.
  return Math.max(2, currentLevel(ship) - state[ship + EVASIONS] - (thrustOf(ship) === 1 ? 1 : 0));
}

function evade(ship: ShipAt, way: number): void {
  const level = failsOn(ship);
  countUse(EVASION, ship);
  state[ship + EVASIONS]++;
  state[ship + Ship.ThrustUsed] += THRUST_COST;
  if (state[Fight.Moving] !== 0) state[ship + Ship.Course] = turned(state[ship + Ship.Course], way);
  if (tracing()) note(`${nameOf(ship)} evades, one point to ${way > 0 ? 'starboard' : 'port'}: the attack is at -1.`);
  checkSystem(state[ship + Ship.Drive], level);
}

/** The contact's target, which `mayEvade`, answers the guns declared at it. `way` is 1 for starboard, or -1. */
export function evadeGuns(contact: ContactAt, way: number): void {
  contacts[contact + Contact.Modifier]--;
  evade(contacts[contact + Contact.Target], way);
}

/** The same for all the salvos and fighters that attack the ship this turn. */
export function evadePieces(ship: ShipAt, way: number): void {
  state[ship + AGAINST_PIECES] = 1;
  evade(ship, way);
}

/** Salvos and fighter groups. A burst or a Torpedo/M fighter may be of their kind, but makes no roll to spoil. */
export function evadable(piece: PieceAt): boolean {
  const kind = state[piece + Piece.Kind];
  return kind === PieceKind.Salvo ? !markers.includes(piece) : kind === PieceKind.Fighters && groups.includes(piece);
}

function spoilAttack(piece: PieceAt, ship: ShipAt): void {
  if (state[ship + AGAINST_PIECES] === 0 || !evadable(piece)) return;
  if (state[piece + Piece.Kind] === PieceKind.Fighters) state[piece + Piece.Modifier]--;
  else {
    const missed = d6() >> 1;
    state[piece + Piece.LockOn] -= missed;
    if (tracing()) note(`${nameOf(ship)} shakes off ${plural(missed, 'missile')}.`);
  }
}

export const evading: Mechanics = {
  modifiesRolls: true,
  install() {
    listen(onTurnStart, startTurn);
    listen(onActivation, (ship) => void (state[ship + HAS_FIRED] = 1));
    listen(onSighting, (ship, contact) => void (contacts[contact + Contact.Modifier] -= state[ship + EVASIONS]));
    listen(onPieceAttack, spoilAttack);
  },
};
