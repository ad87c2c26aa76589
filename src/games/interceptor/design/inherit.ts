/** Laying a scenario's entry over a built-in one, and keeping track of what is still a stand-in. */
import type { StandIn } from '../../../core/game.js';
import { Mistake } from '../../../core/problems.js';
import { refuseUnknown } from '../../../core/validate.js';
import type { Published } from '../data/weapons.js';

/** An entry starts from the built-in one that `like` names, or else from the one with its own name. */
export function inherit<T extends { like?: string }>(
  what: string,
  name: string,
  given: T,
  builtIn: ReadonlyMap<string, Published<T>>,
): Published<T> {
  const base = builtIn.get(given.like ?? name);
  if (!base && given.like !== undefined) refuseUnknown(`built-in ${what}`, given.like, builtIn.keys(), ['like']);
  return {
    entry: { ...base?.entry, ...given },
    invented: base?.invented.filter((key) => given[key] === undefined) ?? [],
  };
}

export function requireKeys<T>(entry: T, keys: readonly (keyof T & string)[], what: string): void {
  const missing = keys.filter((key) => entry[key] === undefined);
  if (missing.length > 0)
    throw new Mistake(
      `This ${what} has no ${missing.join(', ')}.`,
      'Add what is missing, or start from a built-in one with "like".',
    );
}

export function standIn(rule: string, keys: readonly string[]): StandIn[] {
  return keys.length === 0 ? [] : [{ rule, text: `Invented or unconfirmed: ${keys.join(', ')}.` }];
}
