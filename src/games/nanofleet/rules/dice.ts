/** Exact distributions of dice. The index is the total, and a total below 0 counts as 0. */
import { sumOfDice } from '../../../core/distribution.js';
import { sum } from '../../kit/sum.js';
import type { Dice } from '../plan.js';

export function distributionOf({ count, sides, bonus }: Dice): number[] {
  const plain = sumOfDice(count, sides);
  const shifted = new Array<number>(Math.max(1, plain.length + bonus)).fill(0);
  plain.forEach((chance, total) => (shifted[Math.max(0, total + bonus)] += chance));
  return shifted;
}

export function chanceAtLeast(dice: Dice, least: number): number {
  const chances = distributionOf({ ...dice, bonus: 0 }).slice(Math.max(0, least - dice.bonus));
  return Math.min(1, sum(chances));
}

/** Reads "6", "1d6" or "2d10+4". */
export function parseDice(text: string | number): Dice | undefined {
  if (/^\d{1,3}$/.test(String(text))) return { count: 0, sides: 6, bonus: Number(text) };
  const found = /^(\d{1,2})?d(\d{1,2})\s*(?:([+-])\s*(\d{1,3}))?$/.exec(String(text));
  if (!found) return undefined;
  const dice = {
    count: Number(found[1] ?? 1),
    sides: Number(found[2]),
    bonus: Number(`${found[3] ?? ''}${found[4] ?? 0}`),
  };
  return dice.count <= 20 && dice.sides >= 2 && dice.sides <= 20 ? dice : undefined;
}
