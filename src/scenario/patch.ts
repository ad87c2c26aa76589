import { isEntries } from '../core/validate.js';

export type Patch = Record<string, unknown>;

/** A patch for one of `written`'s fleets that leaves it just these ships and no budget, and keeps what else it says. */
export function withCounts(written: Patch, fleet: string, ships: { design: string; count: number }[]): Patch {
  const listed = (written.fleets as Record<string, { ships: Patch }>)[fleet].ships;
  const lines = Object.entries(listed).map(([name, line]) => {
    const count = ships.find(({ design }) => design === name)?.count;
    return [name, count ? { count, ...(isEntries(line) && { points: undefined }) } : undefined];
  });
  return { points: undefined, ships: Object.fromEntries(lines) };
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
