import { onOrder, onPlanning } from '../../pilots/hooks.js';
import { considerSpeeds, writeOrdinaryOrder } from '../../pilots/pilot.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { squared } from '../../resolver/geometry.js';
import * as hooks from '../../resolver/hooks.js';
import { listen } from '../../resolver/hooks.js';
import { firstPivot, turnLimit } from '../../resolver/movement.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Expected, Ship, Side, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { manoeuvring } from '../../services/manoeuvres.js';
import { dropAlternative, beginAlternative } from '../../services/manoeuvres.policy.js';
import {
  expectedFire,
  fireScore,
  foreseeShot,
  harmScore,
  imagineShot,
  lossScore,
  measureFirepower,
  SHOT,
} from '../../services/stakes.policy.js';
import { Arc } from '../../weapons/arcs.js';
import type { PilotPolicy } from '../rule.js';
import { changePlaces, DUAL, forDualShips, HAMMER, mayEngage, packOrder } from './schroedingers-hammer.js';

/** A second place is worth a share of the fire that a wrong guess at the enemy's bearing would lose. */
function pays(ship: ShipAt): boolean {
  const quarry = state[ship + Ship.Quarry];
  foreseeShot(ship);
  const arc = contacts[SHOT + Contact.Arc];
  let most = 0;
  let least = 1 << 30;
  for (let step = Arc.Count - 1; step <= Arc.Count + 1; step++) {
    contacts[SHOT + Contact.Arc] = (arc + step) % Arc.Count;
    const fire = expectedFire(ship);
    most = Math.max(most, fire);
    least = Math.min(least, fire);
  }
  contacts[SHOT + Contact.Arc] = Arc.F;
  const feared = expectedFire(quarry);
  const rowLeft =
    (state[ship + Ship.NextRowEnd] - state[ship + Ship.Damage] + state[ship + Ship.Armour]) << Expected.Shift;
  // In 36ths, if the enemy fires first: an anomaly, and a threshold that takes the FTL drive.
  const threshold = Math.min(6, ((4 * feared) / rowLeft) | 0) * (state[ship + Ship.RowsLost] + 1);
  const danger = feared === 0 ? 0 : ((lossScore(ship) * (2 + threshold)) / 72) | 0;
  return fireScore(ship, most - least) >> 2 > danger + (harmScore(ship, feared) >> 3);
}

/** The second plot is the best order with a different turn. */
function weighDuality(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0) return;
  state[ship + Ship.SecondPlot] = 0;
  if (!mayEngage(ship) || manoeuvring(ship)) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  if (limit === 0 || !chooses(HAMMER, ship, pays(ship))) return;
  const chosen = state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot];
  beginAlternative(ship);
  for (let points = 0; points <= limit; points = points > 0 ? 0 - points : 1 - points) {
    const first = firstPivot(points);
    if (points !== chosen) considerSpeeds(ship, first, points - first, thrust - Math.abs(points));
  }
  const plot = packOrder(ship);
  dropAlternative(ship);
  state[ship + Ship.SecondPlot] = plot;
}

function plotOtherPlaces(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    if (state[ship + DUAL] === 0) continue;
    changePlaces(ship);
    writeOrdinaryOrder(ship);
    const plot = packOrder(ship);
    changePlaces(ship);
    state[ship + Ship.SecondPlot] = plot;
  }
}

function gapToOrdnance(ship: ShipAt): number {
  let least = 0x7fffffff;
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] === 0 || state[state[piece + Piece.Ship] + Ship.Side] === state[ship + Ship.Side])
      continue;
    const dx = state[piece + Piece.X] - state[ship + Ship.X];
    least = Math.min(least, squared(dx, state[piece + Piece.Y] - state[ship + Ship.Y]));
  }
  return least;
}

function exposeToOrdnance(ship: ShipAt): void {
  const gap = gapToOrdnance(ship);
  changePlaces(ship);
  if (gapToOrdnance(ship) >= gap) changePlaces(ship);
}

function fireAt(ship: ShipAt, target: ShipAt): number {
  imagineShot(ship, target);
  return expectedFire(ship);
}

/** Its best shot from here, less the worst that one enemy could do to it. */
function prospects(ship: ShipAt): number {
  let best = 0;
  let worst = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    best = Math.max(best, fireAt(ship, enemy));
    worst = Math.max(worst, fireAt(enemy, ship));
  }
  return fireScore(ship, best) - (harmScore(ship, worst) >> 1);
}

function choosePlaces(ship: ShipAt): void {
  if (state[ship + DUAL] !== 0) {
    const here = prospects(ship);
    changePlaces(ship);
    if (prospects(ship) <= here) changePlaces(ship);
  }
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (state[enemy + DUAL] === 0) continue;
    const here = fireAt(ship, enemy);
    changePlaces(enemy);
    if (fireAt(ship, enemy) <= here) changePlaces(enemy);
  }
}

export const dualityPolicy: PilotPolicy = (build) => {
  measureFirepower(build);
  listen(onPlanning, plotOtherPlaces);
  listen(onOrder, weighDuality);
  listen(hooks.onTargetAssignment, forDualShips(exposeToOrdnance));
  listen(hooks.onActivation, choosePlaces);
};
