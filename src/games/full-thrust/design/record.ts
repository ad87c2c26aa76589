/** A design as a player would look it up. */
import type { DesignRecord } from '../../../core/game.js';
import { NAVIES, PUBLISHED_SHIPS } from '../data/ships.js';
import type { Design } from '../input/schema.js';
import { arcNames } from '../weapons/arcs.js';
import type { BuiltDesign } from './build.js';

export function recordOf(design: Design, { plan, sheet, lines }: BuiltDesign): DesignRecord {
  const published = PUBLISHED_SHIPS.get(plan.name);
  const book = published?.design === design ? published : undefined;
  const systems = new Map<string, DesignRecord['systems'][number]>();
  for (const { part, count } of lines) {
    const arcs = part.arcs === undefined ? null : arcNames(part.arcs);
    const key = JSON.stringify([part.name, arcs, part.mass, part.points]);
    const all = count + (systems.get(key)?.count ?? 0);
    systems.set(key, { name: part.name, count: all, arcs, mass: part.mass, points: part.points });
  }
  return {
    name: plan.name,
    navy: book?.navy ?? null,
    navyTitle: book ? NAVIES[book.navy].title : null,
    class: book?.class ?? null,
    mass: plan.mass,
    points: sheet.points,
    fieldedPoints: plan.points,
    statistics: { thrust: plan.thrust, hull: plan.hull, armour: design.armour, screens: design.screens },
    systems: [...systems.values()],
    standIns: sheet.standIns,
  };
}
