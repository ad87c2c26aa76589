/** A dice expression as a row of whole numbers, and rolling that row in a fight without allocating. */
import { fromHand } from '../hand.js';
import { integers } from '../memory.js';
import { mostRolls, type Term } from './expression.js';

/** A term is its step, and then what the step needs. */
const enum Step {
  /** Then the number. */
  Number,
  /** Then its place in `quantities`. */
  Quantity,
  /** Then a Pool. */
  Sum,
  Highest,
  Lowest,
  /** Then the length of the left term, the left term and the right one. */
  Add,
  Subtract,
  Multiply,
  Divide,
}

const enum Pool {
  Count = 1,
  Sides,
  /** The dice kept; or, for a sum, the most rolls of one die. */
  Limit,
}

const OPERAND = 1;
const LEFT = 2;
const STEPS = { '+': Step.Add, '-': Step.Subtract, '*': Step.Multiply, '/': Step.Divide };

export const MOST_DICE = 20;
const MOST_QUANTITIES = 32;

/** Set these before a roll that names any, in the order of the `names` that it was compiled with. */
export const quantities = integers(MOST_QUANTITIES);
const sorted = integers(MOST_DICE);

/** The row can be put anywhere in a table. */
export function compileTerm(term: Term, names: readonly string[] = []): number[] {
  if (term.kind === 'number') return [Step.Number, term.value];
  if (term.kind === 'quantity') {
    if (!names.includes(term.name)) throw new Error(`${term.name} has no value here.`);
    return [Step.Quantity, names.indexOf(term.name)];
  }
  if (term.kind === 'dice') {
    const { count, sides, keep, explodes } = term;
    if (keep) return [keep.lowest ? Step.Lowest : Step.Highest, count, sides, keep.count];
    return [Step.Sum, count, sides, explodes ? mostRolls(sides) : 1];
  }
  const left = compileTerm(term.left, names);
  return [STEPS[term.kind], left.length, ...left, ...compileTerm(term.right, names)];
}

function rollSum(count: number, sides: number, rolls: number): number {
  let sum = 0;
  for (let left = count; left > 0; left--) {
    let die = sides;
    for (let rolled = 0; rolled < rolls && die === sides; rolled++) sum += die = fromHand(sides);
  }
  return sum;
}

/** Rolls the dice, and adds up `kept` of them in rising order, after the lowest `skipped`. */
function rollKept(count: number, sides: number, skipped: number, kept: number): number {
  for (let rolled = 0; rolled < count; rolled++) {
    const die = fromHand(sides);
    let place = rolled;
    for (; place > 0 && sorted[place - 1] > die; place--) sorted[place] = sorted[place - 1];
    sorted[place] = die;
  }
  let sum = 0;
  for (let place = skipped; place < skipped + kept; place++) sum += sorted[place];
  return sum;
}

/** Rounds down without making a fraction or a negative zero. The parser has seen to it that `by` is at least 1. */
function divide(amount: number, by: number): number {
  const size = amount < 0 ? by - 1 - amount : amount;
  const whole = ((size - (size % by)) / by) | 0;
  return amount < 0 ? 0 - whole : whole;
}

/** Rolls the row at `at`, from left to right, using a held hand first. The result can be negative. */
export function rollTerm(table: Int32Array, at: number): number {
  const step: Step = table[at];
  if (step === Step.Number) return table[at + OPERAND];
  if (step === Step.Quantity) return quantities[table[at + OPERAND]];
  if (step <= Step.Lowest) {
    const count = table[at + Pool.Count];
    const sides = table[at + Pool.Sides];
    const limit = table[at + Pool.Limit];
    if (step === Step.Sum) return rollSum(count, sides, limit);
    return rollKept(count, sides, step === Step.Lowest ? 0 : count - limit, limit);
  }
  const left = rollTerm(table, at + LEFT);
  const right = rollTerm(table, at + LEFT + table[at + OPERAND]);
  if (step === Step.Add) return left + right;
  if (step === Step.Subtract) return left - right;
  return step === Step.Multiply ? Math.imul(left, right) : divide(left, right);
}
