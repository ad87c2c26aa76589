/** Where a blast marker goes: on the enemy's likely place, clear of friends and of other markers. */
import { integers } from '../../../../core/memory.js';
import type { Build } from '../../compile/build.js';
import { isNovice } from '../../pilots/skill.js';
import { Clock, COSINE, distance, SINE, squared, turned } from '../../resolver/geometry.js';
import { listen, onOrdnanceLaunch, Priority } from '../../resolver/hooks.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  shipField,
  Side,
  state,
  System,
  tables,
  type PieceAt,
  type ShipAt,
} from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { doubtAbout, reckonFriend, spot, Spot } from '../../services/reckoning.policy.js';
import { inRatio } from '../../services/vectors.js';
import { Prize, prizeOf, usefulHarm } from '../../services/worth.policy.js';
import { Burst, harmWithin, Ring } from './burst.js';
import { dodgingPolicy } from './dodging.policy.js';
import { expectEnemy } from './expecting.policy.js';
import { canLaunch, Marker, markers, mayPlaceAt, onMayPlace, place } from './markers.js';

const enum Aim {
  X,
  Y,
  /** Expected damage to enemies, less that to friends, for each point of strength. */
  Value,
  Size,
}

const aim = integers(Aim.Size);

const GUESS_X = shipField();
const GUESS_Y = shipField();
const DOUBT = shipField();
/** The damage that the markers placed this turn should do to it. */
const CLAIMED = shipField();
const BOUND_X = shipField();
const BOUND_Y = shipField();
/** In a large battle a launcher weighs only this many of the enemies within its reach. */
const MOST_WEIGHED = 6;
const FRIEND_WEIGHT = 2;

/** Once a turn. A side reads the guesses for its enemies, and where its own ships are bound. */
function reckonShips(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    expectEnemy(firstEnemy(ship) || ship, ship);
    state[ship + CLAIMED] = 0;
    state[ship + GUESS_X] = spot[Spot.X];
    state[ship + GUESS_Y] = spot[Spot.Y];
    state[ship + DOUBT] = doubtAbout(ship);
    reckonFriend(ship);
    state[ship + BOUND_X] = spot[Spot.X];
    state[ship + BOUND_Y] = spot[Spot.Y];
  }
}

/** The chance of being inside a ring falls evenly across the doubt on either side of its edge. */
function likelyHarm(burst: number, enemy: ShipAt, dx: number, dy: number): number {
  const doubt = state[enemy + DOUBT];
  const reach = tables[burst + Burst.Radius] + doubt + 1;
  if (squared(dx, dy) > Math.imul(reach, reach) || barred(enemy, Bar.BeingAttacked)) return 0;
  const range = distance(dx, dy);
  if (doubt === 0) return harmWithin(burst, range, enemy);
  let harm = 0;
  let inner = 0;
  for (let left = tables[burst + Burst.BandCount], ring = burst + Burst.Bands; left > 0; left--, ring += Ring.Size) {
    const inside = Math.max(0, Math.min(tables[ring + Ring.To] + doubt - range, 2 * doubt));
    harm += inRatio(tables[tables[ring + Ring.Volleys + screensOf(enemy)] + Volley.Mean], inside - inner, 2 * doubt);
    inner = inside;
  }
  // Of two places that are as good, the nearer.
  return harm === 0 ? 0 : harm + ((reach - range) >> 4);
}

/** For each point of the marker's strength. A regular counts only what the enemy has boxes left for, by their worth. */
function valueAgainst(marker: PieceAt, enemy: ShipAt, x: number, y: number): number {
  const ship = state[marker + Piece.Ship];
  const harm = likelyHarm(state[marker + Marker.Burst], enemy, state[enemy + GUESS_X] - x, state[enemy + GUESS_Y] - y);
  if (harm === 0 || isNovice(ship)) return harm;
  // A blast hits in full or misses, so the boxes limit a full hit and not the mean.
  const hit = state[marker + Piece.Harm] * state[marker + Marker.FullStrength];
  const useful = usefulHarm(enemy, state[enemy + CLAIMED] + hit) - usefulHarm(enemy, state[enemy + CLAIMED]);
  const prize = inRatio(prizeOf(ship, enemy), Math.max(useful, hit >> 3), hit);
  return 1 + (Math.imul(harm, prize) >> Prize.Shift);
}

/** Half of the likely damage is counted on, since point defence has yet to fire. */
function claim(marker: PieceAt, x: number, y: number): void {
  const burst = state[marker + Marker.Burst];
  for (let enemy = firstEnemy(state[marker + Piece.Ship]); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const harm = likelyHarm(burst, enemy, state[enemy + GUESS_X] - x, state[enemy + GUESS_Y] - y);
    state[enemy + CLAIMED] += Math.imul(harm, state[marker + Marker.FullStrength]) >> 1;
  }
}

function weigh(marker: PieceAt, ship: ShipAt, wantedX: number, wantedY: number): void {
  let dx = wantedX - state[ship + Ship.X];
  let dy = wantedY - state[ship + Ship.Y];
  const range = state[marker + Marker.Range];
  if (squared(dx, dy) > Math.imul(range, range)) {
    const gap = distance(dx, dy) + 1;
    dx = inRatio(dx, range, gap);
    dy = inRatio(dy, range, gap);
  }
  const x = state[ship + Ship.X] + dx;
  const y = state[ship + Ship.Y] + dy;
  if (!mayPlaceAt(marker, x, y)) return;

  const burst = state[marker + Marker.Burst];
  let value = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next])
    value += valueAgainst(marker, enemy, x, y);
  let friend = tables[burst + Burst.HurtsFriends] === 0 ? 0 : state[state[ship + Ship.Side] + Side.FirstShip];
  for (; friend !== 0 && value > aim[Aim.Value]; friend = state[friend + Ship.Next]) {
    const gap = distance(state[friend + BOUND_X] - x, state[friend + BOUND_Y] - y);
    value -= FRIEND_WEIGHT * harmWithin(burst, gap, friend);
  }
  if (value <= aim[Aim.Value]) return;
  aim[Aim.X] = x;
  aim[Aim.Y] = y;
  aim[Aim.Value] = value;
}

function weighRing(marker: PieceAt, ship: ShipAt, enemy: ShipAt, radius: number): void {
  for (let points = 0; points < Clock.Points; points += 2) {
    const course = turned(state[ship + Ship.Course], points);
    const x = state[enemy + GUESS_X] + inRatio(SINE[course], radius, 1 << Clock.SineShift);
    const y = state[enemy + GUESS_Y] + inRatio(COSINE[course], radius, 1 << Clock.SineShift);
    weigh(marker, ship, x, y);
  }
}

/** Fills in `aim`, whose Value is 0 if no place is any good. `sharing`: leave room for friends' markers. */
function takeAim(marker: PieceAt, sharing: boolean): void {
  const ship = state[marker + Piece.Ship];
  const radius = tables[state[marker + Marker.Burst] + Burst.Radius];
  const separation = state[marker + Marker.Separation];
  // Three markers on a ring of three fifths of their separation are just far enough apart.
  const ring = separation === 0 ? radius >> 1 : inRatio(separation, 3, 5);
  aim[Aim.Value] = 0;
  let left = MOST_WEIGHED;
  for (let enemy = firstEnemy(ship); enemy !== 0 && left > 0; enemy = state[enemy + Ship.Next]) {
    const x = state[enemy + GUESS_X];
    const y = state[enemy + GUESS_Y];
    const reach = state[marker + Marker.Range] + radius + state[enemy + DOUBT];
    if (squared(x - state[ship + Ship.X], y - state[ship + Ship.Y]) > Math.imul(reach, reach)) continue;
    if (!sharing || separation === 0 || ring >= radius) weigh(marker, ship, x, y);
    weighRing(marker, ship, enemy, ring);
    weighRing(marker, ship, enemy, 2 * ring - 2);
    if (aim[Aim.Value] !== 0) left--;
  }
}

function sideOf(marker: PieceAt): number {
  return state[state[marker + Piece.Ship] + Ship.Side];
}

function needsRoom(marker: PieceAt): boolean {
  if (state[marker + Marker.Separation] === 0) return false;
  for (let index = 0; index < markers.length; index++) {
    const other = markers[index];
    if (other === marker || state[other + Marker.Separation] === 0 || state[other + Piece.Flying] !== 0) continue;
    if (sideOf(other) === sideOf(marker) && canLaunch(other)) return true;
  }
  return false;
}

function choosePlace(marker: PieceAt): void {
  takeAim(marker, needsRoom(marker));
  if (aim[Aim.Value] === 0) return;
  const free = (state[state[marker + Marker.System] + System.Ammo] | state[marker + Marker.Reload]) === 0;
  const pays = free || 3 * aim[Aim.Value] >= state[marker + Piece.Harm] || state[Fight.Turn] === state[Fight.Turns];
  if (!chooses(state[marker + Marker.RuleNumber], state[marker + Piece.Ship], pays)) return;
  place(marker, aim[Aim.X], aim[Aim.Y]);
  claim(marker, aim[Aim.X], aim[Aim.Y]);
}

export function markerPolicy(build: Build): void {
  if (build.skilled) dodgingPolicy();
  listen(onOrdnanceLaunch, reckonShips, Priority.Early);
  listen(onMayPlace, choosePlace);
}
