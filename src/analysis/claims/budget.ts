/** How many copies of a fleet it takes to score one half. More ships are taken never to do worse. */
import type { Estimate } from '../../stats/estimate.js';

/** The most scores that `evenSize` can ask for, which share its risk. */
export function mostSizesTried(most: number): number {
  return 2 * Math.ceil(Math.log2(most + 1));
}

/** The interval runs from the largest size that surely loses to the smallest that surely wins. */
export async function evenSize(most: number, scoreAt: (size: number) => Promise<Estimate>): Promise<Estimate> {
  const scores = new Map<number, Estimate>();
  const firstWith = async (passes: (score: Estimate) => boolean): Promise<number> => {
    let [under, over] = [0, most + 1];
    while (over - under > 1) {
      const size = (under + over) >> 1;
      if (!scores.has(size)) scores.set(size, await scoreAt(size));
      if (passes(scores.get(size)!)) over = size;
      else under = size;
    }
    return over;
  };
  const loses = (await firstWith(({ high }) => high >= 0.5)) - 1;
  const wins = await firstWith(({ low }) => low > 0.5);
  if (wins > most) return { estimate: (loses + most) / 2, low: loses, high: Infinity };
  const [from, to] = [scores.get(loses)?.estimate ?? 0, scores.get(wins)!.estimate];
  return { estimate: loses + ((wins - loses) * (0.5 - from)) / (to - from), low: loses, high: wins };
}
