/**
 * Choices made by arithmetic. V8 compiles `Math.min` and `?:` to jumps, and a jump that hangs on the dice is
 * mispredicted so often that it costs more than the work around it. Differences must fit in 31 bits.
 */

/** All bits set if `a < b`, and none otherwise. */
export function below(a: number, b: number): number {
  return (a - b) >> 31;
}

/** All bits set unless `value` is 0. */
export function nonZero(value: number): number {
  return (value | (0 - value)) >> 31;
}

/** `mask` has all bits set, for `yes`, or none. */
export function choose(mask: number, yes: number, no: number): number {
  return no ^ ((yes ^ no) & mask);
}

export function least(a: number, b: number): number {
  return (b + ((a - b) & below(a, b))) | 0;
}

export function most(a: number, b: number): number {
  return (a - ((a - b) & below(a, b))) | 0;
}
