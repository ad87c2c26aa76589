/** The distribution of the sum of two independent amounts. Index = amount. */
export function convolve(a: number[], b: number[]): number[] {
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((p, i) => b.forEach((q, j) => (sum[i + j] += p * q)));
  return sum;
}

/** The sum of so many independent amounts that are alike. */
export function repeated(one: number[], times: number): number[] {
  let sum = [1];
  for (let left = times; left > 0; left--) sum = convolve(sum, one);
  return sum;
}

export function sumOfDice(count: number, sides: number): number[] {
  return repeated([0, ...new Array<number>(sides).fill(1 / sides)], count);
}

export function meanOf(distribution: number[]): number {
  return distribution.reduce((sum, chance, amount) => sum + chance * amount, 0);
}
