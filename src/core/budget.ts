/** Buys a list of ships to a budget, in whole ships. */

/** One design of the list: `count` is its weight in the mix, and `points` the cost of one. */
export interface Listed {
  count: number;
  points: number;
}

export const MOST_BOUGHT = 5000;
/** Less than this is rounding error, and not points. */
export const SLIVER = 1e-9;

export interface Bought {
  /** In the order of the list. */
  counts: number[];
  spent: number;
  /** The design that was due next, and did not fit. Undefined if none fits the budget even alone. */
  next?: number;
}

/**
 * Buys by Webster's method, and never passes the budget: the next ship is of the design that is furthest behind its
 * share, and ties go to the dearer. It stops at the first that does not fit, or with `topUp` goes on with cheaper ones
 * until none does. Undefined if that would take more than MOST_BOUGHT ships.
 */
export function buyInProportion(list: readonly Listed[], budget: number, { topUp = false } = {}): Bought | undefined {
  const counts = list.map(() => 0);
  const due = (index: number): number => (counts[index] + 0.5) / list[index].count;
  let spent = 0;
  const fits = (index: number): boolean => spent + list[index].points <= budget + SLIVER;
  let wanted = [...list.keys()].filter(fits);
  let next: number | undefined;
  for (let ships = 0; ships < MOST_BOUGHT;) {
    if (!wanted.some((index) => list[index].points > 0)) return { counts, spent, next };
    next = wanted.reduce((a, b) => ((due(b) - due(a) || list[a].points - list[b].points) < 0 ? b : a));
    if (fits(next)) {
      counts[next]++;
      spent += list[next].points;
      ships++;
    } else wanted = topUp ? wanted.filter(fits) : [];
  }
  return undefined;
}
