/** Names and sentences for replays. Nothing here runs in a bulk run. */
import { mark, note, routine, traceTurn } from '../../../core/trace.js';
import { onMap, run } from './hooks.js';
import { Fight, Inch, Ship, Side, Sides, state, type ShipAt } from './state.js';
import { underVector } from './travel.js';

/** By the offset of a side, ship, system or any other record in `state`. */
export const names = new Map<number, string>();

export function nameOf(record: number): string {
  return names.get(record) ?? 'something';
}

export function inches(units: number): string {
  return `${Number((units / Inch.Units).toFixed(2))}"`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function narrateDeployment(): void {
  for (const side of [Sides.First, Sides.Second]) {
    for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
      const [hull, damage] = [state[ship + Ship.Hull], state[ship + Ship.OldDamage]];
      if (damage > 0) note(`${nameOf(ship)} starts damaged, with ${hull - damage} of ${hull} boxes.`);
    }
  }
  markMap();
}

export function narrateTurn(): void {
  traceTurn(state[Fight.Turn]);
}

export function narrateMove(ship: ShipAt): void {
  const points = state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot];
  const change = state[ship + Ship.OrderedVelocity] - state[ship + Ship.Velocity];
  const orders = [
    points === 0 ? '' : `turns ${plural(Math.abs(points), 'point')} to ${points > 0 ? 'starboard' : 'port'}`,
    change === 0 ? '' : `${change > 0 ? 'speeds up' : 'slows'} by ${Math.abs(change)}`,
  ].filter(Boolean);
  const course = (state[ship + Ship.Course] + points + 12) % 12 || 12;
  const velocity = state[ship + Ship.OrderedVelocity];
  routine(
    `${nameOf(ship)} ${orders.join(' and ') || 'holds course and speed'}: course ${course}, velocity ${velocity}.`,
  );
}

/** Under vector movement: clockwise from +y, from 0 up to 360. */
export function degreesOfTravel(ship: ShipAt): number {
  const degrees = (Math.atan2(state[ship + Ship.TravelSine], state[ship + Ship.TravelCosine]) * 180) / Math.PI;
  return (Math.round(10 * (degrees + 360)) % 3600) / 10;
}

export function markShip(ship: ShipAt, fate?: string): void {
  mark({
    name: nameOf(ship),
    side: state[state[ship + Ship.Side] + Side.Index],
    kind: 'ship',
    x: state[ship + Ship.X] / Inch.Units,
    y: state[ship + Ship.Y] / Inch.Units,
    heading: state[ship + Ship.Course] * 30,
    ...(underVector() && { course: degreesOfTravel(ship), velocity: state[ship + Ship.Velocity] }),
    strength: state[ship + Ship.Fighting] * (1 - state[ship + Ship.Damage] / state[ship + Ship.Hull]),
    ...(fate && { fate }),
  });
}

export function markMap(): void {
  for (const side of [Sides.First, Sides.Second]) {
    for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) markShip(ship);
  }
  run(onMap, 0, 0);
}
