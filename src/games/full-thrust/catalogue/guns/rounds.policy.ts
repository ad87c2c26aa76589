/** Weapons that run dry, as every pilot sees them. */
import type { Build, BuiltSystem } from '../../compile/build.js';
import { Fight, Inch, Ship, shipField, state, System, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { reachOf } from '../../weapons/weapon.js';

/** The ship's first Limited in `tables`. */
export const FIRST_LIMITED = shipField();
/** A band is worth a round if it does this much of the weapon's best. */
const GOOD_ENOUGH = 0.6;
/** With more rounds than this, running dry is unlikely to matter. */
const PLENTY = 4;

/** A weapon with limited ammunition. */
export const enum Limited {
  Next,
  System,
  /** It is held beyond this range, and out to its reach. */
  GoodRange,
  Reach,
}

/** Whether the weapon could run dry before the fight ends. */
export function scarce(system: SystemAt): boolean {
  return state[system + System.Ammo] <= Math.min(PLENTY, state[Fight.Turns] - state[Fight.Turn]);
}

/** Whether a round is worth keeping, and the ship should live to fire it. */
export function canWait(ship: ShipAt, system: SystemAt): boolean {
  return scarce(system) && state[ship + Ship.RowsLost] < 2;
}

function goodRange(build: Build, { plan, ship }: BuiltSystem): number {
  const weapon = plan.weapon!;
  const ordnance = build.ships.some(
    ({ side, design }) => side !== ship.side && design.systems.some((system) => system.menace),
  );
  if (plan.rules[0] === 'scattergun' && ordnance) return -1;
  const means = weapon.bands.map((band) => meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true })));
  return weapon.bands[means.findLastIndex((mean) => mean >= GOOD_ENOUGH * Math.max(...means))].to * Inch.Units;
}

export function listLimited(build: Build): void {
  for (const system of build.ships.flatMap((ship) => ship.systems).filter(({ plan }) => plan.weapon?.ammo)) {
    const first = system.ship.at + FIRST_LIMITED;
    const reach = reachOf(system.plan.weapon!) * Inch.Units;
    state[first] = build.table([state[first], system.at, goodRange(build, system), reach]);
  }
}
