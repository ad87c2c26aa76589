/** Sizing a fight for a real table. */
import { buyInProportion, type Listed } from '../../core/budget.js';
import { sum } from '../../core/sum.js';
import type { TableSide } from '../../core/table-game.js';

/** About as many as one player can handle in an evening. */
export const MOST_AT_TABLE = 12;
const USUAL_SHIPS = 4;
/** The enemy may cost this much more, where that comes nearer to equal points. */
const ALLOWANCES = [1, 1.03, 1.1];
/** A gap of 1% in points matters as much as a fleet that is this many percent off the usual size. */
const EVENNESS = 6;

/** How many of its own ships to field, and how many of each of the enemy's, for nearly equal points. */
export function evenSides(
  pointsOf: (ships: number) => number,
  enemy: Listed[],
  usualShips = USUAL_SHIPS,
  mostShips = MOST_AT_TABLE,
): { ships: number; enemies: number[] } {
  const cheapest = Math.min(...enemy.map(({ points }) => points));
  const choices = Array.from({ length: Math.max(1, mostShips) }, (_, index) => index + 1).flatMap((ships) =>
    ALLOWANCES.map((allowance) => {
      const budget = Math.min(Math.max(cheapest, allowance * pointsOf(ships)), 10 * MOST_AT_TABLE * cheapest);
      const { counts, spent } = buyInProportion(enemy, budget, { topUp: true })!;
      const misfit =
        EVENNESS * Math.abs(Math.log(spent / pointsOf(ships))) +
        Math.abs(Math.log(ships / usualShips)) +
        // One ship alone is hardly a fleet.
        Number(ships === 1) +
        EVENNESS * Math.max(0, sum(counts) - MOST_AT_TABLE);
      return { ships, enemies: counts, misfit };
    }),
  );
  return choices.reduce((best, choice) => (choice.misfit < best.misfit ? choice : best));
}

/** A side of one design. */
export function squadron(name: string, count: number, keys: object, design?: object): TableSide {
  return { keys, ships: [{ name, count, design }] };
}
