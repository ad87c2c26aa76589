/** Squad Warfare's assignment of damage rolls. Fights and exact odds both use it. */
import { integers } from '../../../core/memory.js';
import { MOST_FIGURES } from '../plan.js';

/** Each target's Armor Value. `assign` wears it down. */
export const armours = integers(MOST_FIGURES);

/**
 * The kills from `hits` damage rolls, sorted from high to low. Each pass gives one roll to each survivor, the highest
 * to the one who has taken most. With one target that is the sum of the rolls, as Combined Fire has it.
 */
export function assign(rolls: Int32Array, hits: number, targets: number): number {
  let standing = targets;
  let next = 0;
  while (next < hits && standing > 0) {
    let survivors = 0;
    for (let target = 0; target < standing; target++) {
      const left = armours[target] - (next < hits ? rolls[next++] : 0);
      if (left >= 0) armours[survivors++] = left;
    }
    standing = survivors;
  }
  return targets - standing;
}
