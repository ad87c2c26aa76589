/** How pilots steer round asteroids, black holes and energy fields. */
import { brakingOf, Chart, helm, Helm, onwardX, onwardY } from '../../pilots/helm.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { pressing } from '../../pilots/pressing.js';
import { isNovice } from '../../pilots/skill.js';
import { listen } from '../../resolver/hooks.js';
import { Inch, Ship, state, type ShipAt } from '../../resolver/state.js';
import { asteroids, crosses, depthOf, inside } from '../../services/sight.js';
import { swervesOn } from './asteroid.js';
import { holes } from './black-hole.js';
import { failsOn, fields } from './energy-field.js';

/** No pilot looks further ahead than this many inches. */
const FORESIGHT = 36;
/** Even at rest it looks this far, so that it pivots toward the way round. */
const LEAST_FORESIGHT = 4;

/**
 * What a pilot gives for each inch by which the circle overlaps its line of fire. Both fleets then make for the same
 * side of it, where a flat cost would leave them facing each other across it for ever.
 */
const BLOCKED_COST = 300;

/** What is wrong with the order being weighed, if entering the circle costs `dread`. */
function dangerOf(circle: number, ship: ShipAt, dread: number): number {
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  if (inside(circle, state[ship + Ship.X], state[ship + Ship.Y])) return inside(circle, x, y) ? Chart.Peak : 0;
  const velocity = helm[Helm.Velocity];
  const midX = x - onwardX(velocity - (velocity >> 1));
  const midY = y - onwardY(velocity - (velocity >> 1));
  if (crosses(circle, state[ship + Ship.X], state[ship + Ship.Y], midX, midY) || crosses(circle, midX, midY, x, y))
    return dread;

  const brake = brakingOf(ship);
  let braking = 0;
  for (let speed = velocity - brake; speed > 0 && braking < FORESIGHT; speed -= brake) braking += speed;
  braking = Math.min(braking, FORESIGHT);
  return crosses(circle, x, y, x + onwardX(braking), y + onwardY(braking)) ? dread >> 1 : 0;
}

/** What it costs that the circle would hide the quarry after the order being weighed, and a turn later. */
function blindnessOf(circle: number, quarry: ShipAt): number {
  const quarryX = state[quarry + Ship.X];
  const quarryY = state[quarry + Ship.Y];
  if (inside(circle, quarryX, quarryY)) return 0;
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  const flight = Math.max(LEAST_FORESIGHT, Math.min(helm[Helm.Velocity], FORESIGHT));
  const now = depthOf(circle, x, y, quarryX, quarryY);
  const laterX = x + onwardX(flight);
  const laterY = y + onwardY(flight);
  const later = depthOf(circle, laterX, laterY, quarryX, quarryY);
  const overlap = Math.imul(Math.max(0, now) + Math.max(0, later), BLOCKED_COST) >> (Inch.Shift + 1);
  if (now < 0) return overlap;
  // The charts reward pointing at the quarry, which is worth nothing with the circle in the way.
  const stalled = crosses(circle, x, y, laterX, laterY) ? Chart.Peak : 0;
  return overlap + stalled + (helm[Helm.Velocity] === 0 ? Chart.Peak >> 1 : Chart.Peak >> 2);
}

/** `dread` is what entering one would cost the ship, on the scale of the pilot's charts. */
function avoid(anomalies: number[], ship: ShipAt, dread: number): void {
  // A regular that minds a blocked line as much as a novice does is apt never to come to grips.
  const halvings = isNovice(ship) ? 0 : 2;
  for (let index = 0; index < anomalies.length; index++)
    helm[Helm.Hazard] +=
      dangerOf(anomalies[index], ship, dread) + (blindnessOf(anomalies[index], state[ship + Ship.Quarry]) >> halvings);
}

export function blackHolePolicy(): void {
  listen(onWeighOrder, (ship) => avoid(holes, ship, 4 * Chart.Peak));
}

export function energyFieldPolicy(): void {
  listen(onWeighOrder, (ship) => avoid(fields, ship, (7 - failsOn(ship)) * Chart.Peak));
}

/** A ship that is breaking a stalemate wants a clear shot above all, and will skim the rock for one if it is sure to swerve. */
function huntRound(asteroid: number, ship: ShipAt, risky: boolean): number {
  const quarry = state[ship + Ship.Quarry];
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  const hidden = crosses(asteroid, x, y, state[quarry + Ship.X], state[quarry + Ship.Y]);
  const idle = hidden && helm[Helm.Velocity] === 0;
  return (
    (risky ? dangerOf(asteroid, ship, 4 * Chart.Peak) : 0) + (hidden ? 2 * Chart.Peak : 0) + (idle ? Chart.Peak : 0)
  );
}

/** Otherwise even a ship that is sure to swerve keeps clear, or it would spend turns pressed against the edge. */
export function asteroidPolicy(): void {
  listen(onWeighOrder, (ship) => {
    const risky = swervesOn(ship, helm[Helm.Velocity]) > 1;
    if (!pressing(ship)) return avoid(asteroids, ship, (risky ? 4 : 2) * Chart.Peak);
    for (let index = 0; index < asteroids.length; index++)
      helm[Helm.Hazard] += huntRound(asteroids[index], ship, risky);
  });
}
