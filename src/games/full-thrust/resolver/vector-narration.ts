/** A vector move in a replay's words. */
import { routine } from '../../../core/trace.js';
import { burnAfter, burnBefore, driveWayOf, pushOf, pushWayOf } from './burns.js';
import { Clock, turned } from './geometry.js';
import { degreesOfTravel, nameOf, plural } from './narration.js';
import { Ship, state, type ShipAt } from './state.js';

const PUSH_WAYS = new Map([
  [3, 'to starboard'],
  [6, 'astern'],
  [9, 'to port'],
]);

function stepsOf(ship: ShipAt): string[] {
  const rotation = state[ship + Ship.SecondPivot];
  const burns = state[ship + Ship.Burns];
  const burn = (inches: number, facing: number): string[] => {
    const way = driveWayOf(burns) === 0 ? '' : ` toward ${turned(facing, driveWayOf(burns)) || Clock.Points} o’clock`;
    return inches === 0 ? [] : [`burns ${inches}${way}`];
  };
  const push = (way?: string): string[] => (way && pushOf(burns) !== 0 ? [`pushes ${pushOf(burns)} ${way}`] : []);
  const pushAfter = PUSH_WAYS.get(turned(pushWayOf(burns), -rotation));
  const side = rotation > 0 ? 'starboard' : 'port';
  return [
    ...burn(burnBefore(burns), turned(state[ship + Ship.Course], -rotation)),
    ...(pushAfter ? [] : push(PUSH_WAYS.get(pushWayOf(burns)))),
    ...(rotation === 0 ? [] : [`rotates ${plural(Math.abs(rotation), 'point')} to ${side}`]),
    ...burn(burnAfter(burns), state[ship + Ship.Course]),
    ...push(pushAfter),
  ];
}

/** Call once the ship has moved. Its course is on the same clock face as its facing, to a tenth of a point. */
export function narrateVectorMove(ship: ShipAt): void {
  const velocity = state[ship + Ship.Velocity];
  const points = Math.round(degreesOfTravel(ship) / 3) / 10;
  const going =
    velocity === 0 ? 'at rest' : `course ${points < 1 ? points + Clock.Points : points}, velocity ${velocity}`;
  const steps = stepsOf(ship).join(', then ') || (velocity === 0 ? 'stays where it is' : 'drifts');
  routine(`${nameOf(ship)} ${steps}: facing ${state[ship + Ship.Course] || Clock.Points}, ${going}.`);
}
