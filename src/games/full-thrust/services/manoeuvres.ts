/**
 * Weighing a manoeuvre against the pilot's best order so far. A rule calls `beginAlternative`, lets the pilot consider the
 * orders that the manoeuvre allows, and calls `endAlternative`. A ship flies one manoeuvre a turn: the last to win its trial.
 */
import { integers } from '../../../core/memory.js';
import { onOrdersWritten, type Hook, listen } from '../resolver/hooks.js';
import { giveOrder, holdCourse } from '../resolver/movement.js';
import { firstShip, nextShip } from '../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, type ShipAt } from '../resolver/state.js';
import { countUse, Use, useOf } from '../resolver/uses.js';
import { Chart, helm, Helm, NO_SCORE } from '../pilots/helm.js';

const MANOEUVRE = shipField();
const MANOEUVRE_TURN = shipField();
/** The order that goes with the manoeuvre. If another rule rewrites the order, the manoeuvre is off. */
const MANOEUVRE_ORDER = shipField();
/** A turn in which the ship may fly no manoeuvre. */
export const PLAIN_TURN = shipField();

/** What `always` adds to a score: more than any gain in position, and less than the cost of leaving the table. */
const FORCED = 3 * Chart.Peak;

const enum Kept {
  First,
  Second,
  Velocity,
  ThrustUsed,
  Score,
  Size,
}
const kept = integers(Kept.Size);

function orderCode(ship: ShipAt): number {
  return (
    (state[ship + Ship.OrderedVelocity] << 10) + (state[ship + Ship.FirstPivot] << 5) + state[ship + Ship.SecondPivot]
  );
}

export function pointsTurned(ship: ShipAt): number {
  return Math.abs(state[ship + Ship.FirstPivot]) + Math.abs(state[ship + Ship.SecondPivot]);
}

export function mayTry(rule: number, ship: ShipAt): boolean {
  return useOf(rule, ship) !== Use.Never && state[ship + PLAIN_TURN] !== state[Fight.Turn];
}

export function beginAlternative(ship: ShipAt): void {
  kept[Kept.First] = state[ship + Ship.FirstPivot];
  kept[Kept.Second] = state[ship + Ship.SecondPivot];
  kept[Kept.Velocity] = state[ship + Ship.OrderedVelocity];
  kept[Kept.ThrustUsed] = state[ship + Ship.ThrustUsed];
  kept[Kept.Score] = helm[Helm.BestScore];
  helm[Helm.BestScore] = NO_SCORE;
}

export function dropAlternative(ship: ShipAt): void {
  giveOrder(ship, kept[Kept.First], kept[Kept.Second], kept[Kept.Velocity]);
  state[ship + Ship.ThrustUsed] = kept[Kept.ThrustUsed];
  helm[Helm.BestScore] = kept[Kept.Score];
}

/** Keeps the trial's order if it is better even at this cost, and returns whether it did. */
export function keepIfBetter(ship: ShipAt, cost: number): boolean {
  helm[Helm.BestScore] -= cost;
  if (helm[Helm.BestScore] <= kept[Kept.Score]) {
    dropAlternative(ship);
    return false;
  }
  state[ship + MANOEUVRE_TURN] = 0;
  return true;
}

/** The same, making the order this rule's manoeuvre. */
export function endAlternative(rule: number, ship: ShipAt, cost: number): boolean {
  if (!keepIfBetter(ship, useOf(rule, ship) === Use.Always ? (cost >> 4) - FORCED : cost)) return false;
  state[ship + MANOEUVRE] = rule;
  state[ship + MANOEUVRE_TURN] = state[Fight.Turn];
  state[ship + MANOEUVRE_ORDER] = orderCode(ship);
  return true;
}

export function manoeuvring(ship: ShipAt): boolean {
  return state[ship + MANOEUVRE_TURN] === state[Fight.Turn] && state[ship + MANOEUVRE_ORDER] === orderCode(ship);
}

export function ordered(rule: number, ship: ShipAt): boolean {
  return state[ship + MANOEUVRE] === rule && manoeuvring(ship);
}

/** Holds course and speed for the whole turn: any manoeuvre is off, and the ship cannot evade. */
export function flySteady(ship: ShipAt): void {
  holdCourse(ship);
  state[ship + Ship.Barred] |= Bar.Orders;
  state[ship + MANOEUVRE_TURN] = 0;
}

/** Has every ship that ordered the manoeuvre carry it out at this step of the turn. */
export function carryOut(rule: number, act: (ship: ShipAt) => void, step: Hook = onOrdersWritten): void {
  listen(step, () => {
    for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
      if (!ordered(rule, ship)) continue;
      countUse(rule, ship);
      act(ship);
    }
  });
}
