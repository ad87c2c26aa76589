/** Moving ships, and cinematic movement. */
import { tracing } from '../../../core/trace.js';
import { onTable, stepX, stepY, turned } from './geometry.js';
import { onLeg, run } from './hooks.js';
import { narrateMove } from './narration.js';
import { barred, firstShip, loseShip, nextShip } from './ships.js';
import { Bar, Fight, Ship, state, type ShipAt } from './state.js';
import { underVector } from './travel.js';
import { flyVectorOrder, thrustersFor } from './vector.js';

/** The most points that a ship may turn with this much thrust. Under vector movement, the points of its thrusters. */
export function turnLimit(ship: ShipAt, thrust: number): number {
  if (underVector()) return thrustersFor(thrust);
  if (state[ship + Ship.AdvancedDrive] !== 0) return Math.min(thrust, 6);
  if (thrust !== 1) return Math.min(thrust >> 1, 6);
  const last = state[ship + Ship.LastTurned];
  return last !== 0 && last === state[Fight.Turn] - 1 ? 0 : 1;
}

/** The smaller half of a turn, which is made before moving. */
export function firstPivot(points: number): number {
  return (points - (points >> 31)) >> 1;
}

/** Writes a cinematic order with no manoeuvre. Any second plot stands. */
export function giveOrder(ship: ShipAt, first: number, second: number, velocity: number): void {
  state[ship + Ship.FirstPivot] = first;
  state[ship + Ship.SecondPivot] = second;
  state[ship + Ship.OrderedVelocity] = velocity;
  state[ship + Ship.ThrustUsed] = Math.abs(first) + Math.abs(second) + Math.abs(velocity - state[ship + Ship.Velocity]);
  state[ship + Ship.Burns] = state[ship + Ship.Manoeuvre] = state[ship + Ship.ManoeuvreAmount] = 0;
}

/** Under either kind of movement. */
export function holdCourse(ship: ShipAt): void {
  giveOrder(ship, 0, 0, state[ship + Ship.Velocity]);
}

function flyLeg(ship: ShipAt, pivot: number, inches: number): void {
  const course = turned(state[ship + Ship.Course], pivot);
  state[ship + Ship.Course] = course;
  state[ship + Ship.X] = (state[ship + Ship.FromX] = state[ship + Ship.X]) + stepX(course, inches);
  state[ship + Ship.Y] = (state[ship + Ship.FromY] = state[ship + Ship.Y]) + stepY(course, inches);
  run(onLeg, ship, 0);
}

/** Carries out the ship's order, wherever that ends. */
export function flyOrder(ship: ShipAt): void {
  if (underVector()) return flyVectorOrder(ship);
  if (tracing()) narrateMove(ship);
  const velocity = state[ship + Ship.OrderedVelocity];
  state[ship + Ship.Velocity] = velocity;
  if ((state[ship + Ship.FirstPivot] | state[ship + Ship.SecondPivot]) !== 0)
    state[ship + Ship.LastTurned] = state[Fight.Turn];
  flyLeg(ship, state[ship + Ship.FirstPivot], velocity >> 1);
  // A rule may have stopped the ship on the first leg, by changing its order.
  const rest = state[ship + Ship.OrderedVelocity];
  if (state[ship + Ship.Fighting] !== 0) flyLeg(ship, state[ship + Ship.SecondPivot], rest - (rest >> 1));
}

export function moveShip(ship: ShipAt): void {
  if (!barred(ship, Bar.Movement)) flyOrder(ship);
  if (!onTable(state[ship + Ship.X], state[ship + Ship.Y])) loseShip(ship, 'leaves the table, and counts as lost');
}

export function moveShips(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) moveShip(ship);
}
