/** How near its marker a ship must end for a salvo to attack it. */
import type { Build } from '../../compile/build.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';

/** 1 where the radius is halved. */
const HALVINGS = setting();

/** A drifting ship is easier to lead, so under vector movement the 6 inches are 3. */
export function halvesSalvoRadius(build: Build): boolean {
  return build.plan.movement === 'vector' && !build.reads('vector-movement', 'six-inch-salvos');
}

export function installSalvoRadius(build: Build): void {
  settings[HALVINGS] = Number(halvesSalvoRadius(build));
}

/** Stealth shrinks it in proportion. */
export function salvoRadius(target: ShipAt): number {
  return state[target + Ship.CloseReach] >> settings[HALVINGS];
}
