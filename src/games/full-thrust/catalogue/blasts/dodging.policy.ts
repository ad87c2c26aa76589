/** A regular under threat of blast markers keeps away from where an enemy would guess that it is going, and from its friends. */
import { helm, Helm } from '../../pilots/helm.js';
import { onOrder, onPlanning, onWeighOrder } from '../../pilots/hooks.js';
import { Note } from '../../pilots/regular/notes.js';
import { Skill } from '../../pilots/skill.js';
import { distance } from '../../resolver/geometry.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { Fight, Inch, Ship, shipField, Side, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { reckonEnemy, reckonFriend, spot, Spot } from '../../services/reckoning.policy.js';
import { harmScore } from '../../services/stakes.policy.js';
import { inRatio, rangeTo } from '../../services/vectors.js';
import { Burst } from './burst.js';
import { canLaunch, Marker, markers } from './markers.js';

/** What being caught at one guess would cost the ship, and the widest burst that threatens it. */
const DREAD = shipField();
const RADIUS = shipField();
/** The simpler of the two guesses. The other is Note.GuessX and GuessY. */
const PLAIN_X = shipField();
const PLAIN_Y = shipField();
/** Where its order takes it, once that is written. */
const BOUND_X = shipField();
const BOUND_Y = shipField();
/** A marker is seldom placed on the very spot, so the danger fades over this much on either side of its edge. */
const BLUR = 2 * Inch.Units;
/** Two ships under one burst draw the markers, so that counts as this many guesses. */
const CROWDING = 4;

function noteThreat(ship: ShipAt): void {
  const side = state[ship + Ship.Side];
  let harm = 0;
  let widest = 0;
  for (let index = 0; index < markers.length; index++) {
    const marker = markers[index];
    const launcher = state[marker + Piece.Ship];
    if (state[launcher + Ship.Side] === side || !canLaunch(marker)) continue;
    const radius = tables[state[marker + Marker.Burst] + Burst.Radius];
    const range = rangeTo(launcher, state[ship + Note.GuessX], state[ship + Note.GuessY]);
    if (range > state[marker + Marker.Range] + radius) continue;
    harm += state[marker + Piece.Harm] * state[marker + Marker.FullStrength];
    widest = Math.max(widest, radius);
  }
  // The markers are shared among the fleet.
  state[ship + DREAD] = harmScore(ship, inRatio(harm, 1, state[side + Side.Ships]));
  state[ship + RADIUS] = widest;
  if (harm === 0) return;
  reckonEnemy(ship);
  state[ship + PLAIN_X] = spot[Spot.X];
  state[ship + PLAIN_Y] = spot[Spot.Y];
}

function noteThreats(side: SideAt): void {
  if (state[side + Side.Skill] === Skill.Novice || state[Fight.Moving] === 0) return;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) noteThreat(ship);
}

function depthIn(ship: ShipAt, x: number, y: number): number {
  const depth = state[ship + RADIUS] + BLUR - distance(helm[Helm.X] - x, helm[Helm.Y] - y);
  return Math.max(0, Math.min(depth, 2 * BLUR));
}

function weighOrder(ship: ShipAt): void {
  if (state[ship + DREAD] === 0) return;
  const depth =
    depthIn(ship, state[ship + Note.GuessX], state[ship + Note.GuessY]) +
    depthIn(ship, state[ship + PLAIN_X], state[ship + PLAIN_Y]);
  // Orders are written down the list, so those before this ship are known.
  let crowding = 0;
  let friend = state[state[ship + Ship.Side] + Side.FirstShip];
  for (; friend !== ship && friend !== 0; friend = state[friend + Ship.Next])
    crowding = Math.max(crowding, depthIn(ship, state[friend + BOUND_X], state[friend + BOUND_Y]));
  helm[Helm.Hazard] += inRatio(state[ship + DREAD], depth + CROWDING * crowding, 2 * BLUR);
}

function noteOrder(ship: ShipAt): void {
  reckonFriend(ship);
  state[ship + BOUND_X] = spot[Spot.X];
  state[ship + BOUND_Y] = spot[Spot.Y];
}

export function dodgingPolicy(): void {
  listen(onPlanning, noteThreats);
  listen(onWeighOrder, weighOrder);
  listen(onOrder, noteOrder, Priority.Last);
}
