/** What a ship's movement display allows. A plan that has become illegal is cut down when it runs. */
import { clamp } from './geometry.js';
import { state, Unit } from './state.js';

/** Without friction there is no top speed; this one only keeps the sums in range. */
const FASTEST = 500;

export function speedAfter(ship: number, speed: number, change: number): number {
  const most = state[ship + Unit.Acceleration];
  const top = state[ship + Unit.Frictionless] !== 0 ? FASTEST : state[ship + Unit.TopSpeed];
  return clamp(speed + clamp(change, 0 - most, most), 0 - top, top);
}

/** A ship cannot spend more inches turning than it moves. */
export function turnAt(speed: number, turn: number): number {
  return clamp(turn, 0 - Math.abs(speed), Math.abs(speed));
}

/** The inches that are left to run straight, negative when going astern. */
export function straightPart(speed: number, turn: number): number {
  return speed < 0 ? speed + Math.abs(turn) : speed - Math.abs(turn);
}
