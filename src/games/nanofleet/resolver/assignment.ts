/** Squad Warfare's assignment of damage rolls. Fights and exact odds both use it. */
import { integers } from '../../../core/memory.js';
import { MOST_FIGURES } from '../plan.js';

/** Each target's Armor Value. `assign` drops those who fall. */
export const armours = integers(MOST_FIGURES);
/** What each target has taken so far. */
const borne = integers(MOST_FIGURES);

export const enum Assigned {
  /** The least damage that would have made the same kills. */
  Told,
  /** What fell on targets that still stand. */
  Stopped,
  Size,
}

/** Where the damage of the last `assign` went. The rest was more than a kill needs. */
export const assigned = integers(Assigned.Size);

/**
 * The kills from `hits` damage rolls, sorted from high to low. Each pass gives one roll to each survivor, the highest
 * to the one who has taken most. With one target that is the sum of the rolls, as Combined Fire has it.
 */
export function assign(rolls: Int32Array, hits: number, targets: number): number {
  let standing = targets;
  let next = 0;
  assigned[Assigned.Told] = assigned[Assigned.Stopped] = 0;
  for (let target = 0; target < targets; target++) borne[target] = 0;
  while (next < hits && standing > 0) {
    let survivors = 0;
    for (let target = 0; target < standing; target++) {
      const taken = borne[target] + (next < hits ? rolls[next++] : 0);
      if (taken > armours[target]) assigned[Assigned.Told] += armours[target] + 1;
      else {
        armours[survivors] = armours[target];
        borne[survivors++] = taken;
      }
    }
    standing = survivors;
  }
  for (let target = 0; target < standing; target++) assigned[Assigned.Stopped] += borne[target];
  return targets - standing;
}
