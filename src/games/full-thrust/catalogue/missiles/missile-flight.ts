/** How a large missile flies, and which ship it is sent after. */
import { integers } from '../../../../core/memory.js';
import { worthOf } from '../../resolver/contacts.js';
import { ahead, Clock, COSINE, distance, rangeBetween, stepX, stepY, turned } from '../../resolver/geometry.js';
import { Piece } from '../../resolver/pieces.js';
import { boxesLeft, firstEnemy } from '../../resolver/ships.js';
import { Expected, Inch, Ship, state, tables, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { defenceDice, doubtOf, forecast, guess, Point, stillWanted } from './aiming.js';

export const enum Missile {
  System = Piece.Size,
  NextOfShip,
  Model,
  /** The turns that it has flown, with this one once it has moved. */
  Age,
  /** 1 while it is in a planet's atmosphere, and so not yet on the table. */
  Climbing,
  Course,
  Aim,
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

export const enum Track {
  X,
  Y,
  Course,
  Size,
}

/** A missile's place, as it flies or as its owner imagines it flying. */
export const track = integers(Track.Size);
const MOST_TURN = 2;

export function startTrack(missile: PieceAt): void {
  track[Track.X] = state[missile + Piece.X];
  track[Track.Y] = state[missile + Piece.Y];
  track[Track.Course] = state[missile + Missile.Course];
}

function gapToGuess(): number {
  return distance(guess[Point.X] - track[Track.X], guess[Point.Y] - track[Track.Y]);
}

/** One move toward `guess`. A ship's missile turns at the half-way mark, and a planet's before it moves. */
function steer(model: number): void {
  const speed = tables[model + Model.Speed];
  const course = track[Track.Course];
  const x = guess[Point.X] - track[Track.X];
  const y = guess[Point.Y] - track[Track.Y];
  let least = 0x7fffffff;
  for (let points = 0; points <= MOST_TURN; points = points > 0 ? 0 - points : 1 - points) {
    const second = turned(course, points);
    const first = tables[model + Model.Ground] === 0 ? course : second;
    const along = (ahead(first, x, y) + ahead(second, x, y)) << (Clock.SineShift - Inch.Shift);
    const wanted = (along / (COSINE[0] + COSINE[turned(second, 0 - first)]) + 0.5) | 0;
    // One that is blind astern stops an inch short, to keep its target ahead.
    const inches = Math.max(0, Math.min(wanted - tables[model + Model.BlindAstern], speed));
    const dx = x - stepX(first, inches >> 1) - stepX(second, inches - (inches >> 1));
    const dy = y - stepY(first, inches >> 1) - stepY(second, inches - (inches >> 1));
    // Pointing at the goal counts a little, for the next move's sake.
    const miss = 8 * distance(dx, dy) - ahead(second, dx, dy);
    if (miss >= least) continue;
    least = miss;
    track[Track.X] = guess[Point.X] - dx;
    track[Track.Y] = guess[Point.Y] - dy;
    track[Track.Course] = second;
  }
}

/** Moves `track` for the turn that ends `moves` ship moves from now, toward where it could first meet the target. */
export function chase(model: number, target: ShipAt, moves: number, turnsLeft: number): void {
  const stride = tables[model + Model.Speed] << Inch.Shift;
  for (let more = 0; more < turnsLeft; more++) {
    forecast(target, moves + more);
    if (gapToGuess() <= Math.imul(more + 1, stride) + state[target + Ship.CloseReach]) break;
  }
  steer(model);
}

/** The turns that the missile should take to reach the target, or 0 if it should not. `wary` allows for dodging. */
function turnsToReach(missile: PieceAt, target: ShipAt, wary: boolean): number {
  const model = state[missile + Missile.Model];
  const age = state[missile + Missile.Age];
  const left = tables[model + Model.Endurance] - age;
  const doubt = wary ? doubtOf(target) : 0;
  startTrack(missile);
  for (let moves = age === 0 ? 1 + tables[model + Model.Ground] : 1; moves <= left; moves++) {
    chase(model, target, moves, left - moves + 1);
    forecast(target, moves);
    if (gapToGuess() <= Math.max(2 * Inch.Units, state[target + Ship.CloseReach] - doubt * moves)) return moves;
  }
  return 0;
}

/** What one missile is counted on to do. An EMP does no damage, but a few leave a ship with nothing to lose. */
export function promiseOf(model: number, target: ShipAt): number {
  const harm = tables[model + Model.Harm];
  if (tables[model + Model.Warhead] !== Warhead.Emp) return harm;
  return Math.max(harm, (boxesLeft(target) + 2) << (Expected.Shift - 1));
}

/** Point defence brings down a missile for every six dice. */
export function needs(model: number, target: ShipAt): number {
  return stillWanted(target) + ((Math.imul(defenceDice(target), promiseOf(model, target)) / 6) | 0);
}

/** The enemy that the missile can reach and would do most to, or 0. `eager` takes long odds and risks overkill. */
export function chooseAim(missile: PieceAt, eager: boolean): number {
  const model = state[missile + Missile.Model];
  const ship = state[missile + Piece.Ship];
  const unlaunched = state[missile + Missile.Age] === 0;
  let best = 0;
  let bestValue = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    const closing = tables[model + Model.Speed] + state[target + Ship.Velocity];
    const furthest =
      (Math.imul(closing, tables[model + Model.Endurance]) << Inch.Shift) + state[target + Ship.CloseReach];
    if (unlaunched && rangeBetween(ship, target) > furthest) continue;
    const wanted = needs(model, target);
    const turns = wanted > 0 || eager ? turnsToReach(missile, target, !eager) : 0;
    if (turns === 0) continue;
    const useful = Math.max(1, Math.min(promiseOf(model, target), wanted, 1 << 14));
    const value = 1 + ((Math.imul(useful, worthOf(target)) / (turns + 2)) | 0);
    if (value > bestValue) {
      bestValue = value;
      best = target;
    }
  }
  return best;
}

const enum Reaction {
  AnyWay = 6 * Inch.Units,
  Forward = 12 * Inch.Units,
}

/** Puts in `track` the end of a reaction move that brings the target within reach. Returns whether there is one. */
export function react(missile: PieceAt, target: ShipAt): boolean {
  startTrack(missile);
  forecast(target, 0);
  const course = track[Track.Course];
  const dx = guess[Point.X] - track[Track.X];
  const dy = guess[Point.Y] - track[Track.Y];
  const range = distance(dx, dy);
  const close = state[target + Ship.CloseReach];
  const inCone = ahead(course, dx, dy) >= Math.imul(range, COSINE[1]) >> Clock.SineShift;
  const move = Math.min(range, inCone ? Reaction.Forward : Reaction.AnyWay);
  if (range - move <= close) {
    track[Track.X] += (Math.imul(dx, move) / range) | 0;
    track[Track.Y] += (Math.imul(dy, move) / range) | 0;
    return true;
  }
  // Along the nearer edge of the forward 60 degrees.
  const port = turned(course, -1);
  const edge = ahead(port, dx, dy) > ahead(turned(course, 1), dx, dy) ? port : turned(course, 1);
  const inches = Math.max(0, Math.min(ahead(edge, dx, dy), Reaction.Forward)) >> Inch.Shift;
  track[Track.X] += stepX(edge, inches);
  track[Track.Y] += stepY(edge, inches);
  return gapToGuess() <= close;
}
