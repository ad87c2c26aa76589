import { isEntries } from '../core/validate.js';

export type Patch = Record<string, unknown>;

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
