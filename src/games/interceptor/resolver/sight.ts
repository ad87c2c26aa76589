/** Which mounts of one ship may fire at another, at what range, and on what face. */
import { integers } from '../../../core/memory.js';
import { distance, firstWedge, lastWedge, seenFrom, STEP_Q, STEP_R, wedgesOf } from './hexes.js';
import { Face, Fight, Limit, Mount, Ship, state } from './state.js';

export const enum Shot {
  /** 0 when the ships share a hex. */
  Range,
  /** Where the target lies, counted from the firer's facing. */
  Bearing,
  Face,
  Angle,
  Size,
}

/** The shot last looked at. */
export const shot = integers(Shot.Size);

/** The ship's rear hex, which for a fighter is its only one. */
export function rearQ(ship: number): number {
  return state[ship + Ship.Patrol] === 0
    ? state[ship + Ship.Q]
    : state[ship + Ship.Q] - STEP_Q[state[ship + Ship.Facing]];
}

export function rearR(ship: number): number {
  return state[ship + Ship.Patrol] === 0
    ? state[ship + Ship.R]
    : state[ship + Ship.R] - STEP_R[state[ship + Ship.Facing]];
}

/** The wedges that a mount covers, counted from the ship's facing. */
export function arcOf(ship: number, mount: number): number {
  if (mount < Mount.FirstTurret) return state[Fight.Arcs + mount];
  const turret = mount - Mount.FirstTurret;
  return seenFrom(state[Fight.Arcs + turret], 6 - state[ship + Ship.Turrets + turret]);
}

/** What a shot from this wedge of the ship loses to shield and angle. */
export function coverOf(ship: number, wedge: number): number {
  return state[state[ship + Ship.Faces + wedge] + Face.Shield] + state[Fight.Angles + wedge];
}

/** On a border the defender picks, and takes the better cover. `wedges` count from its facing. */
export function wedgeStruck(target: number, wedges: number): number {
  const first = firstWedge(wedges);
  const last = lastWedge(wedges);
  return first !== last && coverOf(target, last) > coverOf(target, first) ? last : first;
}

export function strikeAt(target: number, wedge: number, angle: number): void {
  shot[Shot.Face] = state[target + Ship.Faces + wedge];
  shot[Shot.Angle] = angle;
}

/** Shield and angle together, for the shot last looked at. */
export function cover(): number {
  return state[shot[Shot.Face] + Face.Shield] + shot[Shot.Angle];
}

/** Fills `shot` from the two ships' nearest hexes, and says whether they are in range. A shared hex has only a range. */
export function sight(ship: number, target: number): boolean {
  let q = state[target + Ship.Q] - state[ship + Ship.Q];
  let r = state[target + Ship.R] - state[ship + Ship.R];
  let range = distance(q, r);
  if (range > Limit.Range + 2) return false;
  if ((state[ship + Ship.Patrol] | state[target + Ship.Patrol]) !== 0) {
    for (let ends = 1; ends < 4; ends++) {
      const fromRear = (ends & 1) !== 0;
      const toRear = (ends & 2) !== 0;
      const otherQ =
        (toRear ? rearQ(target) : state[target + Ship.Q]) - (fromRear ? rearQ(ship) : state[ship + Ship.Q]);
      const otherR =
        (toRear ? rearR(target) : state[target + Ship.R]) - (fromRear ? rearR(ship) : state[ship + Ship.R]);
      if (distance(otherQ, otherR) >= range) continue;
      q = otherQ;
      r = otherR;
      range = distance(q, r);
    }
  }
  shot[Shot.Range] = range;
  if (range > Limit.Range) return false;
  if (range === 0) return true;
  const wedges = wedgesOf(q, r);
  shot[Shot.Bearing] = seenFrom(wedges, state[ship + Ship.Facing]);
  const wedge = wedgeStruck(target, seenFrom(seenFrom(wedges, 3), state[target + Ship.Facing]));
  strikeAt(target, wedge, state[Fight.Angles + wedge]);
  return true;
}
