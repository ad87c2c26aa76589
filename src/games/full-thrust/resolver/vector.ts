/** Vector movement: a ship drifts, rotates and burns, and its facing has nothing to do with where it is going. */
import { tracing } from '../../../core/trace.js';
import { burnAfter, burnBefore, driveWayOf, pushOf, pushWayOf } from './burns.js';
import { Clock, distance, turned } from './geometry.js';
import { onLeg, run } from './hooks.js';
import { setting, settings } from './per-plan.js';
import { Inch, Ship, state, type ShipAt } from './state.js';
import { flight, Flight, plotBurns, sineOf } from './travel.js';
import { narrateVectorMove } from './vector-narration.js';

/** Set under Fleet Book 2's amendment: the thrusters draw on the drive's own budget, and a push is of one inch. */
export const ONE_BUDGET = setting();

/** The points that a ship with this much thrust may spend on rotating and pushing. */
export function thrustersFor(thrust: number): number {
  return settings[ONE_BUDGET] !== 0 || thrust === 1 ? thrust : thrust >> 1;
}

/** What is left for the main drive once the thrusters have had this many points. */
export function leftToBurn(thrust: number, thrusterPoints: number): number {
  return settings[ONE_BUDGET] === 0 ? thrust : thrust - thrusterPoints;
}

/** The longest push that this many of the thrusters' points allow. */
export function longestPush(points: number): number {
  return settings[ONE_BUDGET] === 0 ? points : Math.min(points, 1);
}

/** A rotation costs 1, however far it goes. */
export function rotationCost(rotation: number): number {
  return rotation === 0 ? 0 : 1;
}

export function pointsSpent(rotation: number, burns: number): number {
  return rotationCost(rotation) + pushOf(burns) + burnBefore(burns) + burnAfter(burns);
}

export function wholeInches(units: number): number {
  return (units + (Inch.Units >> 1)) >> Inch.Shift;
}

function velocityAfter(ship: ShipAt, rotation: number, burns: number): number {
  if (burns === 0) return state[ship + Ship.Velocity];
  plotBurns(ship, rotation, burns);
  return wholeInches(distance(flight[Flight.X], flight[Flight.Y]));
}

/** Writes an order with no manoeuvre. The rotation is in points to starboard. */
export function giveVectorOrder(ship: ShipAt, rotation: number, burns: number): void {
  state[ship + Ship.FirstPivot] = 0;
  state[ship + Ship.SecondPivot] = rotation;
  state[ship + Ship.Burns] = burns;
  state[ship + Ship.OrderedVelocity] = velocityAfter(ship, rotation, burns);
  state[ship + Ship.ThrustUsed] = pointsSpent(rotation, burns);
  state[ship + Ship.Manoeuvre] = state[ship + Ship.ManoeuvreAmount] = 0;
}

/** Thrusters push to starboard, astern or to port, and never ahead. */
export function isPushWay(way: number): boolean {
  return way !== 0 && way % Clock.Quarter === 0;
}

/** Whether the ship's record holds a vector order that some amount of thrust could fly. */
export function wellFormed(ship: ShipAt): boolean {
  const rotation = state[ship + Ship.SecondPivot];
  const burns = state[ship + Ship.Burns];
  const way = pushWayOf(burns);
  const driveWays = state[ship + Ship.AdvancedDrive] === 0 ? 1 : Clock.Points;
  if (state[ship + Ship.FirstPivot] !== 0 || Math.abs(rotation) > Clock.Half) return false;
  if (way >= Clock.Points || driveWayOf(burns) >= driveWays) return false;
  if (pushOf(burns) !== 0 && !isPushWay(way) && !isPushWay(turned(way, 0 - rotation))) return false;
  return (
    state[ship + Ship.ThrustUsed] === pointsSpent(rotation, burns) &&
    velocityAfter(ship, rotation, burns) <= Clock.FastestVelocity
  );
}

/** Whether the ship's order needs no more than this thrust, and these points of its thrusters. */
export function affordable(ship: ShipAt, thrust: number, thrusters: number): boolean {
  const burns = state[ship + Ship.Burns];
  const rotating = rotationCost(state[ship + Ship.SecondPivot]);
  return (
    pushOf(burns) <= longestPush(thrusters - rotating) &&
    burnBefore(burns) + burnAfter(burns) <= leftToBurn(thrust, rotating + pushOf(burns))
  );
}

/** The move is one straight leg, from where the ship started to where its drift and burns leave it. That is its new vector. */
export function flyVectorOrder(ship: ShipAt): void {
  const rotation = state[ship + Ship.SecondPivot];
  const burns = state[ship + Ship.Burns];
  plotBurns(ship, rotation, burns);
  const dx = flight[Flight.X];
  const dy = flight[Flight.Y];
  const length = distance(dx, dy);
  if (burns !== 0) state[ship + Ship.Velocity] = wholeInches(length);
  if (burns !== 0 && length !== 0) {
    state[ship + Ship.TravelSine] = sineOf(dx, length);
    state[ship + Ship.TravelCosine] = sineOf(dy, length);
  }
  state[ship + Ship.Course] = turned(state[ship + Ship.Course], rotation);
  state[ship + Ship.X] = (state[ship + Ship.FromX] = state[ship + Ship.X]) + dx;
  state[ship + Ship.Y] = (state[ship + Ship.FromY] = state[ship + Ship.Y]) + dy;
  if (tracing()) narrateVectorMove(ship);
  run(onLeg, ship, 0);
}
