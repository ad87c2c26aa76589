/**
 * Weighing a manoeuvre against the pilot's best order so far. A policy calls `beginAlternative`, lets the pilot consider
 * the orders that the manoeuvre permits, and calls `endAlternative`.
 */
import { integers } from '../../../core/memory.js';
import { Chart, helm, Helm, NO_SCORE } from '../pilots/helm.js';
import { OrderFields, Ship, state, type ShipAt } from '../resolver/state.js';
import { Use, useOf } from '../resolver/uses.js';

/** What `always` adds to a score: more than any gain in position, and less than the cost of leaving the table. */
const FORCED = 3 * Chart.Peak;

const keptOrder = integers(OrderFields.End);
const keptScore = integers(1);

export function beginAlternative(ship: ShipAt): void {
  for (let field = OrderFields.First; field < OrderFields.End; field++) keptOrder[field] = state[ship + field];
  keptScore[0] = helm[Helm.BestScore];
  helm[Helm.BestScore] = NO_SCORE;
}

export function dropAlternative(ship: ShipAt): void {
  for (let field = OrderFields.First; field < OrderFields.End; field++) state[ship + field] = keptOrder[field];
  helm[Helm.BestScore] = keptScore[0];
}

/** Keeps the new order if it is better even at this cost, and returns whether it did. */
export function keepIfBetter(ship: ShipAt, cost: number): boolean {
  helm[Helm.BestScore] -= cost;
  if (helm[Helm.BestScore] > keptScore[0]) return true;
  dropAlternative(ship);
  return false;
}

/** The same, adding this rule's manoeuvre to the order. */
export function endAlternative(rule: number, ship: ShipAt, cost: number, amount = 0): void {
  state[ship + Ship.Manoeuvre] = rule;
  state[ship + Ship.ManoeuvreAmount] = amount;
  keepIfBetter(ship, useOf(rule, ship) === Use.Always ? (cost >> 4) - FORCED : cost);
}
