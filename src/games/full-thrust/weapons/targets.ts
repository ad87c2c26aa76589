/** Which target pilots reckon on, for a weapon whose rolls name the target's mass. */
import { sum } from '../../../core/sum.js';
import { dependsOn, TARGET_MASS } from './quantities.js';
import { meanDamage, volleyOf } from './volley.js';
import type { Weapon } from './weapon.js';

export type Target = { mass: number; boxes: number };
type Fielded = { count: number; design: { mass: number; hull: number; armour: number } };

/** Undefined unless one of the weapons cares, so that other fleets can share their tables. */
export function targetsOf(weapons: (Weapon | undefined)[], enemies: readonly Fielded[]): Target[] | undefined {
  if (!weapons.some((weapon) => weapon && dependsOn(weapon, TARGET_MASS))) return undefined;
  return enemies.map(({ design, count }) => ({ mass: design.mass, boxes: count * (design.hull + design.armour) }));
}

/** The most typical first: the one that takes nearest to the mean damage over their boxes, if it takes any. */
export function massesToAimAt(weapon: Weapon, targets: Target[] | undefined): (number | undefined)[] {
  if (!targets) return [undefined];
  const against = (targetMass: number): number =>
    sum(weapon.bands.map((band) => meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true, targetMass }))));
  const ships = targets.map((target) => ({ ...target, damage: against(target.mass) }));
  const mean = sum(ships.map(({ boxes, damage }) => boxes * damage)) / sum(ships.map(({ boxes }) => boxes));
  const gap = (damage: number): number => (damage > 0 ? Math.abs(damage - mean) : Number.MAX_VALUE);
  return [...new Set(ships.sort((a, b) => gap(a.damage) - gap(b.damage)).map(({ mass }) => mass))];
}
