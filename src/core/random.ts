/** Seeded choices for searches. They have nothing to do with a fight's dice. */

/** From 0 up to, but not including, 1. */
export type Random = () => number;

/** A Weyl sequence, scrambled. Each seed and stream starts it somewhere else. */
export function seededRandom(seed: number, stream = 0): Random {
  const scramble = (value: number): number => {
    const x = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
    const y = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return y ^ (y >>> 15);
  };
  let state = scramble(scramble(scramble(seed | 0) ^ Math.floor(seed / 2 ** 32)) ^ stream);
  return () => (scramble((state = (state + 0x9e3779b9) | 0)) >>> 0) / 2 ** 32;
}

export function oneOf<T>(choices: readonly T[], random: Random): T {
  return choices[Math.floor(random() * choices.length)];
}

/** Each doubling is as likely as any other. */
export function logUniform(least: number, most: number, random: Random): number {
  return least * (most / least) ** random();
}
