/** A volley's distribution as the rows of a table. */
import type { OddsResult } from '../analysis/results.js';
import { formatRate } from '../stats/format.js';

/** A tail that is less likely than this becomes one row. */
const RARE = 0.0005;

export interface OddsTable {
  head: string[];
  /** `atLeast` is the chance of `result` or more. */
  rows: { result: number; chance: number; atLeast: number; cells: string[] }[];
}

/** The chance of each result or more. It ends with a 0. */
export function atLeastOf(distribution: number[]): number[] {
  const atLeast = [...distribution, 0];
  for (let damage = distribution.length - 1; damage >= 0; damage--) atLeast[damage] += atLeast[damage + 1];
  return atLeast;
}

export function oddsTable({ unit = 'damage', distribution }: OddsResult): OddsTable {
  const atLeast = atLeastOf(distribution);
  const first = atLeast.findIndex((chance) => chance < 1 - RARE) - 1;
  const last = atLeast.findLastIndex((chance) => chance >= RARE);

  const rows: OddsTable['rows'] = [];
  for (let damage = first; damage <= last; damage++) {
    const lower = damage === first && distribution.slice(0, first).some(Boolean);
    const higher = damage === last && atLeast[last + 1] > 0;
    const from = lower ? 0 : damage;
    // An endless distribution's tail is cut off, so its sum falls just short of 1 where the chance is really 1.
    const reached = damage === first && !lower ? 1 : atLeast[damage];
    const chance = atLeast[from] - (higher ? 0 : atLeast[damage + 1]);
    const label = lower && higher ? `about ${damage}` : `${damage}${lower ? ' or less' : higher ? ' or more' : ''}`;
    rows.push({
      result: damage,
      chance,
      atLeast: reached,
      cells: [label, formatRate(chance, 2), formatRate(reached, 2)],
    });
  }
  return { head: [unit[0].toUpperCase() + unit.slice(1), 'Chance', 'At least'], rows };
}

/** The mean first, then the game's own figures. */
export function oddsFigures({ unit = 'damage', mean, figures }: OddsResult): [name: string, value: number][] {
  return [[`Mean ${unit}`, mean], ...Object.entries(figures)];
}
