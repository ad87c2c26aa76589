/**
 * What a vector order does beside rotating, as one number: the main drive's burns before and after the rotation, and
 * one push of the thrusters. A way is in clock points to starboard of the facing that the ship starts the turn with.
 */
import { stepX, stepY, turned } from './geometry.js';

/** Where each part starts. */
const enum Bit {
  Before = 0,
  After = 6,
  Push = 12,
  PushWay = 17,
  DriveWay = 21,
  End = 25,
}

export const MOST_BURN = (1 << (Bit.After - Bit.Before)) - 1;
export const MOST_PUSH = (1 << (Bit.PushWay - Bit.Push)) - 1;

/** Only an advanced drive may have a `way`, which turns both burns away from the bow. */
export function driveBurns(before: number, after: number, way = 0): number {
  return (before << Bit.Before) | (after << Bit.After) | (way << Bit.DriveWay);
}

/** To be added to the drive's burns. */
export function thrusterPush(inches: number, way: number): number {
  return (inches << Bit.Push) | (way << Bit.PushWay);
}

function partOf(burns: number, start: Bit, end: Bit): number {
  return (burns >> start) & ((1 << (end - start)) - 1);
}

export function burnBefore(burns: number): number {
  return partOf(burns, Bit.Before, Bit.After);
}

export function burnAfter(burns: number): number {
  return partOf(burns, Bit.After, Bit.Push);
}

export function pushOf(burns: number): number {
  return partOf(burns, Bit.Push, Bit.PushWay);
}

export function pushWayOf(burns: number): number {
  return partOf(burns, Bit.PushWay, Bit.DriveWay);
}

export function driveWayOf(burns: number): number {
  return partOf(burns, Bit.DriveWay, Bit.End);
}

/** How far the burns move a ship in x, beyond its drift. At a facing of 0, x is to starboard and y is ahead. */
export function burnX(facing: number, rotation: number, burns: number): number {
  const way = turned(facing, driveWayOf(burns));
  const driven = stepX(way, burnBefore(burns)) + stepX(turned(way, rotation), burnAfter(burns));
  return driven + stepX(turned(facing, pushWayOf(burns)), pushOf(burns));
}

export function burnY(facing: number, rotation: number, burns: number): number {
  const way = turned(facing, driveWayOf(burns));
  const driven = stepY(way, burnBefore(burns)) + stepY(turned(way, rotation), burnAfter(burns));
  return driven + stepY(turned(facing, pushWayOf(burns)), pushOf(burns));
}
