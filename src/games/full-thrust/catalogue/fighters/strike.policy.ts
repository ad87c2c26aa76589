/** Which ship a novice's group goes for. It reads positions, courses and velocities, never an order. */
import { isNovice } from '../../pilots/skill.js';
import { Piece } from '../../resolver/pieces.js';
import { barred, boxesLeft, firstEnemy } from '../../resolver/ships.js';
import { Bar, Expected, Fight, Inch, Ship, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { clearLine } from '../../services/sight.js';
import { firstGroup, firstInWing, gapTo, Group, nextGroup, onSortie, sideOf, Type, typed, Wing } from './group.js';
import { wingOf } from './group.js';
import { spareSecondary, SURVEY, Survey, surveyShips } from './reckoning.policy.js';
import { attackShip, canReach, harmTo, mayAttackShips } from './strike.js';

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
  for (let other = firstInWing(group); other !== 0; other = state[other + Group.NextInSide]) {
    if (onSortie(other) && typed(other, Type.Cover) === 0) fighters += state[other + Piece.Strength];
  }
  return fighters;
}

/** The mass that an attack should put out of action, allowing for flak and for the groups already bound there. */
function appealOf(group: PieceAt, ship: ShipAt, fighters: number): number {
  const survey = state[ship + SURVEY];
  const boxes = boxesLeft(ship);
  const harm = harmTo(group, ship);
  if (harm === 0 || barred(ship, Bar.BeingAttacked)) return 0;
  const through = Math.max(Expected.Units >> 3, Expected.Units - ((state[survey + Survey.Flak] / fighters) | 0));
  const massPerBox = ((state[ship + Ship.Mass] << Expected.Shift) / (boxes + 2)) | 0;
  const appeal = ((Math.min(massPerBox, 1 << 12) * through * Math.min(harm, 1 << 10)) >> Expected.Shift) + 1;
  const promised = state[survey + Survey.Promised];
  if (promised === 0) return appeal;
  const landing = (promised - Math.imul(state[survey + Survey.Flak] >> 3, harm >> 3)) >> Expected.Shift;
  return landing > boxes + (boxes >> 2) ? (appeal >> 3) + 1 : 2 * appeal;
}

/** Groups of one type find the same appeal in a ship, until one of them picks it. */
function knownAppeal(group: PieceAt, ship: ShipAt, fighters: number): number {
  const survey = state[ship + SURVEY];
  if (state[survey + Survey.AppealFor] !== state[group + Group.Type]) {
    state[survey + Survey.AppealFor] = state[group + Group.Type];
    state[survey + Survey.Appeal] = appealOf(group, ship, fighters);
  }
  return state[survey + Survey.Appeal];
}

/** What the first group of a wing to choose works out for them all. */
function lookRound(group: PieceAt, beforeMoving: boolean): void {
  state[wingOf(sideOf(group)) + Wing.Striking] = strikeStrength(group);
  for (let ship = firstEnemy(state[group + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    state[state[ship + SURVEY] + Survey.X] = beforeMoving ? comingX(ship) : state[ship + Ship.X];
    state[state[ship + SURVEY] + Survey.Y] = beforeMoving ? comingY(ship) : state[ship + Ship.Y];
  }
}

/**
 * The best ship for the group, or 0. Before ships move it may be any; afterwards it is one that the group can reach.
 * `surveyShips` comes first.
 */
export function pickShip(group: PieceAt, beforeMoving: boolean): number {
  const wing = wingOf(sideOf(group));
  if (state[wing + Wing.Striking] === 0) lookRound(group, beforeMoving);
  const fighters = state[wing + Wing.Striking];
  const move = beforeMoving ? state[group + Group.Move] : 0;
  const secondary = spareSecondary(group);
  let best = 0;
  let most = 0;
  for (let ship = firstEnemy(state[group + Piece.Ship]); ship !== 0; ship = state[ship + Ship.Next]) {
    const x = state[state[ship + SURVEY] + Survey.X];
    const y = state[state[ship + SURVEY] + Survey.Y];
    const short = gapTo(group, x, y) - move - state[ship + Ship.CloseReach];
    if (!beforeMoving && short > secondary) continue;
    const ease = short <= 0 ? 32 : short <= secondary ? 24 : Math.max(1, 12 - (short >> (Inch.Shift + 3)));
    const score = ease * knownAppeal(group, ship, fighters);
    // Before moving, only a ship that will be inside an anomaly is out of the question.
    if (score <= most || (beforeMoving ? !clearLine(x, y, x, y) : !canReach(group, ship, secondary))) continue;
    most = score;
    best = ship;
  }
  if (best === 0) return 0;
  state[state[best + SURVEY] + Survey.Promised] += state[group + Piece.Strength] * harmTo(group, best);
  state[state[best + SURVEY] + Survey.AppealFor] = 0;
  return best;
}

export function pickShips(): void {
  surveyShips();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const ship = isNovice(state[group + Piece.Ship]) && mayAttackShips(group) ? pickShip(group, false) : 0;
    if (ship !== 0 && attackShip(group, ship)) state[wingOf(sideOf(group)) + Wing.LastStruck] = ship;
  }
}
