/** Damage against armour. Fights and exact odds both use it. */
import { chancesOf } from '../../../core/dice-expression/chances.js';
import { sumOfDice } from '../../../core/distribution.js';
import type { ArmourRule, TorpedoPlan } from '../plan.js';

export function effectiveArmour(torpedo: TorpedoPlan, armour: number, { halves }: ArmourRule): number {
  if (torpedo.armour === 'half') return (halves === 'up' ? armour + 1 : armour) >> 1;
  return torpedo.armour === 'double' ? 2 * armour : armour;
}

export function throughArmour(roll: number, armour: number, subtract: boolean): number {
  return roll <= armour ? 0 : subtract ? roll - armour : roll;
}

/** The hull damage of one hit. Index = damage. */
export function hitDamage(torpedo: TorpedoPlan, armour: number, rule: ArmourRule): number[] {
  if (!torpedo.damage) return [1];
  const { count, sides, plus, term } = torpedo.damage;
  const rolls = term ? chancesOf(term) : sumOfDice(count, sides);
  const effective = effectiveArmour(torpedo, armour, rule);
  const dealt = (roll: number): number => throughArmour(roll + plus, effective, rule.works === 'subtract');
  const damage = new Array<number>(dealt(rolls.length - 1) + 1).fill(0);
  rolls.forEach((chance, roll) => (damage[dealt(roll)] += chance));
  return damage;
}
