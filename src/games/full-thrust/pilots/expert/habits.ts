/**
 * What an expert supposes of its enemy. Skill and doctrine are hidden, so it picks one of a few habits: whichever would
 * best have foretold the moves that it has seen.
 */
import { startPlayout } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { burnX, burnY } from '../../resolver/burns.js';
import { distance } from '../../resolver/geometry.js';
import { firstPivot } from '../../resolver/movement.js';
import { restore, Slot } from '../../resolver/saving.js';
import { Ship, Side, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { wholeInches } from '../../resolver/vector.js';
import { ChartSet } from '../helm.js';
import { writeSideOrders } from '../pilot.js';
import { expectOrder, expectShots } from '../regular/forecast.js';
import { adrift, FleetNote, Note } from '../regular/notes.js';
import { Skill } from '../skill.js';
import { pointsApart } from '../vector-steering.js';

/** A habit is a sum of these. With neither, the enemy is a regular that closes. */
export const enum Habit {
  Simple = 1,
  StandingOff = 2,
  Count = 4,
}

export function suppose(side: SideAt, habit: number): void {
  const doctrine = (habit & Habit.StandingOff) === 0 ? ChartSet.Usual : ChartSet.StandingOff;
  state[side + Side.Skill] = (habit & Habit.Simple) === 0 ? Skill.Regular : Skill.Novice;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    state[ship + Ship.Charts] = tables[state[ship + Ship.Charts] + doctrine];
    state[ship + Ship.SpentCharts] = tables[state[ship + Ship.SpentCharts] + doctrine];
  }
}

export function likeliestHabit(side: SideAt): number {
  const misses = state[side + Side.Notes] + FleetNote.Misses;
  let best = 0;
  for (let habit = 1; habit < Habit.Count; habit++) if (state[misses + habit] < state[misses + best]) best = habit;
  return best;
}

const enum Summary {
  ThrustShift = 5,
  Turn = (1 << ThrustShift) - 1,
  /** Added to the points turned, so that no summary is 0. */
  TurnBias = 16,
}

/** The ship's order as one number. Before orders are written, it is the one that the ship was seen to fly last turn. */
function summaryOf(ship: ShipAt): number {
  const points = state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot];
  const thrust = state[ship + (underVector() ? Ship.Burns : Ship.OrderedVelocity)];
  return (thrust << Summary.ThrustShift) | (points + Summary.TurnBias);
}

function pointsIn(summary: number): number {
  return (summary & Summary.Turn) - Summary.TurnBias;
}

/** A cinematic order's velocity, or a vector order's burns. */
function thrustIn(summary: number): number {
  return summary >> Summary.ThrustShift;
}

/** In inches. A point of turning counts as two, and a point of rotation, which takes a ship nowhere, as one. */
function gapBetween(one: number, other: number): number {
  if (!underVector()) return 2 * Math.abs(pointsIn(one) - pointsIn(other)) + Math.abs(thrustIn(one) - thrustIn(other));
  const dx = burnX(0, pointsIn(one), thrustIn(one)) - burnX(0, pointsIn(other), thrustIn(other));
  const dy = burnY(0, pointsIn(one), thrustIn(one)) - burnY(0, pointsIn(other), thrustIn(other));
  return pointsApart(pointsIn(one), pointsIn(other)) + wholeInches(distance(dx, dy));
}

/** One wild move counts for no more than this. */
const WORST_MISS = 6;

/** Marks each habit by how far it missed the side's last moves. Older misses fade. */
export function learnFromMoves(side: SideAt): void {
  const misses = state[side + Side.Notes] + FleetNote.Misses;
  for (let habit = 0; habit < Habit.Count; habit++) {
    let missed = state[misses + habit] - (state[misses + habit] >> 2);
    for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
      const foretold = state[ship + Note.Foretold + habit];
      if (foretold === 0) continue;
      missed += Math.min(WORST_MISS, gapBetween(summaryOf(ship), foretold)) << 4;
      state[ship + Note.Foretold + habit] = 0;
    }
    state[misses + habit] = missed;
  }
}

/** By enemy ship, then habit. */
const foretold = integers(4096 * Habit.Count);

/** Works out from Slot.Choice what each habit would order, and leaves the side's enemy expecting what the likeliest would. */
export function foretell(side: SideAt, key: number): void {
  for (let habit = 0; habit < Habit.Count; habit++) {
    suppose(side, habit);
    startPlayout(key, 0);
    writeSideOrders(side);
    let place = habit;
    for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next], place += Habit.Count)
      foretold[place] = summaryOf(ship);
    restore(Slot.Choice);
  }
  if (adrift(state[side + Side.Notes])) return;
  let place = likeliestHabit(side);
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next], place += Habit.Count) {
    const points = pointsIn(foretold[place]);
    if (underVector()) expectOrder(ship, 0, points, 0, thrustIn(foretold[place]), 256);
    else expectOrder(ship, firstPivot(points), points - firstPivot(points), thrustIn(foretold[place]), 0, 256);
  }
  expectShots(side);
}

/** Copies what was foretold into the real fight's notes, to be marked next turn. */
export function keepForetold(side: SideAt): void {
  let place = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    for (let habit = 0; habit < Habit.Count; habit++) state[ship + Note.Foretold + habit] = foretold[place++];
}
