/** How pilots rate nannites as a weapon, and crews as a repair. */
import type { Build } from '../../compile/build.js';
import { state, System } from '../../resolver/state.js';

/** What pilots expect of one hit before it is stamped out or the fight ends. */
export const NANNITE_MEAN = 4;
/** More than any other repair but a last firecon. */
const REPAIR_WORTH = 400;

export function nannitePolicy(build: Build): void {
  for (const { at } of build.systemsOf('invasion')) state[at + System.RepairWorth] = REPAIR_WORTH;
}
