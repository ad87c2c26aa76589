import { onOrder } from '../../pilots/hooks.js';
import { considerOrders } from '../../pilots/pilot.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { toStarboard, turned } from '../../resolver/geometry.js';
import { onPointDefence, onReaction, listen, Priority } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstShip, nextShip, ready, thrustOf } from '../../resolver/ships.js';
import {
  Expected,
  Fight,
  Ship,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type ContactAt,
} from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { beginAlternative, keepIfBetter } from '../../services/manoeuvres.policy.js';
import {
  driveHitScore,
  expectedFire,
  fireScore,
  harmScore,
  imagineShot,
  likelyTarget,
  measureFirepower,
  risk,
  SHOT,
} from '../../services/stakes.policy.js';
import { defenceDice } from '../point-defence/defence.js';
import type { PilotPolicy } from '../rule.js';
import {
  evadable,
  evadeGuns,
  evadePieces,
  EVASION,
  EVASIONS,
  failsOn,
  HAS_FIRED,
  mayEvade,
  THRUST_COST,
} from './evasive-maneuvers.js';

/** What a pilot will give up in position to keep thrust for evading. */
const RESERVE_SCORE = 20;

/** About what one point defence die kills, in Expected units. */
const KILLS_A_DIE = (3 * Expected.Units) >> 2;

function keepThrust(ship: ShipAt): void {
  const spare = thrustOf(ship) - THRUST_COST;
  if (!mayOrder(EVASION, ship) || spare < 0 || state[ship + Ship.ThrustUsed] <= spare) return;
  beginAlternative(ship);
  considerOrders(ship, spare, Math.min(spare, turnLimit(ship, thrustOf(ship))));
  keepIfBetter(ship, -RESERVE_SCORE);
}

/** What the ship's guns should do to the enemy after a further turn of so many points, and so many evasions. */
function fireAfter(ship: ShipAt, enemy: ShipAt, points: number, evasions: number): number {
  const course = state[ship + Ship.Course];
  state[ship + Ship.Course] = turned(course, points);
  imagineShot(ship, enemy);
  state[ship + Ship.Course] = course;
  contacts[SHOT + Contact.Modifier] = 0 - evasions;
  return expectedFire(ship);
}

/** Turns the way that keeps more guns on the enemy, or else toward it. */
function betterWay(ship: ShipAt, enemy: ShipAt): number {
  const lead = fireAfter(ship, enemy, 1, 0) - fireAfter(ship, enemy, -1, 0);
  const dx = state[enemy + Ship.X] - state[ship + Ship.X];
  const dy = state[enemy + Ship.Y] - state[ship + Ship.Y];
  return (lead !== 0 ? lead : toStarboard(state[ship + Ship.Course], dx, dy)) < 0 ? -1 : 1;
}

/** The way to turn, if evading should save more than it costs; or 0. */
function chooseWay(ship: ShipAt, saved: number): number {
  const enemy = likelyTarget(ship);
  if (enemy === 0) return 0;
  const way = betterWay(ship, enemy);
  const evasions = state[ship + EVASIONS];
  const spoilt =
    state[ship + HAS_FIRED] !== 0 ? 0 : fireAfter(ship, enemy, 0, evasions) - fireAfter(ship, enemy, way, evasions + 1);
  // A ship with thrust to spare misses it less.
  const driveRisk = state[Fight.Moving] === 0 ? 0 : risk(failsOn(ship), driveHitScore(ship) >> 3);
  return chooses(EVASION, ship, harmScore(ship, saved) > fireScore(ship, spoilt) + driveRisk) ? way : 0;
}

function declaredFire(ship: ShipAt, contact: ContactAt): number {
  let sum = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (ready(system) && state[system + System.Contact] === contact)
      sum += tables[volleyAt(system, contact) + Volley.Mean];
  }
  return sum;
}

function answerGuns(ship: ShipAt, end: number): void {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
    const target = contacts[contact + Contact.Target];
    if (contacts[contact + Contact.Groups] === 0 || !mayEvade(target)) continue;
    const full = declaredFire(ship, contact);
    contacts[contact + Contact.Modifier]--;
    const saved = full - declaredFire(ship, contact);
    contacts[contact + Contact.Modifier]++;
    const way = chooseWay(target, saved);
    if (way !== 0) evadeGuns(contact, way);
  }
}

/**
 * Answers the salvos and fighters that are bound for the ship. It should save a missile and a half from each salvo
 * and two fifths of what fighters would do, on the share of them that its point defence is likely to let through.
 */
function answer(ship: ShipAt): void {
  let saved = 0;
  let strength = 0;
  let dice = 0;
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Target] !== ship || !evadable(piece)) continue;
    const harm = state[piece + Piece.Strength] * state[piece + Piece.Harm];
    saved += state[piece + Piece.Kind] === PieceKind.Salvo ? harm >> 2 : ((2 * harm) / 5) | 0;
    strength += state[piece + Piece.Strength];
    dice = Math.max(dice, defenceDice(ship, piece, false));
  }
  if (strength === 0) return;
  const through = Math.max(0, Expected.Units - (((dice * KILLS_A_DIE) / strength) | 0));
  const way = chooseWay(ship, Math.imul(saved, through) >> Expected.Shift);
  if (way !== 0) evadePieces(ship, way);
}

function answerPieces(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (mayEvade(ship)) answer(ship);
}

export const evadingPolicy: PilotPolicy = (build) => {
  measureFirepower(build);
  listen(onOrder, keepThrust);
  listen(onReaction, answerGuns);
  // First, so that the choice is made before any defensive die is rolled.
  listen(onPointDefence, answerPieces, Priority.First);
};
