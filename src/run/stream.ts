import { createHash } from 'node:crypto';

/** The dice stream of the engagement with this name. Adding or reordering engagements does not change it. */
export function streamOf(name: string): number {
  return createHash('sha256').update(name).digest().readInt32BE();
}
