/** Exact distributions. The index is the outcome. */
import { power } from '../../../core/power.js';
import { Grid, layTemplate } from '../resolver/armour.js';

function add(distribution: number[], value: number, chance: number): void {
  while (distribution.length <= value) distribution.push(0);
  distribution[value] += chance;
}

export function certain(value: number): number[] {
  return [...new Array<number>(value).fill(0), 1];
}

/** Successes in so many tries, which stop at `most`. */
export function successes(tries: number, chance: number, most = tries): number[] {
  let sofar = [1];
  for (let done = 0; done < tries; done++) {
    const next: number[] = [];
    sofar.forEach((share, count) => {
      add(next, count, share * (1 - chance));
      add(next, Math.min(most, count + 1), share * chance);
    });
    sofar = next;
  }
  return sofar;
}

/** `outcome` gives the distribution that follows from each value of the first. */
export function followedBy(first: number[], outcome: (value: number) => number[]): number[] {
  const result: number[] = [];
  first.forEach((share, value) => outcome(value).forEach((chance, final) => add(result, final, share * chance)));
  return result;
}

/** Internal points from so many hits in one turn on a fresh face, over every choice of columns. */
export function internalPoints(hits: number, template: number[], armour: number): number[] {
  const rows = armour / Grid.Columns;
  const result: number[] = [];
  const strike = (block: Int32Array, left: number, internal: number): void => {
    if (left === 0) return add(result, internal, power(Grid.Columns, -hits));
    for (let column = 0; column < Grid.Columns; column++) {
      const next = block.slice();
      strike(next, left - 1, internal + layTemplate(next, 0, rows, rows, column));
    }
  };
  strike(Int32Array.from([...new Array<number>(rows).fill(Grid.FullRow), ...template, 0]), hits, 0);
  return result;
}

/** Two d10 read as tens and ones, where 00 is 100. */
export function percentile(): number[] {
  const result: number[] = [];
  for (let tens = 1; tens <= 10; tens++) {
    for (let ones = 1; ones <= 10; ones++) add(result, 10 * (tens % 10) + (ones % 10) || 100, 1 / 100);
  }
  return result;
}
