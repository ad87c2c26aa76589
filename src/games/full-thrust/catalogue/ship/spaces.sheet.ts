/** Parts that take mass and points, but have no place in a fight between ships. */
import { Mistake } from '../../../../core/problems.js';
import { percentOf, plainType } from '../fitting.js';
import { BASE_GAME, type Sheet } from '../rule.js';

const source = { document: BASE_GAME, heading: 'Construction' };
const size = { decimal: [0, 5000], default: 1, about: 'its mass' } as const;

export const hold: Sheet = {
  source,
  title: 'Hold',
  summary: 'Space for cargo, passengers or troops.',
  cost: 'Any mass, no points.',
  system: {
    keys: { size },
    fit: ({ options }) => ({
      name: 'hold',
      mass: Number(options.size),
      points: 0,
      fixedSize: 'empty space',
      nonCombat: true,
      boxes: [],
    }),
  },
};

export const boatBay: Sheet = {
  source,
  title: 'Boat bay',
  summary: 'A bay for small craft other than fighters.',
  cost: 'One and a half times the mass carried, at 3 points per mass.',
  system: {
    keys: { size },
    fit: ({ options }) => ({
      name: 'boat bay',
      mass: Number(options.size),
      points: 3 * Number(options.size),
      cpv: 0,
      fixedSize: 'empty space',
      nonCombat: true,
      boxes: [],
    }),
  },
};

export const streamlining: Sheet = {
  source,
  title: 'Streamlining',
  summary: 'Lets a ship enter an atmosphere.',
  cost: 'Partial is 10% of mass and full 20%, at 2 points per mass.',
  system: {
    keys: { level: { oneOf: ['partial', 'full'], default: 'partial', about: 'how well it flies in air' } },
    fit({ options }, context) {
      const mass = percentOf(context.mass, options.level === 'full' ? 20 : 10);
      return { name: 'streamlining', mass, points: 2 * mass, fixedSize: 'part of the hull', boxes: [] };
    },
  },
};

export const ortillery: Sheet = {
  source,
  title: 'Ortillery',
  summary: 'Bombards planets, and has no effect on ships.',
  cost: 'Mass 3, 9 points.',
  system: plainType({ name: 'ortillery', mass: 3, points: 9, worth: 1 }),
};

export const unmodelled: Sheet = {
  source,
  title: 'A system that is not modelled',
  summary: 'Keeps a design at its book mass and points. It does nothing, and every result says so.',
  cost: 'As written on its line.',
  system: {
    keys: {
      name: { free: true, default: 'system', about: 'what it is' },
      size,
      points: { decimal: [0, 100_000], default: 0, about: 'its cost' },
    },
    fit: ({ options }) => ({
      name: nameIn(options.name),
      mass: Number(options.size),
      points: Number(options.points),
      boxes: [],
      standIns: [
        `The ${String(options.name)} is ${Number(options.points) > 0 ? 'paid for but ' : ''}not modelled, so it takes no part in fights.`,
      ],
    }),
  },
};

function nameIn(value: unknown): string {
  if (typeof value !== 'object') return String(value);
  throw new Mistake('"name" must be text.', 'Say in a few words what it is.', ['name']);
}
