/** Exact distributions of dice. The index is the total, and a total below 0 counts as 0. */
import { chancesOf, outcomesOf } from '../../../core/dice-expression/chances.js';
import { sumOfDice } from '../../../core/distribution.js';
import { sum } from '../../../core/sum.js';
import type { Dice } from '../plan.js';

export function distributionOf({ count, sides, bonus, term }: Dice): number[] {
  if (term) return chancesOf({ kind: '+', left: term, right: { kind: 'number', value: bonus } });
  const plain = sumOfDice(count, sides);
  const shifted = new Array<number>(Math.max(1, plain.length + bonus)).fill(0);
  plain.forEach((chance, total) => (shifted[Math.max(0, total + bonus)] += chance));
  return shifted;
}

export function chanceAtLeast(dice: Dice, least: number): number {
  if (dice.term) {
    const enough = [...outcomesOf(dice.term)].filter(([total]) => total + dice.bonus >= least);
    return Math.min(1, sum(enough.map(([, chance]) => chance)));
  }
  const chances = distributionOf({ ...dice, bonus: 0 }).slice(Math.max(0, least - dice.bonus));
  return Math.min(1, sum(chances));
}
