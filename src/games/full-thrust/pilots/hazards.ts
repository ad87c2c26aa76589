/** What takes something off an order's score: the table's edge, and whatever a rule fears. */
import { turned } from '../resolver/geometry.js';
import { hasListeners, run } from '../resolver/hooks.js';
import { Fight, Inch, Ship, state, type ShipAt } from '../resolver/state.js';
import { plotOrder } from '../resolver/travel.js';
import { brakingOf, Chart, helm, Helm, onwardX, onwardY, steerByPlot } from './helm.js';
import { onWeighDodge, onWeighOrder } from './hooks.js';

/** For each inch by which the ship could not stop inside the margin. */
const EDGE_COST = 300;
const EDGE_MARGIN = 2 * Inch.Units;

function rulesWeighOrders(): boolean {
  return hasListeners(onWeighOrder) || hasListeners(onWeighDodge);
}

/** The greatest velocity at which no hazard is within reach, or -1: the ship could stop short of the nearest edge. */
export function safeVelocity(ship: ShipAt, thrust: number): number {
  if (rulesWeighOrders() || thrust <= 0) return -1;
  const brake = brakingOf(ship, thrust);
  const room = Math.min(
    state[Fight.HalfLength] - Math.abs(state[ship + Ship.X]),
    state[Fight.HalfWidth] - Math.abs(state[ship + Ship.Y]),
  );
  let velocity = -1;
  for (let stop = EDGE_MARGIN; stop < room; stop += (velocity + brake) << Inch.Shift)
    velocity = velocity < 0 ? 0 : velocity + brake;
  return velocity;
}

export function hazardOf(ship: ShipAt, first: number, second: number, velocity: number, burns: number): number {
  plotOrder(ship, first, second, velocity, burns);
  steerByPlot(ship, turned(state[ship + Ship.Course], first + second), velocity);
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  const brake = brakingOf(ship);
  let braking = 0;
  for (let speed = velocity - brake; speed > 0; speed -= brake) braking += speed;
  const beyond = Math.max(
    Math.max(Math.abs(x), Math.abs(x + onwardX(braking))) - state[Fight.HalfLength],
    Math.max(Math.abs(y), Math.abs(y + onwardY(braking))) - state[Fight.HalfWidth],
  );
  // Off the table is far worse than inside the margin.
  const edge =
    (Math.imul(Math.max(0, beyond + EDGE_MARGIN), EDGE_COST) >> Inch.Shift) + (beyond > 0 ? 4 * Chart.Peak : 0);
  if (!rulesWeighOrders()) return edge;
  helm[Helm.Hazard] = edge;
  run(onWeighOrder, ship, 0);
  run(onWeighDodge, ship, 0);
  return helm[Helm.Hazard];
}
