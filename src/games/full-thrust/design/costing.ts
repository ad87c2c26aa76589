/** What a design's parts weigh and cost. */
import { multiplied, type Charge } from '../../../core/bill.js';
import type { DesignSheet } from '../../../core/game.js';
import type { Entry, FitContext } from '../catalogue/rule.js';
import type { Design } from '../input/schema.js';
import type { SystemTypes } from './inventions.js';
import { standInsOf, type Part } from './parts.js';
import { structureCharges, systemCharges } from './prices.js';

export const BASIC_HULL = 'basic hull';

export const total = (values: number[]): number =>
  Math.round(values.reduce((sum, value) => sum + value, 0) * 1e6) / 1e6;

/** Halves are summed over the ship, and then rounded up. */
export function usedMassOf(design: Design, parts: Part[]): number {
  return Math.ceil(total([design.hull, design.armour, ...parts.map(({ mass }) => mass)]));
}

/** A refit that multiplies a system's points, as miniaturization does, multiplies the quantity charged for. */
export function chargesFor(entry: Entry, parts: Part[], systemTypes: SystemTypes, context: FitContext): Charge[] {
  const known = systemTypes.get(entry.type)!;
  const { own, group } = systemCharges(entry, known, known.type.fit(entry, context), context);
  const before = total(own.map(({ points }) => points));
  const refit = before > 0 ? parts[0].points / before : 1;
  return [
    ...own.map((one) => multiplied(one, parts.length * refit)),
    ...(group ? [multiplied(group, parts.length)] : []),
  ];
}

export function hullCharges(design: Design, parts: Part[], context: FitContext): Charge[] {
  const unused = Math.max(0, design.mass - usedMassOf(design, parts));
  const idle = total(parts.map((part) => (part.nonCombat ? part.mass : 0))) + unused;
  return structureCharges(design, design.mass - idle, context);
}

export function sheetOf(design: Design, parts: Part[], context: FitContext): DesignSheet {
  const [ship, mass, squared, hull, armour] = hullCharges(design, parts, context);
  const [, , basic, hullBoxes, armourBoxes] = hullCharges(design, parts, {
    ...context,
    prices: undefined,
    currency: 'cpv',
  });
  // CPV rounds its basic hull. A list that prices it afresh is rounded only in the ship's total.
  const hullCpv = Math.max(1, Math.round(basic.points));
  const size = context.currency && !context.prices?.has(squared.id) ? hullCpv : squared.points;
  const all = [
    { name: BASIC_HULL, mass: 0, points: total([ship.points, mass.points, size]) },
    { name: 'hull boxes', mass: design.hull, points: total([hull.points]) },
    { name: 'armour', mass: design.armour, points: total([armour.points]) },
    ...parts,
  ];
  const usedMass = usedMassOf(design, parts);
  const points = Math.ceil(total(all.map((part) => part.points)));
  const cpv = Math.ceil(
    total([hullCpv, hullBoxes.points, armourBoxes.points, ...parts.map((part) => part.cpv ?? part.points)]),
  );
  const fighters = total(parts.map((part) => part.carried?.points ?? 0));
  const withFighters = {
    pointsWithFighters: points + fighters,
    cpvWithFighters: cpv + total(parts.map((part) => part.carried?.cpv ?? 0)),
  };
  return {
    mass: design.mass,
    usedMass,
    points,
    parts: all.filter((part) => part.mass + part.points > 0).map(({ name, mass, points }) => ({ name, mass, points })),
    figures: { cpv, ...(fighters > 0 ? withFighters : {}) },
    standIns: standInsOf(
      parts.flatMap((part) => part.rules),
      parts,
    ),
  };
}
