/** Which way a ship is going, and where an order ends, under either kind of movement. */
import { integers } from '../../../core/memory.js';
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

export const enum Flight {
  X,
  Y,
  Size,
}

/** How far the order last plotted moves its ship. */
export const flight = integers(Flight.Size);

function plotLegs(course: number, first: number, second: number, velocity: number): void {
  const midway = turned(course, first);
  const last = turned(midway, second);
  const half = velocity >> 1;
  flight[Flight.X] = stepX(midway, half) + stepX(last, velocity - half);
  flight[Flight.Y] = stepY(midway, half) + stepY(last, velocity - half);
}

export function plotBurns(ship: ShipAt, rotation: number, burns: number): void {
  flight[Flight.X] = driftX(ship) + burnX(state[ship + Ship.Course], rotation, burns);
  flight[Flight.Y] = driftY(ship) + burnY(state[ship + Ship.Course], rotation, burns);
}

/** Plots an order of either kind on the table. */
export function plotOrder(ship: ShipAt, first: number, second: number, velocity: number, burns: number): void {
  if (underVector()) plotBurns(ship, second, burns);
  else plotLegs(state[ship + Ship.Course], first, second, velocity);
}

function plotBurnsFromBow(ship: ShipAt): void {
  const facing = state[ship + Ship.Course];
  const rotation = state[ship + Ship.SecondPivot];
  flight[Flight.X] = toStarboard(facing, driftX(ship), driftY(ship)) + burnX(0, rotation, state[ship + Ship.Burns]);
  flight[Flight.Y] = ahead(facing, driftX(ship), driftY(ship)) + burnY(0, rotation, state[ship + Ship.Burns]);
}

/** Plots the ship's written order in its own frame, where x is to starboard and y is ahead. */
export function plotFromBow(ship: ShipAt): void {
  if (underVector()) plotBurnsFromBow(ship);
  else plotLegs(0, state[ship + Ship.FirstPivot], state[ship + Ship.SecondPivot], state[ship + Ship.OrderedVelocity]);
}
