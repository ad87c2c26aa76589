/** A replay's map and fire. Nothing here runs in a bulk run. */
import { mark, traceShot } from '../../../core/trace.js';
import { At, Boat, counterOf, Fight, names, Side, state, Torpedo } from './state.js';

/** Inches between the lanes in which the map draws the boats. */
const LANE = 2;

function sideOf(boat: number): number {
  return state[state[boat + Boat.Side] + Side.Index];
}

function laneOf(boat: number): number {
  return (LANE * (boat - state[state[boat + Boat.Side] + Side.First])) / Boat.Size + sideOf(boat);
}

export function torpedoName(torpedo: number): string {
  const [type, firer] = [Torpedo.Type, Torpedo.Firer].map((field) => names.get(state[torpedo + field]));
  return `The turn-${state[torpedo + Torpedo.Launched]} ${type} of ${firer}`;
}

/** A roll to lock on. If it explodes, its damage is added. */
export function narrateShot(type: number, firer: number, target: number): void {
  traceShot({
    kind: 'ordnance',
    by: names.get(firer)!,
    side: sideOf(firer),
    target: names.get(target)!,
    targetSide: sideOf(target),
    counter: state[state[firer + Boat.Side] + Side.Counters] + counterOf(type) + 1,
    damage: 0,
  });
}

function markTorpedo(torpedo: number): void {
  const [firer, target, x] = [Torpedo.Firer, Torpedo.Target, Torpedo.X].map((field) => state[torpedo + field]);
  mark({
    name: torpedoName(torpedo),
    side: sideOf(firer),
    kind: 'torpedo',
    x,
    y: laneOf(firer),
    heading: state[target + Boat.X] < x ? 270 : 90,
    strength: 1,
    owner: names.get(firer)!,
    launched: state[torpedo + Torpedo.Launched],
  });
}

export function markMap(): void {
  for (let boat: number = At.Boats; boat < state[Fight.BoatsEnd]; boat += Boat.Size) {
    if (state[boat + Boat.Afloat] === 0 && state[boat + Boat.SunkOn] !== state[Fight.Turn]) continue;
    mark({
      name: names.get(boat)!,
      side: sideOf(boat),
      kind: 'ship',
      x: state[boat + Boat.X],
      y: laneOf(boat),
      heading: (state[boat + Boat.Moved] || state[state[boat + Boat.Side] + Side.Forward]) > 0 ? 90 : 270,
      strength: state[boat + Boat.HullLeft] / state[boat + Boat.Hull],
    });
  }
  for (let torpedo: number = At.Water; torpedo < state[Fight.WaterEnd]; torpedo += Torpedo.Size) markTorpedo(torpedo);
}
