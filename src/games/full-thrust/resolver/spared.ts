/** Ships that leave the fight in one piece: only their damage counts in the share lost. */
import { loseShip } from './ships.js';
import { Ship, shipField, state, type ShipAt } from './state.js';
import { perPlan } from './per-plan.js';

/** The ship's side once it has been spared, and 0 until then. */
export const SPARED = shipField();
/** The ships that the rules in play might spare. */
export const sparable = perPlan<number>();

/** A rule that calls `spareShip` calls this as it is installed. */
export function allowSparing(ships: readonly { at: number }[]): void {
  if (sparable.length === 0) sparable.push(...ships.map(({ at }) => at));
}

export function spareShip(ship: ShipAt, fate: string): void {
  state[ship + SPARED] = state[ship + Ship.Side];
  loseShip(ship, fate);
}
