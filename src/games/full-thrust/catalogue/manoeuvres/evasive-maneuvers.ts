import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { checkSystem } from '../../resolver/damage.js';
import { toStarboard, turned } from '../../resolver/geometry.js';
import {
  onActivation,
  onPointDefence,
  onReaction,
  onSighting,
  onTurnStart,
  listen,
  Priority,
} from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { firstPiece, onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, ready, thrustOf } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Ship,
  shipField,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type PieceAt,
  type ContactAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { considerOrders, nearestEnemy } from '../../pilots/pilot.js';
import { markers } from '../blasts/markers.js';
import { groups } from '../fighters/group.js';
import { defenceDice } from '../point-defence/defence.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { currentLevel } from '../../services/current-level.js';
import { mayOrder } from '../../resolver/orders.js';
import { beginAlternative, keepIfBetter } from '../../services/manoeuvres.policy.js';
import {
  driveHitScore,
  expectedFire,
  fireScore,
  harmScore,
  imagineShot,
  measureFirepower,
  risk,
  SHOT,
} from '../../services/stakes.policy.js';

const EVASION = ruleNumber('evasive-maneuvers');
const THRUST_COST = 2;
/** These three are for this turn. */
const EVASIONS = shipField();
const HAS_FIRED = shipField();
const AGAINST_PIECES = shipField();
/** What a pilot will give up in position to keep thrust for evading. */
const RESERVE_SCORE = 20;

/** About what one point defence die kills, in Expected units. */
const KILLS_A_DIE = (3 * Expected.Units) >> 2;

function startTurn(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + EVASIONS] = state[ship + HAS_FIRED] = state[ship + AGAINST_PIECES] = 0;
    state[ship + Ship.ThrustUsed] = 0;
  }
}

function keepThrust(ship: ShipAt): void {
  const spare = thrustOf(ship) - THRUST_COST;
  if (!mayOrder(EVASION, ship) || spare < 0 || state[ship + Ship.ThrustUsed] <= spare) return;
  beginAlternative(ship);
  considerOrders(ship, spare, Math.min(spare, turnLimit(ship, thrustOf(ship))));
  keepIfBetter(ship, -RESERVE_SCORE);
}

function mayEvade(ship: ShipAt): boolean {
  if (useOf(EVASION, ship) === Use.Never || barred(ship, Bar.Orders)) return false;
  const thrust = thrustOf(ship);
  const used = state[ship + Ship.ThrustUsed];
  return thrust - used >= THRUST_COST || (thrust === 1 && used === 0);
}

function failsOn(ship: ShipAt): number {
  // A natural 1 never fails.
  return Math.max(2, currentLevel(ship) - state[ship + EVASIONS] - (thrustOf(ship) === 1 ? 1 : 0));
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

/** Evades if that should save more than it costs, and returns whether it did. */
function evade(ship: ShipAt, saved: number): boolean {
  const enemy = nearestEnemy(ship);
  if (enemy === 0) return false;
  const way = betterWay(ship, enemy);
  const evasions = state[ship + EVASIONS];
  const spoilt =
    state[ship + HAS_FIRED] !== 0 ? 0 : fireAfter(ship, enemy, 0, evasions) - fireAfter(ship, enemy, way, evasions + 1);
  const level = failsOn(ship);
  // A ship with thrust to spare misses it less.
  const driveRisk = state[Fight.Moving] === 0 ? 0 : risk(level, driveHitScore(ship) >> 3);
  if (!chooses(EVASION, ship, harmScore(ship, saved) > fireScore(ship, spoilt) + driveRisk)) return false;

  countUse(EVASION, ship);
  state[ship + EVASIONS]++;
  state[ship + Ship.ThrustUsed] += THRUST_COST;
  if (state[Fight.Moving] !== 0) state[ship + Ship.Course] = turned(state[ship + Ship.Course], way);
  if (tracing()) note(`${nameOf(ship)} evades, one point to ${way > 0 ? 'starboard' : 'port'}: the attack is at -1.`);
  checkSystem(state[ship + Ship.Drive], level);
  return true;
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

function evadeGuns(ship: ShipAt, end: number): void {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
    const target = contacts[contact + Contact.Target];
    if (contacts[contact + Contact.Groups] === 0 || !mayEvade(target)) continue;
    const full = declaredFire(ship, contact);
    contacts[contact + Contact.Modifier]--;
    if (!evade(target, full - declaredFire(ship, contact))) contacts[contact + Contact.Modifier]++;
  }
}

/** Salvos and fighter groups. A burst or a Torpedo/M fighter may be of their kind, but makes no roll to spoil. */
function evadable(piece: PieceAt): boolean {
  const kind = state[piece + Piece.Kind];
  return kind === PieceKind.Salvo ? !markers.includes(piece) : kind === PieceKind.Fighters && groups.includes(piece);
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
  if (evade(ship, Math.imul(saved, through) >> Expected.Shift)) state[ship + AGAINST_PIECES] = 1;
}

function answerPieces(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (mayEvade(ship)) answer(ship);
}

function evadePiece(piece: PieceAt, ship: ShipAt): void {
  if (state[ship + AGAINST_PIECES] === 0 || !evadable(piece)) return;
  if (state[piece + Piece.Kind] === PieceKind.Fighters) state[piece + Piece.Modifier]--;
  else {
    const missed = d6() >> 1;
    state[piece + Piece.LockOn] -= missed;
    if (tracing()) note(`${nameOf(ship)} shakes off ${plural(missed, 'missile')}.`);
  }
}

export const evasiveManeuvers: WholeRule = {
  id: 'evasive-maneuvers',
  title: 'Evasive maneuvers',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Evasive Maneuvers' },
  summary:
    'A ship that is declared a target turns one point. That attack is at -1, and each salvo in it loses half a die of missiles, rounded down. If the ship has yet to fire, its own guns are at -1 too.',
  cost: '2 thrust and a check on the main drive, at +1 for each earlier evasion that turn. A ship with thrust 1 may evade once, at +1, if it has used none.',
  reading:
    'The thrust must be left over from this turn’s order, and the check is at current level. One evasion answers one ship’s guns, or all the fighters and salvos of the turn, and is chosen before any dogfight or point defence is rolled. The penalties to its own guns add up, and spare its point defence and the salvos that it has already launched. Single missiles, bursts and a Torpedo/M are not affected.',
  policy:
    'It keeps 2 thrust in hand when that costs little, and evades when the damage saved outweighs its own spoilt fire and the risk to the drive.',
  modifiesRolls: true,
  install(build) {
    measureFirepower(build);
    listen(onTurnStart, startTurn);
    listen(onOrder, keepThrust);
    listen(onActivation, (ship) => void (state[ship + HAS_FIRED] = 1));
    listen(onSighting, (ship, contact) => void (contacts[contact + Contact.Modifier] -= state[ship + EVASIONS]));
    listen(onReaction, evadeGuns);
    // First, so that the choice is made before any defensive die is rolled.
    listen(onPointDefence, answerPieces, Priority.First);
    listen(onPieceAttack, evadePiece);
  },
};
