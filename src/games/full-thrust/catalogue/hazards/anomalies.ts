/** What black holes and energy fields share: each is a circle that blocks fire, and that pilots steer round. */
import { mark, note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { stepX, stepY } from '../../resolver/geometry.js';
import { onAfterMovement, onMap, onSighting, listen } from '../../resolver/hooks.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { nameOf, names } from '../../resolver/narration.js';
import { firstPiece, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { thrustOf } from '../../resolver/ships.js';
import { Inch, Ship, state, type ShipAt, type ContactAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { Circle, circles, crosses, depthOf, inside } from '../../services/sight.js';

/** No pilot looks further ahead than this many inches. */
const FORESIGHT = 36;
/** Even at rest it looks this far, so that it pivots toward the way round. */
const LEAST_FORESIGHT = 4;
/**
 * What a pilot gives for each inch by which the circle overlaps its line of fire. Both fleets then make for the same
 * side of it, where a flat cost would leave them facing each other across it for ever.
 */
const BLOCKED_COST = 300;

export const ANOMALY_READING =
  'It also blocks fighters’ attacks, point defence, ordnance that is homing on a ship, and shock waves. Ordnance that crosses it is lost.';

export const ANOMALY_GAPS =
  'Fighters are taken to fly round it, at no cost in distance. Markers are not placed, nor locks held, through it; but single missiles do not steer round it, and pilots do not use it as cover. With one between them, fleets can circle for some turns before they meet.';

export function legCrosses(circle: number, ship: ShipAt): boolean {
  return crosses(
    circle,
    state[ship + Ship.FromX],
    state[ship + Ship.FromY],
    state[ship + Ship.X],
    state[ship + Ship.Y],
  );
}

/** What is wrong with the order being weighed, if entering the circle costs `dread`. */
function dangerOf(circle: number, ship: ShipAt, dread: number): number {
  const x = helm[Helm.X];
  const y = helm[Helm.Y];
  if (inside(circle, state[ship + Ship.X], state[ship + Ship.Y])) return inside(circle, x, y) ? Chart.Peak : 0;
  const course = helm[Helm.Course];
  const velocity = helm[Helm.Velocity];
  const midX = x - stepX(course, velocity - (velocity >> 1));
  const midY = y - stepY(course, velocity - (velocity >> 1));
  if (crosses(circle, state[ship + Ship.X], state[ship + Ship.Y], midX, midY) || crosses(circle, midX, midY, x, y))
    return dread;

  const brake = Math.max(1, thrustOf(ship));
  let braking = 0;
  for (let speed = velocity - brake; speed > 0 && braking < FORESIGHT; speed -= brake) braking += speed;
  braking = Math.min(braking, FORESIGHT);
  return crosses(circle, x, y, x + stepX(course, braking), y + stepY(course, braking)) ? dread >> 1 : 0;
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
  const laterX = x + stepX(helm[Helm.Course], flight);
  const laterY = y + stepY(helm[Helm.Course], flight);
  const later = depthOf(circle, laterX, laterY, quarryX, quarryY);
  const overlap = Math.imul(Math.max(0, now) + Math.max(0, later), BLOCKED_COST) >> (Inch.Shift + 1);
  if (now < 0) return overlap;
  // The charts reward pointing at the quarry, which is worth nothing with the circle in the way.
  const stalled = crosses(circle, x, y, laterX, laterY) ? Chart.Peak : 0;
  return overlap + stalled + (helm[Helm.Velocity] === 0 ? Chart.Peak >> 1 : Chart.Peak >> 2);
}

function blockFire(circle: number, rule: number, ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  if (contacts[contact + Contact.Hidden] !== 0) return;
  if (!crosses(circle, state[ship + Ship.X], state[ship + Ship.Y], state[target + Ship.X], state[target + Ship.Y]))
    return;
  contacts[contact + Contact.Hidden] = 1;
  countUse(rule, ship);
  if (tracing()) note(`The ${nameOf(circle)} hides ${nameOf(target)} from ${nameOf(ship)}.`);
}

function swallowOrdnance(circle: number, rule: number): void {
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] === 0 || state[piece + Piece.Kind] === PieceKind.Fighters) continue;
    const x = state[piece + Piece.X];
    if (!crosses(circle, state[piece + Piece.FromX], state[piece + Piece.FromY], x, state[piece + Piece.Y])) continue;
    weaken(piece, state[piece + Piece.Strength]);
    countUse(rule, state[piece + Piece.Ship]);
    if (tracing()) note(`${nameOf(piece)} is lost in the ${nameOf(circle)}.`);
  }
}

/**
 * Lays out the rule's circles, and returns the first. `rule` is its rule number, and `dread` says what entering
 * one would cost a ship, on the scale of the pilot's charts.
 */
export function placeAnomalies(build: Build, id: string, rule: number, dread: (ship: ShipAt) => number): number {
  const kind = id.replace('-', ' ');
  const placed = build.plan.terrain.filter((terrain) => terrain.rule === id);
  let first = 0;
  placed.forEach(({ x, y, data }, index) => {
    const circle = build.record(Circle.Size);
    const radius = Number(data.radius);
    // Halves round away from the centre, so that a mirrored table stays mirrored.
    const units = [x, y, radius].map((inches) => Math.sign(inches) * Math.round(Math.abs(inches) * Inch.Units));
    state.set([first, ...units], circle);
    first = circle;
    circles.push(circle);
    names.set(circle, placed.length > 1 ? `${kind} ${index + 1}` : kind);
    listen(onMap, () => mark({ name: nameOf(circle), side: null, kind, x, y, heading: 0, strength: 1, radius }));
  });
  listen(onWeighOrder, (ship) => {
    for (let circle = first; circle !== 0; circle = state[circle + Circle.Next])
      helm[Helm.Hazard] += dangerOf(circle, ship, dread(ship)) + blindnessOf(circle, state[ship + Ship.Quarry]);
  });
  listen(onSighting, (ship, contact) => {
    for (let circle = first; circle !== 0; circle = state[circle + Circle.Next]) blockFire(circle, rule, ship, contact);
  });
  listen(onAfterMovement, () => {
    for (let circle = first; circle !== 0; circle = state[circle + Circle.Next]) swallowOrdnance(circle, rule);
  });
  return first;
}
