/** What a salvo can expect to do, for odds, measures and pilots. */
import { meanDamage, volleyOf, type Volley } from '../../weapons/volley.js';
import type { FireMode, Weapon, Roll } from '../../weapons/weapon.js';

export const enum Salvo {
  Missiles = 6,
  /** Pilots treat any more point defence dice on one salvo as this many. */
  MostDice = 24,
}

const ROLLS = [1, 2, 3, 4, 5, 6];

/** A missile that always hits, as a weapon. */
export function warheadWeapon(damage: Roll, reach: number): Weapon {
  return { bands: [{ to: reach }], die: ROLLS.map(() => 1), damage, armour: 'half' };
}

/** A whole salvo: its die is the number of missiles that lock on. */
export function salvoStrike(damage: Roll, reach: number): Weapon {
  return { ...warheadWeapon(damage, reach), die: ROLLS };
}

/** One missile's damage. A mode's modifier is left out, since it goes on the lock-on roll. */
export function missileVolley(damage: Roll, mode?: FireMode): Volley {
  const weapon = warheadWeapon(damage, 1);
  return volleyOf(weapon, weapon.bands[0], { screens: 0, rerolls: false, mode: mode && { ...mode, modifier: 0 } });
}

export function lockedOn(roll: number, modifier: number): number {
  return Math.max(0, Math.min(roll + modifier, Salvo.Missiles));
}

/** The chance of each number of kills, short of a whole salvo, from this many PDS dice. */
function killChances(dice: number, rerolls: boolean): number[] {
  const one = [3 / 6, 2 / 6, rerolls ? 0 : 1 / 6, 0, 0, 0];
  for (let kills = 2; rerolls && kills < Salvo.Missiles; kills++) one[kills] = one[kills - 2] / 6;
  let chances = [1, 0, 0, 0, 0, 0];
  for (let die = 0; die < dice; die++) {
    const before = chances;
    chances = before.map((_, kills) => before.reduce((sum, chance, had) => sum + chance * (one[kills - had] ?? 0), 0));
  }
  return chances;
}

/** The mean damage of one salvo that has found a ship, and meets this many PDS dice. */
export function salvoMean(damage: Roll, dice: number, rerolls: boolean, mode?: FireMode): number {
  const through = (kills: number): number =>
    ROLLS.reduce((sum, roll) => sum + Math.max(0, lockedOn(roll, mode?.modifier ?? 0) - kills), 0) / 6;
  const missiles = killChances(dice, rerolls).reduce((sum, chance, kills) => sum + chance * through(kills), 0);
  return missiles * meanDamage(missileVolley(damage, mode));
}
