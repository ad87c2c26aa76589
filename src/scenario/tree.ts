/** Finding and changing values in plain data, where any name, even `__proto__`, is only a name. */
import type { Path } from '../core/problems.js';
import { isEntries } from '../core/validate.js';

export type Data = Record<string, unknown>;

/** A path this long names one design, fleet or engagement. */
export const ENTRY = 2;

export interface Spot {
  parent: object;
  key: string | number;
  value: unknown;
  path: Path;
}

/** Each alias gets a copy of its own. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isEntries(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyOf(item)])) as T;
}

export function put(parent: object, key: string | number, value: unknown): void {
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

/** One for each step of the path, as far as the data goes. */
export function spotsAlong(data: Data, path: Path): Spot[] {
  const spots: Spot[] = [];
  let parent: unknown = data;
  for (const key of path) {
    if (typeof parent !== 'object' || !parent || !Object.hasOwn(parent, key)) break;
    if (Array.isArray(parent) && typeof key !== 'number') break;
    const value: unknown = Reflect.get(parent, key);
    spots.push({ parent, key, value, path: path.slice(0, spots.length + 1) });
    parent = value;
  }
  return spots;
}

/** Undefined unless the data goes all the way. */
export function spotAt(data: Data, path: Path): Spot | undefined {
  return spotsAlong(data, path)[path.length - 1];
}

/** As text, which starts with that of every path above it. */
export function idOf(path: Path): string {
  return path.map((key) => `${key}\0`).join('');
}

/** The single values at or under a spot. */
export function leavesOf(spot: Spot): Spot[] {
  const { value: parent, path } = spot;
  if (typeof parent !== 'object' || !parent) return [spot];
  const entries: [string | number, unknown][] = Array.isArray(parent) ? [...parent.entries()] : Object.entries(parent);
  return entries.flatMap(([key, value]) => leavesOf({ parent, key, value, path: [...path, key] }));
}
