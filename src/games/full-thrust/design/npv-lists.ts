/** The built-in fleets are named for what they cost in NPV, which misleads under CPV. */
import { dequal } from 'dequal';
import type { Complain } from '../../../core/problems.js';
import { sum } from '../../../core/sum.js';
import { formatCount } from '../../../stats/format.js';
import { PUBLISHED_FLEETS } from '../data/fleets.js';
import type { Fleet } from '../input/schema.js';
import type { BuiltFleet } from './engagement.js';

/** As near as the lists come to their budgets in NPV. */
const NEAR = 0.02;

export function warnOfNpvLists(written: Map<string, Fleet>, built: Map<string, BuiltFleet>, complain: Complain): void {
  for (const [id, { aliases, budget, ships }] of PUBLISHED_FLEETS) {
    for (const name of [id, ...aliases].filter((one) => built.has(one))) {
      const points = sum(built.get(name)!.ships.map(({ design, count }) => count * design.plan.points));
      const isBuiltIn = dequal(Object.fromEntries(written.get(name)!.ships), ships);
      if (!isBuiltIn || Math.abs(points - budget) <= NEAR * budget) continue;
      complain({
        path: ['rules', 'points'],
        cause: `"${name}" is a list for ${formatCount(budget)} NPV, and costs ${formatCount(points)} in CPV.`,
        suggestion: `For an even fight, use "sweep --equal-points" or "matrix", or list its ships with "points: ${budget}".`,
        warning: true,
      });
    }
  }
}
