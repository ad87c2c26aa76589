/** Axial hex coordinates. Directions run clockwise from 0, which is +r; replays number them from 1. */
import { integersOf } from '../../../core/memory.js';

export const STEP_Q = integersOf([0, 1, 1, 0, -1, -1]);
export const STEP_R = integersOf([1, 0, -1, -1, 0, 1]);
/** By range. The same hex counts as range 1. */
export const BAND = integersOf([0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4]);
const WRAPPED = integersOf(Array.from({ length: 24 }, (_, index) => index % 6));

/** A direction from -12 to 11, brought into 0 to 5. */
export function wrap(direction: number): number {
  return WRAPPED[direction + 12];
}

export function distance(q: number, r: number): number {
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** A bit for each 60-degree wedge that holds the hex: two on a border, and all six for the origin. */
export function wedgesOf(q: number, r: number): number {
  const a = r + r + q;
  const b = q + q + r;
  const c = q - r;
  const most = Math.max(Math.abs(a), Math.abs(b), Math.abs(c));
  return (
    (a === most ? 1 : 0) |
    (b === most ? 2 : 0) |
    (c === most ? 4 : 0) |
    (a + most === 0 ? 8 : 0) |
    (b + most === 0 ? 16 : 0) |
    (c + most === 0 ? 32 : 0)
  );
}

/** The same wedges, counted from `facing`. */
export function seenFrom(wedges: number, facing: number): number {
  return ((wedges | (wedges << 6)) >> facing) & 63;
}

export function firstWedge(wedges: number): number {
  return 31 - Math.clz32(wedges & (0 - wedges));
}

export function lastWedge(wedges: number): number {
  return 31 - Math.clz32(wedges);
}
