/** `base ** exponent` for a whole exponent. Unlike that, it has the same last digit in Node and in every browser. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let times = Math.abs(exponent); times > 0; times--) product *= base;
  return exponent < 0 ? 1 / product : product;
}
