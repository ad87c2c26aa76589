/** Who shot whom, for replays. Call these only under `if (tracing())`. */
import { traceShot, type Point, type Shot, type TracedShot } from '../../../core/trace.js';
import { nameOf } from './narration.js';
import { Ship, Side, state, type ShipAt } from './state.js';

/** Shots whose damage has yet to land. An effect can make an attack of its own in the middle of another. */
const inFlight: TracedShot[] = [];

export function sideOf(ship: ShipAt): number {
  return state[state[ship + Ship.Side] + Side.Index];
}

function shotAt(target: ShipAt, counter: number, kind: Shot['kind'], by: ShipAt, from?: Point): TracedShot {
  const firer = by === 0 ? { by: null, side: null } : { by: nameOf(by), side: sideOf(by) };
  const aim = { target: nameOf(target), targetSide: sideOf(target) };
  return traceShot({ kind, ...firer, ...aim, counter, damage: 0, ...(from && { from }) });
}

/** Call just before `land` or `inflict`, to give the damage to a ship. Without it, the damage is nobody's. */
export function narrateShot(kind: Shot['kind'], by: ShipAt, target: ShipAt, counter: number, from?: Point): void {
  inFlight.push(shotAt(target, counter, kind, by, from));
}

/** An attack that comes to no damage. */
export function narrateMiss(kind: Shot['kind'], by: ShipAt, target: ShipAt, counter: number): void {
  shotAt(target, counter, kind, by);
}

/** Damage has been counted. Shields count theirs first, and what `lands` ends the shot. */
export function narrateCounted(target: ShipAt, counter: number, damage: number, lands: boolean): void {
  const latest = inFlight.at(-1);
  if (latest?.counter === counter && latest.target === nameOf(target)) {
    latest.damage += damage;
    if (lands) inFlight.pop();
  } else if (damage !== 0) shotAt(target, counter, 'other', 0).damage = damage;
}
