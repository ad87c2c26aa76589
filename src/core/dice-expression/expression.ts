/** A dice expression once it has been read, as plain JSON. Plans carry this form, so no engine needs the parser. */

export type Operator = '+' | '-' | '*' | '/';

export type DiceTerm = {
  kind: 'dice';
  count: number;
  sides: number;
  /** Only so many of the dice count: the highest, or the lowest. */
  keep?: { count: number; lowest: boolean };
  /** A die that shows its top face is rolled again, and the rolls are added. */
  explodes?: true;
};

/** Everything is a whole number, and each division rounds down. */
export type Term =
  | { kind: 'number'; value: number }
  | { kind: 'quantity'; name: string }
  | DiceTerm
  | { kind: Operator; left: Term; right: Term };

/** `text` is for printing. */
export type Expression = { text: string; term: Term };

export type Bounds = readonly [least: number, most: number];

/** The names that an expression may use, each with the least and the most that it can be. */
export type Quantities = Readonly<Record<string, Bounds>>;

/** An exploding die stops once a run of top faces is at least this rare, in fights and in exact odds alike. */
const RAREST_RUN = 1_000_000;

/** How often one exploding die may be rolled: 8 times for a d6. */
export function mostRolls(sides: number): number {
  let rolls = 1;
  while (sides ** rolls < RAREST_RUN) rolls++;
  return rolls;
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding 0 turns a negative zero into a plain one.
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

/** No result lies outside these. They can be wider than the truth where one quantity is named twice. */
export function boundsOf(term: Term, quantities: Quantities = {}): Bounds {
  if (term.kind === 'number') return [term.value, term.value];
  if (term.kind === 'quantity') return quantities[term.name];
  if (term.kind === 'dice') {
    const counted = term.keep?.count ?? term.count;
    return [counted, counted * term.sides * (term.explodes ? mostRolls(term.sides) : 1)];
  }
  const rights = boundsOf(term.right, quantities);
  const corners = boundsOf(term.left, quantities).flatMap((left) =>
    rights.map((right) => operate(term.kind, left, right)),
  );
  return [Math.min(...corners), Math.max(...corners)];
}

/** The numbers, quantities and dice, from left to right. */
export function leavesOf(term: Term): Term[] {
  return 'left' in term ? [...leavesOf(term.left), ...leavesOf(term.right)] : [term];
}

export function quantitiesIn(term: Term): string[] {
  return [...new Set(leavesOf(term).flatMap((leaf) => (leaf.kind === 'quantity' ? [leaf.name] : [])))];
}

export function diceIn(term: Term): DiceTerm[] {
  return leavesOf(term).filter((leaf) => leaf.kind === 'dice');
}

/** Puts numbers in for the quantities that `values` has, and does whatever sums then need no dice. */
export function withValues(term: Term, values: Readonly<Record<string, number | undefined>>): Term {
  if (term.kind === 'quantity') {
    const value = values[term.name];
    return value === undefined ? term : { kind: 'number', value };
  }
  if (!('left' in term)) return term;
  const [left, right] = [withValues(term.left, values), withValues(term.right, values)];
  return left.kind === 'number' && right.kind === 'number'
    ? { kind: 'number', value: operate(term.kind, left.value, right.value) }
    : { kind: term.kind, left, right };
}

export function textOf(term: Term): string {
  if (term.kind === 'number') return String(term.value);
  if (term.kind === 'quantity') return term.name;
  if (term.kind === 'dice') {
    const kept = term.keep ? `k${term.keep.lowest ? 'l' : 'h'}${term.keep.count}` : '';
    return `${term.count}d${term.sides}${term.explodes ? '!' : kept}`;
  }
  const side = (part: Term): string => ('left' in part ? `(${textOf(part)})` : textOf(part));
  return `${side(term.left)} ${term.kind} ${side(term.right)}`;
}

export function countDice(term: Term): number {
  return diceIn(term).reduce((sum, { count }) => sum + count, 0);
}
