/** From a scenario's lists of ships to fleets and engagements. Whatever has a mistake is in its map, but undefined. */
import type { EngagementData, FleetSheet, Setup, ShipLine } from '../../core/game.js';
import { didYouMean, type Complain, type Path } from '../../core/problems.js';
import { quote } from '../../core/validate.js';
import { sum } from '../../core/sum.js';

/** So many ships of one design. */
export interface Fielded<D> extends ShipLine {
  design: D;
}

/** Takes a fleet's name and its `ships`. Undefined if one of the designs is unknown or has a mistake. */
export type ReadShips<D> = (fleet: string, ships: Map<string, ShipLine>) => Fielded<D>[] | undefined;

/** A built-in design is built, and added to `designs`, when a fleet first names it. `path` is where that is. */
export function shipReader<D>(
  designs: Map<string, D | undefined>,
  complain: Complain,
  builtIn?: { names: Iterable<string>; build(name: string, path: Path): D | undefined },
): ReadShips<D> {
  const known = new Set([...designs.keys(), ...(builtIn?.names ?? [])]);
  return (fleet, ships) => {
    const fielded = [...ships].flatMap(([name, line]) => {
      const path = ['fleets', fleet, 'ships', name];
      if (!known.has(name))
        complain({ path, cause: `There is no design called ${quote(name)}.`, suggestion: didYouMean(name, known) });
      else if (!designs.has(name)) designs.set(name, builtIn?.build(name, path));
      const design = designs.get(name);
      return design ? [{ design, ...line }] : [];
    });
    return fielded.length === ships.size ? fielded : undefined;
  };
}

/** Maps the values, leaving out any that is undefined before or after. */
export function mapDefined<A, B>(
  entries: Iterable<readonly [string, A | undefined]>,
  make: (value: A, name: string) => B | undefined,
): Map<string, B> {
  const made = new Map<string, B>();
  for (const [name, value] of entries) {
    const result = value && make(value, name);
    if (result) made.set(name, result);
  }
  return made;
}

export function fleetSheet<D extends { plan: { name: string } }>(
  fielded: Fielded<D>[],
  pointsOf: (design: D) => number,
): FleetSheet {
  const ships = fielded.map(({ design, count, damage }) => ({
    design: design.plan.name,
    count,
    points: pointsOf(design),
    ...(damage ? { damage } : {}),
  }));
  return { points: sum(ships.map(({ count, points }) => count * points)), ships };
}

/** Sets up each engagement whose two fleets are sound. */
export function setupsOf<E extends EngagementData, F>(
  engagements: E[],
  fleets: Map<string, F>,
  setUp: (engagement: E, pair: F[], path: Path) => Setup,
): Map<string, Setup> {
  return new Map(
    engagements.flatMap((engagement, index) => {
      const pair = engagement.sides.flatMap((side) => fleets.get(side) ?? []);
      return pair.length === 2 ? [[engagement.name, setUp(engagement, pair, ['engagements', index])]] : [];
    }),
  );
}
