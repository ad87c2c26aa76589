/** The hulls that a rule is tried on, and the fleets that it is tried against. Changing them makes evidence stale. */
import type { Opponent } from '../catalogue/rule.js';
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
const LONG_BEAM: Line = { type: 'beam', class: 3, arcs: 3 };

export function several(line: Line, count: number): Line[] {
  return count > 0 ? [{ ...line, count: count * Number(line.count ?? 1) }] : [];
}

const pds = (count: number): Line[] => several({ type: 'pds' }, count);

export const GAUNTLET = new Map<Opponent, { doctrines: string[]; draft: Draft }>([
  [
    'beam-swarm',
    {
      doctrines: ['close', 'broadside'],
      draft: { mass: 24, hull: 7, thrust: 6, systems: [...several(BEAM, 4), ...pds(1)] },
    },
  ],
  [
    'screened',
    {
      doctrines: ['close', 'stand-off'],
      draft: {
        mass: 60,
        hull: 18,
        thrust: 4,
        screens: 2,
        firecons: 2,
        systems: [LONG_BEAM, ...several(BEAM, 7), ...pds(2)],
      },
    },
  ],
  [
    'armoured',
    {
      doctrines: ['close', 'stand-off'],
      draft: {
        mass: 100,
        hull: 28,
        armour: 14,
        thrust: 4,
        firecons: 3,
        systems: [...several(LONG_BEAM, 3), ...several(BEAM, 7), ...pds(3)],
      },
    },
  ],
  [
    'torpedo',
    {
      doctrines: ['close', 'broadside'],
      draft: {
        mass: 50,
        hull: 15,
        thrust: 6,
        firecons: 2,
        systems: [{ type: 'pulse-torpedo', count: 3 }, ...several(BEAM, 2), ...pds(2)],
      },
    },
  ],
  [
    'missile',
    {
      doctrines: ['missile', 'close'],
      draft: {
        mass: 51,
        hull: 15,
        thrust: 4,
        firecons: 2,
        systems: [
          { type: 'salvo-launcher', count: 2 },
          { type: 'magazine', salvos: 4 },
          ...several(BEAM, 4),
          ...pds(2),
        ],
      },
    },
  ],
  [
    'carrier',
    {
      doctrines: ['carrier', 'close'],
      draft: {
        mass: 60,
        hull: 16,
        thrust: 4,
        systems: [{ type: 'fighter-bay', fighters: 'standard', count: 2 }, ...several(BEAM, 5), ...pds(3)],
      },
    },
  ],
]);

/**
 * Fleets close by about 20 inches a turn. From one fixed range the first volleys would always fall in the same bands,
 * and a weapon that just reached them would be worth far more than one that just did not.
 */
export const MEETING = { range: 40, 'range-spread': 20, table: { length: 84, width: 48 } };

/** Five, because masses round: with three, a system's best and worst sizes could both be missed. */
export const HOST_MASSES = new Map([
  ['small', 32],
  ['light', 48],
  ['medium', 72],
  ['heavy', 104],
  ['large', 144],
]);

/** An average hull with thrust 4, two or three firecons and a few PDS. About two fifths of it is left for weapons. */
export function bareHost(mass: number): Draft {
  const firecons = mass < 20 ? 1 : mass < 100 ? 2 : 3;
  return { mass, hull: Math.max(1, Math.round(0.3 * mass)), thrust: 4, firecons, systems: pds(Math.round(mass / 36)) };
}

/** One more mass in a host costs its basic hull and its share of the drive, which takes a fifth of the ship. */
export const CARRIAGE = (1 + 2 * 0.2) / (1 - 0.2);
