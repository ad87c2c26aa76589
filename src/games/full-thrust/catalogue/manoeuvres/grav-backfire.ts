import { d6, sumOfD6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { loseSystem, settle, thresholdCheck } from '../../resolver/damage.js';
import { ahead, arcToward, distance, toStarboard } from '../../resolver/geometry.js';
import { onBeforeMovement, onLeg, onTargetAssignment, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { keepsCourseAndSpeed, mayUse } from '../../resolver/orders.js';
import { setting, settings, perPlan } from '../../resolver/per-plan.js';
import { firstPiece, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import {
  Bar,
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  type ShipAt,
  type SystemAt,
  type PieceAt,
} from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, land, Trait, Volley } from '../../resolver/volley.js';
import { currentLevel } from '../../services/current-level.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { ownGoals } from '../../services/own-goals.js';
import { inPlainSight } from '../../services/sight.js';
import { Arc } from '../../weapons/arcs.js';
import { rollAtTorpedo, torpedoes } from '../blasts/torpedo-flight.js';
import { dodge } from '../fighters/flight.js';
import { Group, groups } from '../fighters/group.js';
import { percentOf } from '../fitting.js';
import type { Mechanics } from '../rule.js';

export const BACKFIRE = ruleNumber('grav-backfire');
const MASS_STEP = 5;
const ZONES = 3;
const HALF_WAKE = Inch.Units >> 1;

/** A ship that may backfire has this record. */
const enum Wake {
  DriveMass,
  Ship,
  Side,
  Counter,
  /** Harm to friends is credited to the enemy. */
  OwnGoals,
  Turn,
  X,
  Y,
  Course,
  Length,
  Dice,
  /** A ship flies its two legs one after the other, and is hurt only once. */
  LastCaught,
  Size,
}
const WAKE = shipField();

const wakes = perPlan<number>();
/** The volley in `tables` as which its damage lands. */
const BLAST = setting();
const REROLLS = setting();

export function isDamaged(ship: ShipAt): boolean {
  return state[state[ship + Ship.Drive] + System.Working] < Math.min(2, state[ship + Ship.Thrust]);
}

/** So much for every 5 mass of drive, or half of that from a damaged one. */
function perDrive(ship: ShipAt, amount: number): number {
  return ((amount * state[state[ship + WAKE] + Wake.DriveMass]) / (isDamaged(ship) ? 2 * MASS_STEP : MASS_STEP)) | 0;
}

/** The zone of the wedge that a point lies in, from 0 for the nearest; or ZONES. */
function zoneAt(ship: ShipAt, x: number, y: number): number {
  const range = distance(x - state[ship + Ship.X], y - state[ship + Ship.Y]);
  let zone = 0;
  while (zone < ZONES && range > perDrive(ship, zone + 1) << Inch.Shift) zone++;
  return zone < ZONES && arcToward(ship, x, y) === Arc.A && inPlainSight(ship, x, y) ? zone : ZONES;
}

export function diceAgainst(ship: ShipAt, other: number): number {
  const zone =
    other === ship || barred(other, Bar.BeingAttacked)
      ? ZONES
      : zoneAt(ship, state[other + Ship.X], state[other + Ship.Y]);
  return zone === ZONES ? 0 : perDrive(ship, 2) >> zone;
}

export function inWedge(ship: ShipAt, piece: PieceAt): boolean {
  return state[piece + Piece.Flying] !== 0 && zoneAt(ship, state[piece + Piece.X], state[piece + Piece.Y]) < ZONES;
}

export function canBackfire(ship: ShipAt): boolean {
  return state[ship + WAKE] !== 0 && state[state[ship + Ship.Drive] + System.Working] !== 0;
}

function permitted(ship: ShipAt): boolean {
  return canBackfire(ship) && keepsCourseAndSpeed(ship);
}

function strike(wake: number, target: ShipAt, dice: number, cause: string): void {
  if (dice === 0) return;
  const damage = sumOfD6(dice);
  if (tracing()) note(`${nameOf(target)} is caught in the backfire’s ${cause}, for ${damage} damage.`);
  blow[Blow.FromX] = state[wake + Wake.X];
  blow[Blow.FromY] = state[wake + Wake.Y];
  const friend = state[target + Ship.Side] === state[wake + Wake.Side];
  const counter = state[wake + (friend ? Wake.OwnGoals : Wake.Counter)];
  if (tracing()) narrateShot('other', state[wake + Wake.Ship], target, counter);
  land(settings[BLAST], damage, target, counter);
  settle(target);
}

function backfire(ship: ShipAt): void {
  const wake = state[ship + WAKE];
  const drive = state[ship + Ship.Drive];
  if (state[drive + System.Working] === 0) return;
  if (tracing()) note(`${nameOf(ship)} backfires its drive.`);
  state[ship + Ship.ThrustUsed] = state[ship + Ship.Thrust];
  state[wake + Wake.Turn] = state[Fight.Turn];
  state[wake + Wake.X] = state[ship + Ship.X];
  state[wake + Wake.Y] = state[ship + Ship.Y];
  state[wake + Wake.Course] = state[ship + Ship.Course];
  state[wake + Wake.Length] = state[ship + Ship.Velocity] << Inch.Shift;
  state[wake + Wake.Dice] = perDrive(ship, 2) >> (ZONES - 1);
  state[wake + Wake.LastCaught] = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other))
    strike(wake, other, diceAgainst(ship, other), 'wedge');
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (!inWedge(ship, piece)) continue;
    if (tracing()) note(`${nameOf(piece)} is destroyed in the backfire’s wedge.`);
    weaken(piece, state[piece + Piece.Strength]);
  }
  if (state[ship + Ship.Fighting] !== 0) payForBackfire(ship, drive);
  if (state[ship + Ship.Fighting] === 0) state[wake + Wake.Turn] = 0;
}

function payForBackfire(ship: ShipAt, drive: SystemAt): void {
  const damaged = isDamaged(ship);
  const failsOn = currentLevel(ship) - 1;
  if (state[drive + System.Working] !== 0) loseSystem(drive);
  thresholdCheck(ship, failsOn);
  if (!damaged) return;
  if (d6() >= failsOn) loseShip(ship, 'is destroyed by a critical overload');
  else if (tracing()) note('The wrecked drive does not overload.');
}

/** Whether a straight move touches the wake. */
function crosses(wake: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
  if (state[wake + Wake.Turn] !== state[Fight.Turn] || state[wake + Wake.Length] === 0) return false;
  const course = state[wake + Wake.Course];
  const x = state[wake + Wake.X];
  const y = state[wake + Wake.Y];
  const fromAhead = ahead(course, fromX - x, fromY - y);
  const fromSide = toStarboard(course, fromX - x, fromY - y);
  const toAhead = ahead(course, toX - x, toY - y);
  const toSide = toStarboard(course, toX - x, toY - y);
  if (Math.min(fromSide, toSide) > HALF_WAKE || Math.max(fromSide, toSide) < -HALF_WAKE) return false;
  const enters = aheadWithinStrip(fromAhead, fromSide, toAhead, toSide);
  const leaves = aheadWithinStrip(toAhead, toSide, fromAhead, fromSide);
  return Math.max(enters, leaves) >= 0 && Math.min(enters, leaves) <= state[wake + Wake.Length];
}

/** How far along the wake's line a move first comes within its width. */
function aheadWithinStrip(fromAhead: number, fromSide: number, toAhead: number, toSide: number): number {
  const outside = Math.abs(fromSide) - HALF_WAKE;
  return outside <= 0
    ? fromAhead
    : fromAhead + ((Math.imul(toAhead - fromAhead, outside) / Math.abs(toSide - fromSide)) | 0);
}

function catchShip(ship: ShipAt): void {
  for (let index = 0; index < wakes.length; index++) {
    const wake = wakes[index];
    if (wake === state[ship + WAKE] || barred(ship, Bar.BeingAttacked) || state[wake + Wake.LastCaught] === ship)
      continue;
    if (!crosses(wake, state[ship + Ship.FromX], state[ship + Ship.FromY], state[ship + Ship.X], state[ship + Ship.Y]))
      continue;
    state[wake + Wake.LastCaught] = ship;
    strike(wake, ship, state[wake + Wake.Dice], 'wake');
  }
}

function pointDefenceKills(kind: PieceKind): number {
  const natural = d6();
  if (kind !== PieceKind.Salvo) return natural === 6 ? 1 : 0;
  return natural === 6 ? 2 + (settings[REROLLS] !== 0 ? pointDefenceKills(kind) : 0) : natural >> 2;
}

function dodgeWake(group: PieceAt): void {
  // A Torpedo/M fighter keeps no count of endurance, so it always dodges.
  if (!groups.includes(group)) return;
  const spent = state[group + Group.Endurance] === 0;
  if (tracing()) note(`${nameOf(group)} ${spent ? 'is destroyed in' : 'spends 1 CEF to dodge'} the backfire’s wake.`);
  if (spent) weaken(group, state[group + Piece.Strength]);
  else dodge(group);
}

function flyThroughWake(piece: PieceAt, dice: number): void {
  let kills = 0;
  for (let left = dice; left > 0; left--) kills += pointDefenceKills(state[piece + Piece.Kind]);
  if (tracing()) note(`${nameOf(piece)} crosses the backfire’s wake, which scores ${kills} on it.`);
  weaken(piece, kills);
}

function steerThroughWake(torpedo: PieceAt, dice: number): void {
  rollAtTorpedo(torpedo, dice);
  if (tracing())
    note(
      `${nameOf(torpedo)} ${state[torpedo + Piece.Flying] === 0 ? 'is destroyed in' : 'crosses'} the backfire’s wake.`,
    );
}

function catchPieces(): void {
  for (let index = 0; index < wakes.length; index++) {
    const wake = wakes[index];
    if (state[wake + Wake.Turn] !== state[Fight.Turn]) continue;
    for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
      const kind = state[piece + Piece.Kind];
      if (state[piece + Piece.Flying] === 0 || (kind === PieceKind.Other && !torpedoes.includes(piece))) continue;
      const fromX = state[piece + Piece.FromX];
      if (!crosses(wake, fromX, state[piece + Piece.FromY], state[piece + Piece.X], state[piece + Piece.Y])) continue;
      if (kind === PieceKind.Fighters) dodgeWake(piece);
      else if (kind === PieceKind.Other) steerThroughWake(piece, state[wake + Wake.Dice]);
      else flyThroughWake(piece, state[wake + Wake.Dice]);
    }
  }
}

export const backfiring: Mechanics = {
  install(build) {
    const volley = new Int32Array(Volley.Size);
    volley[Volley.Traits] = Trait.Blast;
    settings[BLAST] = build.table(volley);
    settings[REROLLS] = Number(build.plan.switches.rerolls);
    for (const { at, side, design } of build.ships) {
      if (!mayUse(BACKFIRE, at) || design.thrust === 0 || design.advancedDrive) continue;
      const wake = (state[at + WAKE] = build.record(Wake.Size));
      state[wake + Wake.DriveMass] = percentOf(design.mass, 5 * design.thrust);
      state[wake + Wake.Ship] = at;
      state[wake + Wake.Counter] = build.counter('damage', side, 'grav backfire');
      state[wake + Wake.OwnGoals] = ownGoals(build, side, 'grav backfire');
      state[wake + Wake.Side] = state[at + Ship.Side];
      wakes.push(wake);
    }
    addManoeuvre(BACKFIRE, permitted, backfire, onBeforeMovement);
    listen(onLeg, catchShip);
    listen(onTargetAssignment, catchPieces);
  },
};
