/** Six plain designs, each with one strength, for pricing against one kind of enemy with `--opponent`. */
import type { Line } from '../input/schema.js';
import { BEAM, pds, several, type Draft } from './hulls.js';

const LONG_BEAM: Line = { type: 'beam', class: 3, arcs: 3 };

export const GAUNTLET = new Map<string, { doctrines: string[]; draft: Draft }>([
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
