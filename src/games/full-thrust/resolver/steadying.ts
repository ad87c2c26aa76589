/** Less luck in playouts, so that a few of them show what a choice is worth. A real fight is never steadied. */
import { restartDice } from '../../../core/dice.js';
import type { ShipAt } from './state.js';

/** While `on`, volleys do their mean damage, and a ship has the same luck with its systems whatever was chosen. */
export const steadying = { on: false };

export const enum Occasion {
  Repair,
  /** Plus the rows lost. */
  Threshold,
  Count = Threshold + 4,
}

export function steadyDice(ship: ShipAt, occasion: number): void {
  if (steadying.on) restartDice(Math.imul(ship, Occasion.Count) + occasion);
}
