/** A Torpedo/M's lock and flight, whether a ship or a fighter carries it. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { onTable, stepX, stepY, turned } from '../../resolver/geometry.js';
import { hook, listen, onBeforeMovement, onOrdnanceAttack, run } from '../../resolver/hooks.js';
import { nameOf, names, plural } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { narrateFireAt, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { barred } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { Bar, Expected, Fight, Inch, Ship, state, System, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { inPlainSight } from '../../services/sight.js';
import { rangeTo } from '../../services/vectors.js';
import { volleyOf } from '../../weapons/volley.js';
import type { Weapon } from '../../weapons/weapon.js';

export type TorpedoData = Record<'damage' | 'range' | 'lock-turns' | 'capital-mass' | 'speed', number>;

export const enum Lock {
  /** The ship that it belongs to. */
  Ship,
  Target,
  /** The ship that its pilot wants it on this turn, or 0. */
  Choice,
  Turns,
  Needed,
  Range,
  CapitalMass,
  Size,
}

export const enum Torpedo {
  System = Piece.Size,
  Lock,
  Volley,
  Course,
  Speed,
  /** Its point of thrust: a turn of 1 or -1, or 0 to gain speed. */
  Turn,
  Damaged,
  /** The last turn in which it moved. */
  MovedTurn,
  LaunchSpeed,
  Size,
}

/** It takes this many dice of one face to harm a torpedo. */
export const PAIR = 2;
export const DEFENCE_REACH = 6 * Inch.Units;
export const torpedoes = perPlan<PieceAt>();
/** (torpedo, target): it is being guided, and its pilot sets Torpedo.Turn. */
export const onSteer = hook<PieceAt, ShipAt>();

/** The one result of a ship's dice: 2 destroys a torpedo, and 1 damages it. */
export function resultOf(fives: number, sixes: number): number {
  return sixes >= PAIR ? 2 : fives >= PAIR ? 1 : 0;
}

export function warheadOf({ damage, range }: TorpedoData): Weapon {
  return { bands: [{ to: range, hit: 1 }], damage, armour: 'half' };
}

/** The lock is complete, so torpedoes can be launched and guided. */
export function isHot(lock: number): boolean {
  return (
    state[lock + Lock.Turns] >= state[lock + Lock.Needed] && state[state[lock + Lock.Target] + Ship.Fighting] !== 0
  );
}

export function canLockOn(lock: number, ship: ShipAt): boolean {
  const capital = state[ship + Ship.Mass] > state[lock + Lock.CapitalMass];
  return capital && state[ship + Ship.Fighting] !== 0 && !barred(ship, Bar.BeingAttacked);
}

/** Whether the lock could be begun or kept on this ship from here, leaving aside arcs and line of sight. */
export function canTrack(lock: number, ship: ShipAt, x: number, y: number): boolean {
  if (ship === 0 || !canLockOn(lock, ship)) return false;
  return ship === state[lock + Lock.Target] || rangeTo(ship, x, y) <= state[lock + Lock.Range];
}

/** One more turn on this target; or with 0, the lock is lost. */
export function track(lock: number, target: ShipAt): void {
  if (target !== state[lock + Lock.Target]) {
    if (tracing() && state[lock + Lock.Target] !== 0) note(`${nameOf(lock)} loses its Torpedo/M lock.`);
    state[lock + Lock.Target] = target;
    state[lock + Lock.Turns] = 0;
  }
  if (target === 0 || isHot(lock)) return;
  const turns = ++state[lock + Lock.Turns];
  if (tracing()) note(`${nameOf(lock)} locks on ${nameOf(target)}: turn ${turns} of ${state[lock + Lock.Needed]}.`);
}

/** Being placed ahead of its launcher is its move for the turn. */
export function release(torpedo: PieceAt, x: number, y: number, course: number, extraSpeed: number): void {
  const speed = state[torpedo + Torpedo.LaunchSpeed] + extraSpeed;
  state[torpedo + Piece.Flying] = state[torpedo + Piece.Strength] = 1;
  state[torpedo + Piece.X] = (state[torpedo + Piece.FromX] = x) + stepX(course, speed);
  state[torpedo + Piece.Y] = (state[torpedo + Piece.FromY] = y) + stepY(course, speed);
  state[torpedo + Torpedo.Course] = course;
  state[torpedo + Torpedo.Speed] = speed;
  state[torpedo + Torpedo.Damaged] = 0;
  state[torpedo + Torpedo.MovedTurn] = state[Fight.Turn];
  if (tracing()) note(`${nameOf(torpedo)} is launched, at speed ${speed}.`);
}

export function moveX(course: number, points: number, speed: number): number {
  return stepX(course, speed >> 1) + stepX(turned(course, points), speed - (speed >> 1));
}

export function moveY(course: number, points: number, speed: number): number {
  return stepY(course, speed >> 1) + stepY(turned(course, points), speed - (speed >> 1));
}

function flyTorpedoes(): void {
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    if (state[torpedo + Piece.Flying] === 0 || state[torpedo + Torpedo.MovedTurn] === state[Fight.Turn]) continue;
    const lock = state[torpedo + Torpedo.Lock];
    state[torpedo + Torpedo.Turn] = 0;
    if (isHot(lock)) run(onSteer, torpedo, state[lock + Lock.Target]);
    const points = state[torpedo + Torpedo.Turn];
    if (isHot(lock) && points === 0) state[torpedo + Torpedo.Speed]++;
    const course = state[torpedo + Torpedo.Course];
    const speed = state[torpedo + Torpedo.Speed];
    state[torpedo + Piece.X] = (state[torpedo + Piece.FromX] = state[torpedo + Piece.X]) + moveX(course, points, speed);
    state[torpedo + Piece.Y] = (state[torpedo + Piece.FromY] = state[torpedo + Piece.Y]) + moveY(course, points, speed);
    state[torpedo + Torpedo.Course] = turned(course, points);
    if (!onTable(state[torpedo + Piece.X], state[torpedo + Piece.Y])) weaken(torpedo, 1);
    if (!tracing()) continue;
    const flight = `flies on: course ${state[torpedo + Torpedo.Course] || 12}, speed ${speed}`;
    note(`${nameOf(torpedo)} ${state[torpedo + Piece.Flying] === 0 ? 'leaves the table' : flight}.`);
  }
}

/** The ship that it is about to hit, or 0. */
export function victimOf(torpedo: PieceAt): number {
  const lock = state[torpedo + Torpedo.Lock];
  if (state[torpedo + Piece.Flying] === 0 || !isHot(lock)) return 0;
  const target = state[lock + Lock.Target];
  const x = state[torpedo + Piece.X];
  const y = state[torpedo + Piece.Y];
  return rangeTo(target, x, y) <= state[target + Ship.CloseReach] && inPlainSight(target, x, y) ? target : 0;
}

/** Rolls one lot of point defence dice at a torpedo, and returns their result. */
export function rollAtTorpedo(torpedo: PieceAt, dice: number): number {
  let fives = 0;
  let sixes = 0;
  for (let left = dice; left > 0; left--) {
    const die = d6();
    if (die === 5) fives++;
    if (die === 6) sixes++;
  }
  const result = resultOf(fives, sixes);
  if ((state[torpedo + Torpedo.Damaged] += result) >= 2) weaken(torpedo, 1);
  return result;
}

export function fireAtTorpedo(torpedo: PieceAt, ship: ShipAt, dice: number): void {
  const result = rollAtTorpedo(torpedo, dice);
  if (!tracing()) return;
  narrateFireAt(torpedo, ship);
  const outcome = state[torpedo + Piece.Flying] === 0 ? 'shoots it down' : result === 1 ? 'damages it' : 'misses';
  note(`${nameOf(ship)} fires ${plural(dice, 'die', 'dice')} at ${nameOf(torpedo)}, and ${outcome}.`);
}

function strike(): void {
  for (let index = 0; index < torpedoes.length; index++) {
    const torpedo = torpedoes[index];
    const victim = victimOf(torpedo);
    if (victim === 0) continue;
    const volley = state[torpedo + Torpedo.Volley];
    blow[Blow.FromX] = state[torpedo + Piece.X];
    blow[Blow.FromY] = state[torpedo + Piece.Y];
    const packed = rollDamage(volley, 1, victim);
    if (tracing()) note(`${nameOf(torpedo)} hits ${nameOf(victim)}, for ${damageIn(packed)} damage.`);
    const counter = state[state[torpedo + Torpedo.System] + System.Counter];
    if (tracing()) narrateShot('ordnance', state[torpedo + Piece.Ship], victim, counter);
    land(volley, packed, victim, counter);
    weaken(torpedo, 1);
  }
}

/** `size` leaves room for the carrier's own fields, after Lock.Size. */
export function addLock(build: Build, { ship, plan }: BuiltSystem, name: string, size: number): number {
  const data = plan.data as TorpedoData;
  const lock = build.record(size);
  state[lock + Lock.Ship] = ship.at;
  state[lock + Lock.Needed] = data['lock-turns'];
  state[lock + Lock.Range] = data.range * Inch.Units;
  state[lock + Lock.CapitalMass] = data['capital-mass'];
  names.set(lock, name);
  return lock;
}

export function addTorpedo(build: Build, { at, ship, plan }: BuiltSystem, lock: number, name: string): number {
  listen(onBeforeMovement, flyTorpedoes);
  listen(onOrdnanceAttack, strike);
  const data = plan.data as TorpedoData;
  const warhead = warheadOf(data);
  const volley = volleyOf(warhead, warhead.bands[0], { screens: 0, rerolls: false });
  const spec = { kind: PieceKind.Other, name, symbol: 'missile', size: Torpedo.Size, fullStrength: 1 };
  const torpedo = addPiece(build, ship, spec);
  state[torpedo + Piece.Harm] = data.damage * Expected.Units;
  state[torpedo + Torpedo.System] = at;
  state[torpedo + Torpedo.Lock] = lock;
  state[torpedo + Torpedo.Volley] = compileVolley(build, volley, Trait.Particle);
  state[torpedo + Torpedo.LaunchSpeed] = data.speed;
  torpedoes.push(torpedo);
  return torpedo;
}
