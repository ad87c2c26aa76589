/** The distribution of the sum of two independent amounts. Index = amount. */
export function convolve(a: number[], b: number[]): number[] {
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((p, i) => b.forEach((q, j) => (sum[i + j] += p * q)));
  return sum;
}

export function meanOf(distribution: number[]): number {
  return distribution.reduce((sum, chance, amount) => sum + chance * amount, 0);
}
