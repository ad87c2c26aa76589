/** Ranges and bearings in whole numbers. Turning the table half round changes no result, so neither side is favoured. */
import { below } from '../../../core/branchless.js';
import { integersOf } from '../../../core/memory.js';
import { d6 } from '../../../core/dice.js';
import { routine, tracing } from '../../../core/trace.js';
import { Arc, ARC_NAMES, mirrored } from '../weapons/arcs.js';
import { Fight, Inch, Ship, state, type ShipAt } from './state.js';

export const enum Clock {
  Points = 12,
  Half = 6,
  Quarter = 3,
  /** Sines are scaled by 2 to this power. */
  SineShift = 12,
  FastestVelocity = 250,
}

const SINE_OF_60 = 3547;
const HALF_WAVE = [0, 2048, SINE_OF_60, 4096, SINE_OF_60, 2048];
export const SINE = integersOf([...HALF_WAVE, ...HALF_WAVE.map((sine) => -sine)]);
export const COSINE = integersOf([...SINE].map((_, course) => SINE[(course + 3) % Clock.Points]));

const COURSES = integersOf(Array.from({ length: 3 * Clock.Points }, (_, place) => place % Clock.Points));

/** The course after turning this many points to starboard, from -12 to 12. */
export function turned(course: number, points: number): number {
  return COURSES[(course + points + Clock.Points) | 0];
}

/** Halves round away from 0, so that opposite courses give opposite steps. */
export function along(sine: number, inches: number): number {
  const shift = Clock.SineShift - Inch.Shift;
  return (Math.imul(sine, inches) + (1 << (shift - 1)) + below(sine, 0)) >> shift;
}

/** How far a flight of whole inches on this course moves a piece in x. */
export function stepX(course: number, inches: number): number {
  return along(SINE[course], inches);
}

export function stepY(course: number, inches: number): number {
  return along(COSINE[course], inches);
}

/** How far ahead of a piece on this course a point at this offset lies. */
export function ahead(course: number, dx: number, dy: number): number {
  return (Math.imul(dx, SINE[course]) + Math.imul(dy, COSINE[course])) >> Clock.SineShift;
}

export function toStarboard(course: number, dx: number, dy: number): number {
  return (Math.imul(dx, COSINE[course]) - Math.imul(dy, SINE[course])) >> Clock.SineShift;
}

export function squared(dx: number, dy: number): number {
  return (Math.imul(dx, dx) + Math.imul(dy, dy)) | 0;
}

export function distance(dx: number, dy: number): number {
  return (Math.sqrt(squared(dx, dy)) + 0.5) | 0;
}

export function rangeBetween(ship: ShipAt, other: number): number {
  return distance(state[other + Ship.X] - state[ship + Ship.X], state[other + Ship.Y] - state[ship + Ship.Y]);
}

export function onTable(x: number, y: number): boolean {
  return Math.abs(x) <= state[Fight.HalfLength] && Math.abs(y) <= state[Fight.HalfWidth];
}

/** By whether the point is off the ship's axis (1), to starboard (2) and astern (4), and the ship is rolled (8). */
const UPRIGHT = [Arc.F, Arc.FP, Arc.F, Arc.FS, Arc.A, Arc.AP, Arc.A, Arc.AS];
const ARCS = integersOf([...UPRIGHT, ...UPRIGHT.map(mirrored)]);

/** Above 0 when the point is more than 30 degrees off the ship's axis. */
function offAxis(forward: number, starboard: number): number {
  return (Math.imul(Math.abs(starboard), SINE_OF_60) - (Math.abs(forward) << (Clock.SineShift - 1))) | 0;
}

function arcOf(forward: number, starboard: number, rolled: number): Arc {
  const side = below(0, offAxis(forward, starboard)) & 1;
  return ARCS[side | (below(0, starboard) & 2) | (below(forward, 0) & 4) | (rolled << 3)];
}

/** The arc of the ship's record sheet that a point lies in. It rolls no die, so pilots can use it to plan. */
export function arcToward(ship: ShipAt, x: number, y: number): Arc {
  const course = state[ship + Ship.Course];
  const dx = x - state[ship + Ship.X];
  const dy = y - state[ship + Ship.Y];
  return arcOf(ahead(course, dx, dy), toStarboard(course, dx, dy), state[ship + Ship.Rolled]);
}

/** The same for firing: a die places a target that lies on the line between two arcs. */
export function arcOfFire(ship: ShipAt, dx: number, dy: number): Arc {
  const course = state[ship + Ship.Course];
  const forward = ahead(course, dx, dy);
  const starboard = toStarboard(course, dx, dy);
  const onLine = forward === 0 || Math.abs(offAxis(forward, starboard)) < 1 << Clock.SineShift;
  const rolled = state[ship + Ship.Rolled];
  return onLine ? eitherArc(forward, starboard, rolled) : arcOf(forward, starboard, rolled);
}

function eitherArc(forward: number, starboard: number, rolled: number): Arc {
  // Nudge the point a few degrees round the ship, one way or the other.
  const way = d6() <= 3 ? -1 : 1;
  const arc = arcOf(16 * forward - way * starboard, 16 * starboard + way * forward, rolled);
  if (tracing()) routine(`A target lies on the line between two arcs, and counts as in ${ARC_NAMES[arc]}.`);
  return arc;
}
