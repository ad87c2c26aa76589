/** The faces of a d10 that succeed against a number: a 1 always does, and a 10 never. */
export function tenths(needed: number): number {
  return needed < 1 ? 1 : needed > 9 ? 9 : needed;
}
