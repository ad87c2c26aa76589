import { isEntries } from '../core/validate.js';

export type Patch = Record<string, unknown>;

/** A patch for a fleet that sets its numbers of ships, and keeps what else its lines say. A count of 0 removes a line. */
export function withCounts(ships: { design: string; count: number }[]): Patch {
  return { ships: Object.fromEntries(ships.map(({ design, count }) => [design, count > 0 ? { count } : undefined])) };
}

/** A copy of `data` with the patch laid over it. Entries merge at every depth; lists and single values replace;
 * `undefined` removes. */
export function patched(data: Patch, patch: Patch): Patch {
  const entries = new Map(Object.entries(data));
  for (const [key, value] of Object.entries(patch)) {
    const old = entries.get(key);
    if (value === undefined) entries.delete(key);
    else entries.set(key, isEntries(old) && isEntries(value) ? patched(old, value) : value);
  }
  return Object.fromEntries(entries);
}
