import { distance, stepX, stepY } from '../../resolver/geometry.js';
import { Fight, Ship, state } from '../../resolver/state.js';

/** The range between two ships after this turn's move, if both hold course and speed. */
export function comingRange(ship: number, other: number): number {
  let dx = state[other + Ship.X] - state[ship + Ship.X];
  let dy = state[other + Ship.Y] - state[ship + Ship.Y];
  if (state[Fight.Moving] !== 0) {
    const course = state[ship + Ship.Course];
    const theirs = state[other + Ship.Course];
    dx += stepX(theirs, state[other + Ship.Velocity]) - stepX(course, state[ship + Ship.Velocity]);
    dy += stepY(theirs, state[other + Ship.Velocity]) - stepY(course, state[ship + Ship.Velocity]);
  }
  return distance(dx, dy);
}
