/** The merchant and support vessels of Fleet Book 1. Credit is in ships.ts. */
import { beam, merchant } from './notation.js';

export const MERCHANTS = {
  'heavy-freighter': merchant(
    'heavy freighter',
    { mass: 120, hull: 12, armour: 0, thrust: 2, screens: 0, firecons: 0 },
    { type: 'pds' },
    { type: 'hold', size: 21, count: 3 },
    { type: 'hold', size: 20 },
  ),
  'medium-freighter': merchant(
    'medium freighter',
    { mass: 80, hull: 8, armour: 0, thrust: 2, screens: 0, firecons: 0 },
    { type: 'pds' },
    { type: 'hold', size: 14, count: 3 },
    { type: 'hold', size: 13 },
  ),
  'light-freighter': merchant(
    'light freighter',
    { mass: 40, hull: 4, armour: 0, thrust: 2, screens: 0, firecons: 0 },
    { type: 'pds' },
    { type: 'hold', size: 7, count: 3 },
    { type: 'hold', size: 6 },
  ),
  'free-trader': merchant(
    'free trader',
    { mass: 20, hull: 4, armour: 0, thrust: 4, screens: 0, firecons: 1 },
    beam(1, 'all'),
    { type: 'hold', size: 2, count: 4 },
  ),
  'fleet-auxiliary': merchant(
    'fleet auxiliary',
    { mass: 100, hull: 20, armour: 0, thrust: 2, screens: 0, firecons: 1 },
    beam(1, 'all'),
    { type: 'pds', count: 2 },
    { type: 'hold', size: 14, count: 4 },
  ),
  'bulk-carrier': merchant(
    'bulk carrier',
    { mass: 200, hull: 20, armour: 0, thrust: 1, screens: 0, firecons: 0 },
    { type: 'pds' },
    { type: 'hold', size: 38 },
    { type: 'hold', size: 37, count: 3 },
  ),
  starliner: merchant(
    'starliner',
    { mass: 120, hull: 12, armour: 0, thrust: 2, screens: 0, firecons: 1 },
    beam(1, 'all'),
    { type: 'pds', count: 2 },
    { type: 'hold', size: 20, count: 4 },
  ),
};
