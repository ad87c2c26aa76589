/** A replay's map and fire. Nothing here runs in a bulk run. */
import { mark, traceShot } from '../../../core/trace.js';
import { Angle } from './geometry.js';
import { Inch, isShip, nameOf, Sides, state, Unit } from './state.js';

function sideOf(unit: number): number {
  return state[unit + Unit.Side] === Sides.First ? 0 : 1;
}

export function markUnit(unit: number): void {
  mark({
    name: nameOf(unit),
    side: sideOf(unit),
    kind: isShip(unit) ? 'ship' : 'squad',
    x: state[unit + Unit.X] / Inch.Units,
    y: state[unit + Unit.Y] / Inch.Units,
    heading: (state[unit + Unit.Heading] * 360) / Angle.Full,
    strength: state[unit + Unit.Strength] / state[unit + Unit.FullStrength],
  });
}

export function narrateShot(unit: number, target: number, damage: number): void {
  traceShot({
    kind: 'guns',
    by: nameOf(unit),
    side: sideOf(unit),
    target: nameOf(target),
    targetSide: sideOf(target),
    counter: state[unit + Unit.DamageCounter],
    damage,
  });
}
