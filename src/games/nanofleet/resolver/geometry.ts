/** Whole-number geometry. A place is three numbers in a row: x, y, and a heading clockwise from +y. */
import { integersOf } from '../../../core/memory.js';
import { Fight, Inch, state, Unit } from './state.js';

export const enum Angle {
  Quarter = 1024,
  Half = 2048,
  Full = 4096,
  Mask = Full - 1,
  Radian = 652,
}

export const enum Place {
  X,
  Y,
  Heading,
  Size,
}

/** Nothing goes further from the centre than this, so that a squared distance fits 31 bits. */
const EDGE = 1000 * Inch.Units;
const SLOPES = 512;
const SINES = integersOf(
  Array.from({ length: Angle.Full }, (_, angle) => Math.round(4096 * Math.sin((angle * Math.PI) / Angle.Half))),
);
const ARCTANGENTS = integersOf(
  Array.from({ length: SLOPES + 1 }, (_, slope) => Math.round((Math.atan(slope / SLOPES) * Angle.Half) / Math.PI)),
);

export function divide(a: number, b: number): number {
  return (a / b) | 0;
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt((Math.imul(x, x) + Math.imul(y, y)) | 0) | 0;
}

export function distance(a: number, b: number): number {
  return lengthOf(state[b + Unit.X] - state[a + Unit.X], state[b + Unit.Y] - state[a + Unit.Y]);
}

/** How far clockwise of `heading` the point lies: from minus to plus a half turn. */
export function bearing(x: number, y: number, heading: number): number {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (across + along === 0) return 0;
  let angle =
    across <= along
      ? ARCTANGENTS[divide(across * SLOPES, along)]
      : Angle.Quarter - ARCTANGENTS[divide(along * SLOPES, across)];
  if (y < 0) angle = Angle.Half - angle;
  return (((x < 0 ? 0 - angle : angle) - heading + Angle.Half) & Angle.Mask) - Angle.Half;
}

function sine(angle: number): number {
  return SINES[angle & Angle.Mask];
}

function shift(block: Int32Array, at: number, length: number, x: number, y: number): void {
  block[at + Place.X] = clamp(block[at + Place.X] + ((Math.imul(length, x) + 2048) >> 12), -EDGE, EDGE);
  block[at + Place.Y] = clamp(block[at + Place.Y] + ((Math.imul(length, y) + 2048) >> 12), -EDGE, EDGE);
}

/** Moves a place straight ahead, or astern if `inches` is negative. */
export function runStraight(block: Int32Array, at: number, inches: number): void {
  const heading = block[at + Place.Heading];
  shift(block, at, inches << Inch.Shift, sine(heading), sine(heading + Angle.Quarter));
}

/** Spends `turn` inches on a circle. The bow swings right if it is positive, whichever way the ship is moving. */
export function runCurve(block: Int32Array, at: number, turn: number, radius: number, astern: boolean): void {
  if (turn === 0) return;
  const from = block[at + Place.Heading];
  const to = from + divide((turn * Angle.Radian) << Inch.Shift, radius);
  const side = turn > 0 === astern ? 0 - radius : radius;
  shift(block, at, side, sine(from + Angle.Quarter) - sine(to + Angle.Quarter), sine(to) - sine(from));
  block[at + Place.Heading] = to & Angle.Mask;
}

export function copyPlace(from: Int32Array, at: number, to: Int32Array, into: number): void {
  to[into + Place.X] = from[at + Place.X];
  to[into + Place.Y] = from[at + Place.Y];
  to[into + Place.Heading] = from[at + Place.Heading];
}

/** Walks a squad toward another unit, or away if `length` is negative, as far as the table's edge. */
export function walk(unit: number, toward: number, length: number): void {
  const x = state[toward + Unit.X] - state[unit + Unit.X];
  const heading = bearing(x, state[toward + Unit.Y] - state[unit + Unit.Y], 0) & Angle.Mask;
  state[unit + Unit.Heading] = heading;
  shift(state, unit + Unit.X, length, sine(heading), sine(heading + Angle.Quarter));
  state[unit + Unit.X] = clamp(state[unit + Unit.X], 0 - state[Fight.HalfWidth], state[Fight.HalfWidth]);
  state[unit + Unit.Y] = clamp(state[unit + Unit.Y], 0 - state[Fight.HalfLength], state[Fight.HalfLength]);
}
