/** What a rule keeps for the plan that is loaded. It is set as the rule is installed, and no fight changes it. */
import { integers } from '../../../core/memory.js';

const lists: unknown[][] = [];
let settingsUsed = 0;

/** Numbers that hold for the whole plan, such as a reading that is switched on. Each is 0 until it is set. */
export const settings = integers(256);

/** Reserves a place in `settings`. A rule calls this once, as its module loads. */
export function setting(): number {
  if (settingsUsed === settings.length) throw new Error('Widen settings');
  return settingsUsed++;
}

/** A list, such as of a rule's pieces, that starts empty for each plan. A rule calls this once, as its module loads. */
export function perPlan<T>(): T[] {
  const list: T[] = [];
  lists.push(list);
  return list;
}

export function anyPerPlan(): boolean {
  return lists.some((list) => list.length > 0);
}

export function forgetPlan(): void {
  for (const list of lists) list.length = 0;
  settings.fill(0);
}
