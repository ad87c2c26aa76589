/** When to fire weapons that run dry. */
import type { Build, BuiltSystem } from '../../compile/build.js';
import { nearestEnemy } from '../../pilots/pilot.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen, onActivation } from '../../resolver/hooks.js';
import { ready } from '../../resolver/ships.js';
import { Fight, Inch, Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { reachOf } from '../../weapons/weapon.js';
import { HOLD, holdFire } from './holding-fire.js';

/** The ship's first Limited in `tables`. */
const FIRST_LIMITED = shipField();
/** A band is worth a round if it does this much of the weapon's best. */
const GOOD_ENOUGH = 0.6;
/** With more rounds than this, running dry is unlikely to matter. */
const PLENTY = 4;

/** A weapon with limited ammunition. */
const enum Limited {
  Next,
  System,
  /** It is held beyond this range, and out to its reach. */
  GoodRange,
  Reach,
}

function saveRounds(ship: ShipAt): void {
  const enemy = state[ship + FIRST_LIMITED] === 0 ? 0 : nearestEnemy(ship);
  if (enemy === 0) return;
  const range = rangeBetween(ship, enemy);
  for (let limited = state[ship + FIRST_LIMITED]; limited !== 0; limited = tables[limited + Limited.Next]) {
    const system = tables[limited + Limited.System];
    if (!ready(system) || range <= tables[limited + Limited.GoodRange] || range > tables[limited + Limited.Reach])
      continue;
    const rounds = state[system + System.Ammo];
    const scarce = rounds <= Math.min(PLENTY, state[Fight.Turns] - state[Fight.Turn]);
    if (chooses(HOLD, ship, scarce && state[ship + Ship.RowsLost] < 2)) holdFire(system);
  }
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

export function holdingPolicy(build: Build): void {
  for (const system of build.ships.flatMap((ship) => ship.systems).filter(({ plan }) => plan.weapon?.ammo)) {
    const first = system.ship.at + FIRST_LIMITED;
    const reach = reachOf(system.plan.weapon!) * Inch.Units;
    state[first] = build.table([state[first], system.at, goodRange(build, system), reach]);
  }
  listen(onActivation, saveRounds);
}
