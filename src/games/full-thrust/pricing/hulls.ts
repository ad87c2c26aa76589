/** The hulls that a rule is tried on. Changing them makes evidence stale. */
import type { Line } from '../input/schema.js';
import type { WeaponForm } from '../weapons/weapon.js';

/** A design as a scenario would write it. */
export type Draft = { mass: number; hull: number; thrust: number; armour?: number; systems: Line[] } & Record<
  string,
  unknown
>;

export const BEAM: Line = { type: 'beam', class: 2, arcs: 3 };
/**
 * Fills an odd unit of mass. It is exactly half a class-2 beam in mass, cost and mean damage, so that a system of odd
 * mass is not charged for a whole beam.
 */
export const HALF_BEAM: WeaponForm = {
  mass: 1,
  cost: 3,
  arcs: 3,
  bands: [
    { to: 12, dice: 1 },
    { to: 24, dice: 1, modifier: -1 },
  ],
};

export function several(line: Line, count: number): Line[] {
  return count > 0 ? [{ ...line, count: count * Number(line.count ?? 1) }] : [];
}

export const pds = (count: number): Line[] => several({ type: 'pds' }, count);

/** Several, because masses round: with few, a system's best and worst sizes could both be missed. */
export const HOST_MASSES = new Map([
  ['small', 32],
  ['light', 48],
  ['medium', 72],
  ['heavy', 104],
  ['large', 144],
]);
/** Listed prices that grow with the hull are given for this one. */
export const MIDDLE_HOST = 'medium';
/** Tried with their guns taken out: a fast destroyer, an armoured cruiser and a screened battleship. */
export const PUBLISHED_HOSTS = ['ticonderoga', 'markgraf', 'victoria'];

/** An average hull with thrust 4, two or three firecons and a few PDS. About two fifths of it is left for weapons. */
export function bareHost(mass: number): Draft {
  const firecons = mass < 20 ? 1 : mass < 100 ? 2 : 3;
  return { mass, hull: Math.max(1, Math.round(0.3 * mass)), thrust: 4, firecons, systems: pds(Math.round(mass / 36)) };
}

/** One more mass in a host costs its basic hull and its share of the drive, which takes a fifth of the ship. */
export function carriageOf(hostMass: number, currency?: 'cpv'): number {
  const basicHull = currency ? (2 * hostMass) / 100 : 1;
  return (basicHull + 2 * 0.2) / (1 - 0.2);
}
