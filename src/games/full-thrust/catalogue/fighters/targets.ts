/** Which ship a group goes for. It reads positions, courses and velocities, never an order. */
import { Piece } from '../../resolver/pieces.js';
import { barred, boxesLeft, firstEnemy, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Inch,
  Ship,
  state,
  System,
  tables,
  type ShipAt,
  type PieceAt,
} from '../../resolver/state.js';
import { Volley } from '../../resolver/volley.js';
import { clearLine } from '../../services/sight.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { graviticLevel } from '../shields/gravitic-shield.js';
import { canEngage, gapTo, Group, onSortie, POST, Post, secondaryReach, ShipRow, sideOf } from './group.js';
import { Type, typed, Wing, wingOf } from './group.js';

/** One fighter's volley at this ship. Gravitic shields count as screens. */
export function volleyAgainst(group: PieceAt, ship: ShipAt, modifier: number): number {
  const row = Math.max(-ShipRow.MostModifier, Math.min(modifier, ShipRow.MostModifier));
  const screens = Math.max(screensOf(ship), graviticLevel(ship));
  return tables[typed(group, Type.ShipVolleys) + Math.imul(row, ShipRow.ScreenLevels) + screens];
}

export function harmTo(group: PieceAt, ship: ShipAt): number {
  return tables[volleyAgainst(group, ship, 0) + Volley.Mean];
}

/** Takes stock of every ship's point defence, before a round of choices. */
export function surveyShips(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const post = state[ship + POST];
    let flak = 0;
    for (let mount = state[post + Post.Mounts]; tables[mount] !== 0; mount += 2)
      flak += state[tables[mount] + System.Working] * tables[mount + 1];
    state[post + Post.Flak] = flak;
    state[post + Post.Promised] = 0;
  }
}

function within(position: number, edge: number): number {
  return state[Fight.Moving] === 0 ? position : Math.max(0 - edge, Math.min(position, edge));
}

/** Where the ship will be if it flies straight on. */
export function comingX(ship: ShipAt): number {
  return within(leadX(ship, 1), state[Fight.HalfLength]);
}

export function comingY(ship: ShipAt): number {
  return within(leadY(ship, 1), state[Fight.HalfWidth]);
}

export function strikeStrength(group: PieceAt): number {
  let fighters = 0;
  for (let other = state[wingOf(sideOf(group)) + Wing.First]; other !== 0; other = state[other + Group.NextInSide]) {
    if (onSortie(other) && typed(other, Type.Cover) === 0) fighters += state[other + Piece.Strength];
  }
  return fighters;
}

/** The mass that an attack should put out of action, allowing for flak and for the groups already bound there. */
function appealOf(group: PieceAt, ship: ShipAt, fighters: number): number {
  const post = state[ship + POST];
  const boxes = boxesLeft(ship);
  const harm = harmTo(group, ship);
  if (harm === 0 || barred(ship, Bar.BeingAttacked)) return 0;
  const through = Math.max(Expected.Units >> 3, Expected.Units - ((state[post + Post.Flak] / fighters) | 0));
  const massPerBox = ((state[ship + Ship.Mass] << Expected.Shift) / (boxes + 2)) | 0;
  const appeal = ((Math.min(massPerBox, 1 << 12) * through * Math.min(harm, 1 << 10)) >> Expected.Shift) + 1;
  const promised = state[post + Post.Promised];
  if (promised === 0) return appeal;
  const landing = (promised - Math.imul(state[post + Post.Flak] >> 3, harm >> 3)) >> Expected.Shift;
  return landing > boxes + (boxes >> 2) ? (appeal >> 3) + 1 : 2 * appeal;
}

/**
 * The best ship for the group, or 0. Before ships move it may be any; afterwards it is one that the group can reach.
 * `surveyShips` comes first.
 */
export function pickShip(group: PieceAt, beforeMoving: boolean): number {
  const fighters = strikeStrength(group);
  const move = beforeMoving ? state[group + Group.Move] : 0;
  const secondary = secondaryReach(group);
  let best = 0;
  let most = 0;
  for (let ship = firstEnemy(state[group + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    const x = beforeMoving ? comingX(ship) : state[ship + Ship.X];
    const y = beforeMoving ? comingY(ship) : state[ship + Ship.Y];
    const reach = state[ship + Ship.CloseReach];
    // Before moving, only a ship that will be inside an anomaly is out of the question.
    if (beforeMoving ? !clearLine(x, y, x, y) : !canEngage(group, x, y, reach, secondary)) continue;
    const short = gapTo(group, x, y) - move - reach;
    const ease = short <= 0 ? 32 : short <= secondary ? 24 : Math.max(1, 12 - (short >> (Inch.Shift + 3)));
    const score = ease * appealOf(group, ship, fighters);
    if (score <= most) continue;
    most = score;
    best = ship;
  }
  if (best !== 0) state[state[best + POST] + Post.Promised] += state[group + Piece.Strength] * harmTo(group, best);
  return best;
}
