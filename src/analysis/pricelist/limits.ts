/** Finds the parts whose worth grows with their numbers, which no one price can suit. */
import { zFor } from '../../stats/rate.js';
import { fitWorths, type Fit, type Meeting } from './fit.js';

export interface Growth {
  part: number;
  /** The most that a fleet can have before it is worth `SLACK` more than it pays. */
  most: number;
  /** What one more is worth to a fleet with none, and to one with `many`. */
  firstWorth: number;
  lastWorth: number;
  many: number;
}

/** The share of the budget that a fleet may gain by massing one part. */
const SLACK = 0.05;
const RISK = 0.05;
const FEWEST_OWNERS = 30;
/** `many` is what this share of the part's owners stay within. */
const MANY = 0.98;

/** Fits again for each part of `parts`, with a term in the square of its quantity. The risk is shared among them. */
export function findGrowth(
  meetings: Meeting[],
  { fit, listed, held, parts, budget }: { fit: Fit; listed: number[]; held: number[]; parts: number[]; budget: number },
): Growth[] {
  const threshold = zFor(RISK / Math.max(1, parts.length));
  return parts.flatMap((part) => {
    const owned = meetings
      .flatMap(({ first, second }) => [first[part], second[part]])
      .filter((quantity) => quantity > 0)
      .sort((a, b) => a - b);
    if (owned.length < FEWEST_OWNERS) return [];
    const many = owned[Math.floor(MANY * (owned.length - 1))];
    const widen = (fleet: number[]): number[] => [...fleet, fleet[part] ** 2 / many];
    const widened = meetings.map((one) => ({ ...one, first: widen(one.first), second: widen(one.second) }));
    const { worths, errors } = fitWorths(widened, [...listed, 0], held, { ...fit, worths: [...fit.worths, 0] });
    if (worths.at(-1)! <= threshold * errors.at(-1)!) return [];

    // Solves square × n² + gain × n = SLACK × budget, where `gain` is what the first is worth over its price.
    const square = worths.at(-1)! / many;
    const gain = worths[part] - fit.worths[part];
    const most = Math.floor((Math.sqrt(gain ** 2 + 4 * square * SLACK * budget) - gain) / (2 * square));
    if (most >= owned.at(-1)!) return [];
    const firstWorth = worths[part];
    return [{ part, most: Math.max(1, most), firstWorth, lastWorth: firstWorth + 2 * square * many, many }];
  });
}
