/** What any pilot knows of a large missile: how to steer it toward a point, and what it should do there. */
import { integers } from '../../../../core/memory.js';
import { ahead, Clock, COSINE, distance, stepX, stepY, turned } from '../../resolver/geometry.js';
import { Piece } from '../../resolver/pieces.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Expected, Inch, Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { asteroids, meetsAsteroid } from '../../services/sight.js';
import { guess, Point } from './aiming.policy.js';
import { Missile, Model, MOST_TURN, underWay, Warhead } from './missile-flight.js';

export const enum Track {
  X,
  Y,
  Course,
  /** The order that brought it here. */
  Turn,
  Inches,
  Size,
}

/** A missile's place, as its owner imagines it flying. */
export const track = integers(Track.Size);

export function startTrack(missile: PieceAt): void {
  const ship = state[missile + Piece.Ship];
  const aboard = !underWay(missile);
  track[Track.X] = state[aboard ? ship + Ship.X : missile + Piece.X];
  track[Track.Y] = state[aboard ? ship + Ship.Y : missile + Piece.Y];
  track[Track.Course] = state[aboard ? ship + Ship.Course : missile + Missile.Course];
}

export function gapToGuess(): number {
  return distance(guess[Point.X] - track[Track.X], guess[Point.Y] - track[Track.Y]);
}

/** The most of these inches that it can fly, half on each course, without being lost. */
function shortOfAsteroids(x: number, y: number, first: number, second: number, most: number): number {
  for (let inches = most; inches > 0; inches--) {
    const toX = x + stepX(first, inches >> 1) + stepX(second, inches - (inches >> 1));
    const toY = y + stepY(first, inches >> 1) + stepY(second, inches - (inches >> 1));
    if (!meetsAsteroid(x, y, toX, toY)) return inches;
  }
  return 0;
}

/** One move toward `guess`. */
export function steer(model: number): void {
  const speed = tables[model + Model.Speed];
  const course = track[Track.Course];
  const fromX = track[Track.X];
  const fromY = track[Track.Y];
  const x = guess[Point.X] - fromX;
  const y = guess[Point.Y] - fromY;
  let least = 0x7fffffff;
  for (let points = 0; points <= MOST_TURN; points = points > 0 ? 0 - points : 1 - points) {
    const second = turned(course, points);
    const first = tables[model + Model.Ground] === 0 ? course : second;
    const along = (ahead(first, x, y) + ahead(second, x, y)) << (Clock.SineShift - Inch.Shift);
    const wanted = (along / (COSINE[0] + COSINE[turned(second, 0 - first)]) + 0.5) | 0;
    // One that is blind astern stops an inch short, to keep its target ahead.
    let inches = Math.max(0, Math.min(wanted - tables[model + Model.BlindAstern], speed));
    if (asteroids.length !== 0) inches = shortOfAsteroids(fromX, fromY, first, second, inches);
    const dx = x - stepX(first, inches >> 1) - stepX(second, inches - (inches >> 1));
    const dy = y - stepY(first, inches >> 1) - stepY(second, inches - (inches >> 1));
    // Pointing at the goal counts a little, for the next move's sake.
    const miss = 8 * distance(dx, dy) - ahead(second, dx, dy);
    if (miss >= least) continue;
    least = miss;
    track[Track.X] = guess[Point.X] - dx;
    track[Track.Y] = guess[Point.Y] - dy;
    track[Track.Course] = second;
    track[Track.Turn] = points;
    track[Track.Inches] = inches;
  }
}

/** What one missile is counted on to do. An EMP does no damage, but a few leave a ship with nothing to lose. */
export function promiseOf(model: number, target: ShipAt): number {
  const harm = tables[model + Model.Harm];
  if (tables[model + Model.Warhead] !== Warhead.Emp) return harm;
  return Math.max(harm, (boxesLeft(target) + 2) << (Expected.Shift - 1));
}
