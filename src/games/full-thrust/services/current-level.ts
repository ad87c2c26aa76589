/** The threshold check "at current level", which several house rules call for. */
import { setting, settings } from '../resolver/per-plan.js';
import { Ship, state, type ShipAt } from '../resolver/state.js';

/** No die rolls this. */
export const NO_CHECK = 7;
/** Set if the level is that of the last row lost, and not of the row now taking damage. */
export const BY_ROWS_LOST = setting();

/** The least roll that fails the check, or NO_CHECK. */
export function currentLevel(ship: ShipAt): number {
  const rows = state[ship + Ship.RowsLost];
  return settings[BY_ROWS_LOST] === 0 ? Math.max(4, 6 - rows) : NO_CHECK - rows;
}
