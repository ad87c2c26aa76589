/** Less luck in playouts, so that a few of them show what a choice is worth. A real fight is never steadied. */
import { restartDice } from '../../../core/dice.js';
import { perPlan } from './per-plan.js';
import { Ship, state, type ShipAt } from './state.js';

/** While `on`, a ship has the same luck with its systems whatever was chosen, and unless `rolling`, volleys do their mean damage. */
export const steadying = { on: false, rolling: false };

export function volleysSteadied(): boolean {
  return steadying.on && !steadying.rolling;
}

/** The numbers of the rules that change how a volley's damage varies. Only rolled dice show their worth. */
export const gambles = perPlan<number>();

export function addGamble(rule: number): void {
  if (!gambles.includes(rule)) gambles.push(rule);
}

export const enum Occasion {
  Repair,
  /** Plus the rows lost. */
  Threshold,
  Count = Threshold + 4,
}

export function steadyDice(ship: ShipAt, occasion: number): void {
  if (steadying.on) restartDice(Math.imul(state[ship + Ship.Number], Occasion.Count) + occasion);
}
