/** The exact distribution of a dice expression. */
import { power } from '../power.js';
import { repeated, sumOfDice } from '../distribution.js';
import { mostRolls, operate, type DiceTerm, type Term } from './expression.js';

type Values = Readonly<Record<string, number | undefined>>;

function explodingDie(sides: number): number[] {
  const rolls = mostRolls(sides);
  return Array.from({ length: rolls * sides + 1 }, (_, total) =>
    total % sides !== 0 || total === rolls * sides ? power(sides, -Math.ceil(total / sides)) : 0,
  );
}

/** Goes through the faces from the most wanted, and settles how many of the remaining dice show each. */
function keptDice(count: number, sides: number, keep: NonNullable<DiceTerm['keep']>): number[] {
  const blank = (): number[][] =>
    Array.from({ length: count + 1 }, () => new Array<number>(keep.count * sides + 1).fill(0));
  // By the number of dice settled, and then by the sum kept.
  let chances = blank();
  chances[0][0] = 1;
  for (let step = 0; step < sides; step++) {
    const face = keep.lowest ? step + 1 : sides - step;
    const next = blank();
    chances.forEach((sums, settled) => {
      let weight = 1;
      for (let showing = 0; settled + showing <= count; showing++) {
        const added = face * Math.min(showing, Math.max(0, keep.count - settled));
        for (let sum = 0; sum + added < sums.length; sum++) next[settled + showing][sum + added] += sums[sum] * weight;
        weight *= (count - settled - showing) / (showing + 1) / sides;
      }
    });
    chances = next;
  }
  return chances[count];
}

function diceChances({ count, sides, keep, explodes }: DiceTerm): number[] {
  if (keep) return keptDice(count, sides, keep);
  return explodes ? repeated(explodingDie(sides), count) : sumOfDice(count, sides);
}

/** The chance of each result, negative ones included. `values` must hold every quantity that the term names. */
export function outcomesOf(term: Term, values: Values = {}): Map<number, number> {
  if (term.kind === 'number') return new Map([[term.value, 1]]);
  if (term.kind === 'dice') return new Map([...diceChances(term).entries()].filter(([, chance]) => chance > 0));
  if (term.kind === 'quantity') {
    const value = values[term.name];
    if (value === undefined) throw new Error(`No value was given for ${term.name}.`);
    return new Map([[value, 1]]);
  }
  const outcomes = new Map<number, number>();
  const rights = outcomesOf(term.right, values);
  for (const [left, p] of outcomesOf(term.left, values)) {
    for (const [right, q] of rights) {
      const result = operate(term.kind, left, right);
      outcomes.set(result, (outcomes.get(result) ?? 0) + p * q);
    }
  }
  return outcomes;
}

/** Index = result. A result below 0 counts as 0. */
export function chancesOf(term: Term, values: Values = {}): number[] {
  const chances = [0];
  for (const [result, chance] of outcomesOf(term, values)) {
    while (chances.length <= result) chances.push(0);
    chances[Math.max(0, result)] += chance;
  }
  return chances;
}
