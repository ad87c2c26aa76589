/** Which movement orders are legal. An order is data in the ship's record, and anyone may have written anything there. */
import { note, tracing } from '../../../core/trace.js';
import { Clock } from './geometry.js';
import { hook, run } from './hooks.js';
import { firstPivot, holdCourse, moveShip, turnLimit } from './movement.js';
import { nameOf } from './narration.js';
import { perPlan } from './per-plan.js';
import { barred, firstShip, nextShip, thrustOf } from './ships.js';
import { Bar, Ship, state, System, type ShipAt } from './state.js';
import { underVector } from './travel.js';
import { Use, useOf } from './uses.js';
import { affordable, wellFormed } from './vector.js';

/** By rule number, for each manoeuvre in play: whether it permits the ship's order. This replaces the usual limits. */
export const permits = perPlan<((ship: ShipAt) => boolean) | undefined>();

/** (ship): its order is legal, and holds a second plot, which the rule that allows one now checks and takes up. */
export const onSecondPlot = hook<ShipAt>();

/** Whether the ship's side may use the rule at all. */
export function mayUse(rule: number, ship: ShipAt): boolean {
  return useOf(rule, ship) !== Use.Never;
}

/** Whether the ship may add this rule to its order. It flies at most one manoeuvre a turn, and none on two plots. */
export function mayOrder(rule: number, ship: ShipAt): boolean {
  return mayUse(rule, ship) && !barred(ship, Bar.Manoeuvres) && state[ship + Ship.SecondPlot] === 0;
}

export function pointsTurned(ship: ShipAt): number {
  return Math.abs(state[ship + Ship.FirstPivot]) + Math.abs(state[ship + Ship.SecondPivot]);
}

/** Under vector movement, any burn or push counts. */
function changesSpeed(ship: ShipAt): boolean {
  if (underVector()) return state[ship + Ship.Burns] !== 0;
  return state[ship + Ship.OrderedVelocity] !== state[ship + Ship.Velocity];
}

export function keepsCourseAndSpeed(ship: ShipAt): boolean {
  return pointsTurned(ship) === 0 && !changesSpeed(ship);
}

/** Whether the order needs no more than this thrust, and keeps to this `turnLimit`. */
export function within(ship: ShipAt, thrust: number, limit = turnLimit(ship, thrust)): boolean {
  if (underVector()) return affordable(ship, thrust, limit);
  return state[ship + Ship.ThrustUsed] <= thrust && pointsTurned(ship) <= limit;
}

/** The same, and a cinematic order turns one way, with the smaller half first. */
export function ordinary(ship: ShipAt, thrust: number, limit = turnLimit(ship, thrust)): boolean {
  const first = state[ship + Ship.FirstPivot];
  return within(ship, thrust, limit) && (underVector() || first === firstPivot(first + state[ship + Ship.SecondPivot]));
}

/** A ship that stays at rest may pivot to any course, if it has any thrust. */
function pivotsAtRest(ship: ShipAt): boolean {
  const moving = state[ship + Ship.Velocity] | state[ship + Ship.OrderedVelocity];
  return !underVector() && moving === 0 && thrustOf(ship) > 0 && pointsTurned(ship) <= Clock.Half;
}

function addsUp(ship: ShipAt): boolean {
  const velocity = state[ship + Ship.OrderedVelocity];
  const change = Math.abs(velocity - state[ship + Ship.Velocity]);
  return velocity >>> 0 <= Clock.FastestVelocity && state[ship + Ship.ThrustUsed] === pointsTurned(ship) + change;
}

export function legalOrder(ship: ShipAt): boolean {
  if (!(underVector() ? wellFormed(ship) : addsUp(ship))) return false;
  const manoeuvre = state[ship + Ship.Manoeuvre];
  if (barred(ship, Bar.Orders)) return manoeuvre === 0 && keepsCourseAndSpeed(ship);
  if (barred(ship, Bar.SpeedChange) && changesSpeed(ship)) return false;
  if (manoeuvre === 0) return ordinary(ship, thrustOf(ship)) || pivotsAtRest(ship);
  return permits[manoeuvre]?.(ship) === true && mayOrder(manoeuvre, ship);
}

export function refuseOrder(ship: ShipAt): void {
  holdCourse(ship);
  if (tracing()) note(`${nameOf(ship)} has an illegal order, and holds its course.`);
}

/**
 * A shortcut for the common case, with no branch to mispredict: an ordinary cinematic order, with nothing barred.
 * It passes only orders that `legalOrder` would, and leaves those of thrust 1 to it.
 */
export function plainlyLegal(ship: ShipAt): boolean {
  if (underVector()) return false;
  const first = state[ship + Ship.FirstPivot];
  const points = (first + state[ship + Ship.SecondPivot]) | 0;
  const turn = Math.abs(points) | 0;
  const velocity = state[ship + Ship.OrderedVelocity];
  const used = (turn + Math.abs((velocity - state[ship + Ship.Velocity]) | 0)) | 0;
  const thrust = Math.imul(state[ship + Ship.Thrust], state[state[ship + Ship.Drive] + System.Working]) >> 1;
  const limit = thrust >> (1 - state[ship + Ship.AdvancedDrive]);
  const toSpare =
    (thrust - used) | (limit - turn) | (Clock.Half - turn) | velocity | (Clock.FastestVelocity - velocity);
  const wrong = (first ^ firstPivot(points)) | (used ^ state[ship + Ship.ThrustUsed]) | (toSpare >> 31);
  return (wrong | state[ship + Ship.Barred] | state[ship + Ship.Manoeuvre] | state[ship + Ship.SecondPlot]) === 0;
}

function checkFully(ship: ShipAt): void {
  if (!legalOrder(ship)) refuseOrder(ship);
  else if (state[ship + Ship.SecondPlot] !== 0) run(onSecondPlot, ship, 0);
  state[ship + Ship.SecondPlot] = 0;
}

export function checkOrders(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (!plainlyLegal(ship)) checkFully(ship);
}

/** With no rule in play nothing reads an order before the ship moves, so one pass does both. */
export function checkAndMoveShips(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!plainlyLegal(ship)) checkFully(ship);
    moveShip(ship);
  }
}
