/** Thrust, and what it buys. A move is: change velocity, change heading, fly straight, turn the nose. */
import { integersOf } from '../../../core/memory.js';
import { routine, tracing } from '../../../core/trace.js';
import { STEP_Q, STEP_R, wrap } from './hexes.js';
import { Fight, Limit, nameOf, Ship, state } from './state.js';

/** Thrust for one hexside of heading, by velocity. */
export const HEADING_COST = integersOf(
  Array.from({ length: Limit.Velocity + 1 }, (_, velocity) => Math.min(10, Math.floor(velocity / 3) + 1)),
);

/** What the pilot will spend: its Thrust, or its Safe Operating Thrust if that is less. */
export function thrustOf(ship: number): number {
  const thrust = state[ship + Ship.Thrust];
  return state[Fight.SafeThrust] === 0 ? thrust : Math.min(thrust, (state[ship + Ship.Piloting] + thrust + 1) >> 1);
}

/** `turn` and `spin` are hexsides clockwise. A change of heading takes the nose with it. */
export function move(ship: number, velocity: number, turn: number, spin: number): void {
  const heading = wrap(state[ship + Ship.Heading] + turn);
  const facing = wrap(state[ship + Ship.Facing] + turn + spin);
  if (tracing()) {
    const spent =
      Math.abs(velocity - state[ship + Ship.Velocity]) * state[Fight.SpeedCost] +
      Math.abs(turn) * HEADING_COST[velocity] +
      Math.abs(spin) * state[Fight.FacingCost];
    const course = `moves ${velocity} on heading ${heading + 1} and faces ${facing + 1}`;
    routine(`${nameOf(ship)} spends ${spent} of ${thrustOf(ship)} Thrust, ${course}.`);
  }
  state[ship + Ship.Velocity] = velocity;
  state[ship + Ship.Heading] = heading;
  state[ship + Ship.Facing] = facing;
  state[ship + Ship.Q] += Math.imul(velocity, STEP_Q[heading]);
  state[ship + Ship.R] += Math.imul(velocity, STEP_R[heading]);
}
