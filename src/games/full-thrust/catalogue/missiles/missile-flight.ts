/** What a large missile may do: be launched, steer, and pick a ship to attack. */
import { note, routine, tracing } from '../../../../core/trace.js';
import { expend } from '../../resolver/damage.js';
import { ahead, Clock, COSINE, distance, squared, stepX, stepY, turned } from '../../resolver/geometry.js';
import { hook, run } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, enemyOf, ready } from '../../resolver/ships.js';
import { Bar, Inch, Ship, shipField, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { inPlainSight } from '../../services/sight.js';
import { mayLaunch } from './salvo-launch.js';

export const enum Missile {
  System = Piece.Size,
  NextOfShip,
  Model,
  /** The turns that it has flown, with this one once it has moved. */
  Age,
  /** 1 while it is in a planet's atmosphere, and so not yet on the table. */
  Climbing,
  Course,
  /** Its order for this turn's move: points to starboard, and inches. */
  Turn,
  Inches,
  /** The ship that it was sent after. No rule holds it to that. */
  Aim,
  /** The system that its needle warhead is aimed at. */
  NeedleAim,
  Size,
}

/** What missiles of one kind share, in `tables`. */
export const enum Model {
  RuleNumber,
  Warhead,
  Volley,
  /** Its expected damage, in Expected units. */
  Harm,
  Speed,
  Endurance,
  /** 1 if it is launched from a planet. */
  Ground,
  /** 1 if it cannot attack a ship in its own aft arc. */
  BlindAstern,
  Size,
}

export const enum Warhead {
  Normal,
  Emp,
  Needle,
  Nannite,
}

const enum Reaction {
  AnyWay = 6 * Inch.Units,
  Forward = 12 * Inch.Units,
}

export const MOST_TURN = 2;
export const FIRST_MISSILE = shipField();
export const allMissiles = perPlan<PieceAt>();

/** Asks the players to `launchMissile` and `steerMissile`. */
export const onMissileOrders = hook();
/** (missile): asks its player to `attackWith` it, or to `reactAgainst` a ship. */
export const onMissileTarget = hook<PieceAt>();

/** (missile, target): its needle warhead has hit, and its player may set NeedleAim. */
export const onNeedleHit = hook<PieceAt, ShipAt>();

export function modelled(missile: PieceAt, field: Model): number {
  return tables[state[missile + Missile.Model] + field];
}

export function turnsOfFlight(missile: PieceAt): number {
  return modelled(missile, Model.Endurance) - state[missile + Missile.Age];
}

export function underWay(missile: PieceAt): boolean {
  return (state[missile + Piece.Flying] | state[missile + Missile.Climbing]) !== 0;
}

/** Launches it dead ahead. Like each action here, it returns whether the rules allow it, and else does nothing. */
export function launchMissile(missile: PieceAt, aim: ShipAt): boolean {
  const ship = state[missile + Piece.Ship];
  if (!mayLaunch(ship) || !ready(state[missile + Missile.System])) return false;
  state[missile + (modelled(missile, Model.Ground) === 0 ? Piece.Flying : Missile.Climbing)] = 1;
  state[missile + Piece.Strength] = 1;
  state[missile + Piece.X] = state[missile + Piece.FromX] = state[ship + Ship.X];
  state[missile + Piece.Y] = state[missile + Piece.FromY] = state[ship + Ship.Y];
  state[missile + Missile.Course] = state[ship + Ship.Course];
  state[missile + Missile.Aim] = aim;
  expend(state[missile + Missile.System]);
  countUse(modelled(missile, Model.RuleNumber), ship);
  if (tracing()) note(`${nameOf(missile)} is launched at ${nameOf(aim)}.`);
  run(onLaunch, ship, 0);
  return true;
}

/** Orders this turn's move. With no order, a missile stays where it is. */
export function steerMissile(missile: PieceAt, points: number, length: number): boolean {
  if (!underWay(missile) || Math.abs(points) > MOST_TURN) return false;
  if (length < 0 || length > modelled(missile, Model.Speed)) return false;
  state[missile + Missile.Turn] = points;
  state[missile + Missile.Inches] = length;
  return true;
}

function moveBy(missile: PieceAt, dx: number, dy: number, how: string): void {
  if (tracing())
    routine(
      `${nameOf(missile)} ${how} ${inches(distance(dx, dy))}, and is on course ${state[missile + Missile.Course] || 12}.`,
    );
  state[missile + Piece.FromX] = state[missile + Piece.X];
  state[missile + Piece.FromY] = state[missile + Piece.Y];
  state[missile + Piece.X] += dx;
  state[missile + Piece.Y] += dy;
}

/** A ship's missile turns at the half-way mark, and a planet's before it moves. */
function fly(missile: PieceAt): void {
  const second = turned(state[missile + Missile.Course], state[missile + Missile.Turn]);
  const first = modelled(missile, Model.Ground) === 0 ? state[missile + Missile.Course] : second;
  const half = state[missile + Missile.Inches] >> 1;
  const rest = state[missile + Missile.Inches] - half;
  state[missile + Missile.Climbing] = 0;
  state[missile + Piece.Flying] = 1;
  state[missile + Missile.Course] = second;
  moveBy(missile, stepX(first, half) + stepX(second, rest), stepY(first, half) + stepY(second, rest), 'flies');
}

export function moveMissiles(): void {
  run(onMissileOrders, 0, 0);
  for (let index = 0; index < allMissiles.length; index++) {
    const missile = allMissiles[index];
    if (!underWay(missile)) continue;
    if (state[missile + Missile.Age]++ > 0 || state[missile + Missile.Climbing] === 0) fly(missile);
    state[missile + Missile.Turn] = state[missile + Missile.Inches] = 0;
  }
}

function exposed(missile: PieceAt, ship: ShipAt): boolean {
  if (state[missile + Piece.Flying] === 0 || state[missile + Piece.Target] !== 0) return false;
  if (state[ship + Ship.Side] !== enemyOf(state[missile + Piece.Ship])) return false;
  if (state[ship + Ship.Fighting] === 0 || barred(ship, Bar.BeingAttacked)) return false;
  return inPlainSight(ship, state[missile + Piece.X], state[missile + Piece.Y]);
}

export function mayAttack(missile: PieceAt, ship: ShipAt): boolean {
  const dx = state[ship + Ship.X] - state[missile + Piece.X];
  const dy = state[ship + Ship.Y] - state[missile + Piece.Y];
  if (squared(dx, dy) > squared(state[ship + Ship.CloseReach], 0) || !exposed(missile, ship)) return false;
  if (modelled(missile, Model.BlindAstern) === 0) return true;
  // The aft arc lies within one clock point of dead astern.
  const behind = 0 - ahead(state[missile + Missile.Course], dx, dy);
  return behind <= Math.imul(distance(dx, dy), COSINE[1]) >> Clock.SineShift;
}

export function attackWith(missile: PieceAt, ship: ShipAt): boolean {
  if (!mayAttack(missile, ship)) return false;
  state[missile + Piece.Target] = ship;
  return true;
}

/** Spends a planet's missile's last endurance on a reaction move that brings the ship within reach, and attacks it. */
export function reactAgainst(missile: PieceAt, ship: ShipAt): boolean {
  if (turnsOfFlight(missile) !== 1 || modelled(missile, Model.Ground) === 0 || !exposed(missile, ship)) return false;
  const course = state[missile + Missile.Course];
  const dx = state[ship + Ship.X] - state[missile + Piece.X];
  const dy = state[ship + Ship.Y] - state[missile + Piece.Y];
  const range = distance(dx, dy);
  const inCone = ahead(course, dx, dy) >= Math.imul(range, COSINE[1]) >> Clock.SineShift;
  const move = Math.min(range, inCone ? Reaction.Forward : Reaction.AnyWay);
  let x = (Math.imul(dx, move) / range) | 0;
  let y = (Math.imul(dy, move) / range) | 0;
  if (range - move > state[ship + Ship.CloseReach]) {
    // Along the nearer edge of the forward 60 degrees.
    const port = turned(course, -1);
    const edge = ahead(port, dx, dy) > ahead(turned(course, 1), dx, dy) ? port : turned(course, 1);
    const length = Math.max(0, Math.min(ahead(edge, dx, dy), Reaction.Forward)) >> Inch.Shift;
    x = stepX(edge, length);
    y = stepY(edge, length);
    if (distance(dx - x, dy - y) > state[ship + Ship.CloseReach]) return false;
  }
  if (!inPlainSight(ship, state[missile + Piece.X] + x, state[missile + Piece.Y] + y)) return false;
  moveBy(missile, x, y, 'burns its last endurance on a reaction move of');
  state[missile + Piece.Target] = ship;
  return true;
}
