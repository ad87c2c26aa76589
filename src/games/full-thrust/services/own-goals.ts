import type { Build } from '../compile/build.js';

/** The counter of damage that a side does to itself. It goes to the enemy's credit, so that what one side deals is what the other takes. */
export function ownGoals(build: Build, side: number, cause: string): number {
  return build.counter('damage', 1 - side, `enemy’s own ${cause}`);
}
