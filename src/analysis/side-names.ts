import { sideName } from '../core/names.js';

/** A result's two sides, as its replays call them. */
export function sideNames({ sides }: { sides: { fleet: string }[] }): string[] {
  const fleets = sides.map(({ fleet }) => ({ name: fleet }));
  return fleets.map((_, side) => sideName(fleets, side));
}
