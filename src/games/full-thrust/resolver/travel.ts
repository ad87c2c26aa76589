/** Which way a ship is going, and where an order ends, under either kind of movement. */
import { burnX, burnY } from './burns.js';
import { ahead, along, Clock, stepX, stepY, toStarboard, turned } from './geometry.js';
import { Ship, state, type ShipAt } from './state.js';

/** V8 takes a field that has never been changed for a constant, so cinematic fights pay nothing for these checks. */
const movement = { vector: false };

export function underVector(): boolean {
  return movement.vector;
}

export function useVector(vector: boolean): void {
  if (vector !== movement.vector) movement.vector = vector;
}

/** One part of an offset of this length, scaled as a sine is. Opposite offsets give opposite answers. */
export function sineOf(part: number, length: number): number {
  const scaled = (Math.abs(part) << Clock.SineShift) + (length >> 1);
  const sine = ((scaled - (scaled % length)) / length) | 0;
  return part < 0 ? (0 - sine) | 0 : sine;
}

/** How far the ship moves in x, by going on the way that it is going for so many inches. */
export function travelX(ship: ShipAt, inches: number): number {
  return underVector() ? along(state[ship + Ship.TravelSine], inches) : stepX(state[ship + Ship.Course], inches);
}

export function travelY(ship: ShipAt, inches: number): number {
  return underVector() ? along(state[ship + Ship.TravelCosine], inches) : stepY(state[ship + Ship.Course], inches);
}

/** How far along the ship's line of travel a point at this offset lies. */
export function downrange(ship: ShipAt, dx: number, dy: number): number {
  if (!underVector()) return ahead(state[ship + Ship.Course], dx, dy);
  const scaled = Math.imul(dx, state[ship + Ship.TravelSine]) + Math.imul(dy, state[ship + Ship.TravelCosine]);
  return scaled >> Clock.SineShift;
}

/** How far the ship goes in x this turn with no order. */
export function driftX(ship: ShipAt): number {
  return travelX(ship, state[ship + Ship.Velocity]);
}

export function driftY(ship: ShipAt): number {
  return travelY(ship, state[ship + Ship.Velocity]);
}

function legsX(course: number, first: number, second: number, velocity: number): number {
  const midway = turned(course, first);
  return stepX(midway, velocity >> 1) + stepX(turned(midway, second), velocity - (velocity >> 1));
}

function legsY(course: number, first: number, second: number, velocity: number): number {
  const midway = turned(course, first);
  return stepY(midway, velocity >> 1) + stepY(turned(midway, second), velocity - (velocity >> 1));
}

/** How far this order would move the ship in x. */
export function flightX(ship: ShipAt, first: number, second: number, velocity: number, burns: number): number {
  const course = state[ship + Ship.Course];
  return underVector() ? driftX(ship) + burnX(course, second, burns) : legsX(course, first, second, velocity);
}

export function flightY(ship: ShipAt, first: number, second: number, velocity: number, burns: number): number {
  const course = state[ship + Ship.Course];
  return underVector() ? driftY(ship) + burnY(course, second, burns) : legsY(course, first, second, velocity);
}

/** How far ahead of its bow the ship's written order takes it. */
export function orderAhead(ship: ShipAt): number {
  const second = state[ship + Ship.SecondPivot];
  if (!underVector()) return legsY(0, state[ship + Ship.FirstPivot], second, state[ship + Ship.OrderedVelocity]);
  return ahead(state[ship + Ship.Course], driftX(ship), driftY(ship)) + burnY(0, second, state[ship + Ship.Burns]);
}

export function orderStarboard(ship: ShipAt): number {
  const second = state[ship + Ship.SecondPivot];
  if (!underVector()) return legsX(0, state[ship + Ship.FirstPivot], second, state[ship + Ship.OrderedVelocity]);
  const drift = toStarboard(state[ship + Ship.Course], driftX(ship), driftY(ship));
  return drift + burnX(0, second, state[ship + Ship.Burns]);
}
