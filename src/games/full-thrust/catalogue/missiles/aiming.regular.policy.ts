/** What a regular weighs in aiming salvos and missiles: where an enemy may end its move, and what hitting it is worth. */
import { brakingOf, Chart, ChartSet, chartsOf, helm, Helm, onwardX, onwardY } from '../../pilots/helm.js';
import { adrift, expectedX, expectedY, FleetNote, focusOf, Note, notesOf } from '../../pilots/regular/notes.js';
import { distance, onTable, squared, stepX, stepY, turned } from '../../resolver/geometry.js';
import { turnLimit } from '../../resolver/movement.js';
import { boxesLeft, enemyOf, thrustOf } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, Side, state, tables, type ShipAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { leadX, leadY } from '../../services/leading.policy.js';
import { inRatio } from '../../services/vectors.js';
import { defenceDice, guess, Point } from './aiming.policy.js';
import { salvoRadius } from './salvo-radius.js';
import { adfcsOf, COVER_RANGE } from '../point-defence/defence.js';

const MOST_HARM = 3 * Chart.Peak;
/** About how far the damage of a salvo or two strays from its mean. */
const DICE_SPREAD = 6 * Expected.Units;

export const enum Chance {
  Shift = 8,
  Sure = 1 << Shift,
}

/** Even at a margin of 0, and rising evenly to sure at a margin of `doubt`. */
export function chanceOf(margin: number, doubt: number): number {
  if (margin >= doubt) return Chance.Sure;
  return margin + doubt <= 0 ? 0 : inRatio(Chance.Sure >> 1, margin + doubt, doubt);
}

/** How far from a straight line's end the ship can finish this move, by its drive or by turning. */
export function leewayOf(ship: ShipAt): number {
  if (state[Fight.Moving] === 0) return 0;
  const thrust = thrustOf(ship);
  if (underVector()) return adrift(notesOf(ship)) ? 0 : thrust << Inch.Shift;
  // Each point of a turn moves the end sideways by about a third of the distance flown.
  const swerve = Math.imul(state[ship + Ship.Velocity], Math.min(turnLimit(ship, thrust), 3) * 22);
  return Math.max(thrust << Inch.Shift, swerve);
}

/** Puts in `guess` where to steer a missile for a ship expected here: mostly where a straight line would take it. */
export function hedge(ship: ShipAt, x: number, y: number): void {
  guess[Point.X] = leadX(ship, 1) + inRatio(x - leadX(ship, 1), 1, 4);
  guess[Point.Y] = leadY(ship, 1) + inRatio(y - leadY(ship, 1), 1, 4);
}

/**
 * Under vector movement a ship's easiest escape is to burn along its facing, which keeps its guns bearing. Puts in
 * `guess` a marker that covers both this point and as much of that burn as it can, so many points off the bow.
 */
export function coverBurn(ship: ShipAt, x: number, y: number, offBow: number): void {
  const way = turned(state[ship + Ship.Course], offBow);
  const lead = Math.min(leewayOf(ship) >> 1, salvoRadius(ship) - (Inch.Units >> 2));
  guess[Point.X] = x + inRatio(stepX(way, 1), lead, Inch.Units);
  guess[Point.Y] = y + inRatio(stepY(way, 1), lead, Inch.Units);
}

/** The chance that the target ends this move within a salvo's reach of a point: as expected, or anywhere that it could go. */
export function chanceAt(target: ShipAt, x: number, y: number): number {
  const reach = salvoRadius(target);
  const leeway = leewayOf(target);
  const asExpected = chanceOf(reach - distance(x - expectedX(target), y - expectedY(target)), leeway >> 1);
  const anywhere = chanceOf(reach - distance(x - leadX(target, 1), y - leadY(target, 1)), leeway);
  return (asExpected + anywhere) >> 1;
}

/** The target's point defence dice, with those of friends that should be near enough to cover it by ADFC. */
export function coveredDice(target: ShipAt): number {
  let cover = 0;
  let friend = state[state[target + Ship.Side] + Side.FirstShip];
  for (; friend !== 0; friend = state[friend + Ship.Next]) {
    if (friend === target || adfcsOf(friend) === 0) continue;
    const gap = squared(expectedX(friend) - expectedX(target), expectedY(friend) - expectedY(target));
    if (gap <= squared(COVER_RANGE, 0)) cover += defenceDice(friend);
  }
  return defenceDice(target) + cover;
}

/** The boxes that this much expected damage should take, in Expected units. Dice vary, so waste sets in before a kill. */
export function boxesTaken(target: ShipAt, damage: number): number {
  const boxes = Math.max(1, boxesLeft(target)) << Expected.Shift;
  const spread = Math.min(boxes, (boxes >> 2) + DICE_SPREAD, 1 << 14);
  const over = damage - boxes + spread;
  if (over <= 0) return damage;
  return over >= 2 * spread ? boxes : damage - inRatio(over, over, 4 * spread);
}

/** What taking these boxes of the target, in Expected units, is worth to the ship's fleet. */
export function worthOfBoxes(ship: ShipAt, target: ShipAt, boxes: number): number {
  const worth = Math.imul(Math.min(boxes, 1 << 14), state[target + Note.Worth]) >> 10;
  return boxes <= 0 ? 0 : (1 + worth) << (focusOf(ship) === target ? 2 : 0);
}

/**
 * What this much expected damage to its own ship costs a regular, on the scale of its scores for orders. That is the scale
 * of `surveyFoes`, but in whole numbers: this code seldom runs, so a fraction would be an allocation.
 */
export function scoreOfHarm(ship: ShipAt, damage: number): number {
  const theirs = state[enemyOf(ship) + Side.Notes];
  const worth = state[ship + Note.Worth];
  const gain = Math.imul(tables[chartsOf(ship) + ChartSet.Peak] >> 4, state[theirs + FleetNote.MeanWorth]);
  const usual = 1 + gain + (Math.imul(state[theirs + FleetNote.MeanPeak] >> 4, worth) >> 3);
  const loss = Math.imul(boxesTaken(ship, damage) >> 4, worth);
  return Math.min(MOST_HARM, inRatio(loss, Chart.Peak >> 3, 1 + (usual >> 3)));
}

/** Whether the order in `helm` leaves the ship unable to stop on the table. That is no escape from ordnance. */
export function overshoots(ship: ShipAt): boolean {
  const thrust = brakingOf(ship);
  const velocity = helm[Helm.Velocity];
  const braking = inRatio(velocity, Math.max(0, velocity - thrust), 2 * thrust);
  return !onTable(helm[Helm.X] + onwardX(braking), helm[Helm.Y] + onwardY(braking));
}
