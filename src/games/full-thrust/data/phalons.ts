/** The Phalons, from Fleet Book 2. The book leaves each pulser's setting to the player. Credit is in ships.ts. */
import type { Line } from '../input/schema.js';
import { FORE, PORT, STARBOARD, warship } from './notation.js';

const SHROUD = { type: 'vapour-shroud' };

const pulser = (arcs: string[] | 'all', count = 1): Line => ({ type: 'pulser', arcs, count });
const bolt = (size: number, arcs = FORE): Line => ({ type: 'plasma-bolt', class: size, arcs });
/** The boxes of each layer outside the design's `armour`, from the inside out. */
const shell = (...layers: number[]): Line[] =>
  layers.map((count, index) => ({ type: 'shell', layer: index + 2, count }));

export const PHALONS = {
  phuun: warship(
    'protector (frigate)',
    { mass: 24, hull: 3, armour: 2, thrust: 6, screens: 0, firecons: 1 },
    pulser(FORE),
    bolt(1),
    SHROUD,
  ),
  dinth: warship(
    'protector (heavy destroyer)',
    { mass: 41, hull: 7, armour: 4, thrust: 6, screens: 0, firecons: 1 },
    pulser('all'),
    pulser(['F']),
    bolt(1),
    SHROUD,
  ),
  tsaara: warship(
    'warrior (light cruiser)',
    { mass: 58, hull: 10, armour: 3, thrust: 4, screens: 0, firecons: 2 },
    pulser('all', 2),
    pulser(['F']),
    bolt(2),
    SHROUD,
    ...shell(2),
  ),
  huulth: warship(
    'warrior (medium cruiser)',
    { mass: 70, hull: 12, armour: 4, thrust: 4, screens: 0, firecons: 2 },
    pulser('all', 2),
    pulser(PORT),
    pulser(STARBOARD),
    bolt(2),
    SHROUD,
    ...shell(3),
  ),
  tuuloth: warship(
    'warrior (heavy cruiser)',
    { mass: 80, hull: 16, armour: 6, thrust: 4, screens: 0, firecons: 2 },
    pulser('all'),
    pulser(PORT),
    pulser(STARBOARD),
    bolt(3),
    SHROUD,
    ...shell(3),
  ),
  keraph: warship(
    'warrior (battlecruiser)',
    { mass: 104, hull: 20, armour: 8, thrust: 4, screens: 0, firecons: 3 },
    pulser('all', 2),
    pulser(['F']),
    pulser(PORT),
    pulser(STARBOARD),
    bolt(3),
    SHROUD,
    { type: 'adfc' },
    ...shell(4),
  ),
  ptath: warship(
    'great warrior (battleship)',
    { mass: 132, hull: 24, armour: 8, thrust: 4, screens: 0, firecons: 3 },
    pulser('all', 2),
    pulser(PORT),
    pulser(FORE, 3),
    pulser(STARBOARD),
    bolt(4),
    SHROUD,
    ...shell(4, 4),
  ),
  saath: warship(
    'great warrior (battledreadnought)',
    { mass: 170, hull: 30, armour: 9, thrust: 4, screens: 0, firecons: 3 },
    pulser('all', 3),
    pulser(PORT),
    pulser(FORE, 2),
    pulser(STARBOARD),
    bolt(2),
    bolt(5),
    SHROUD,
    ...shell(5, 4),
  ),
  voth: warship(
    'great warrior (superdreadnought)',
    { mass: 250, hull: 42, armour: 16, thrust: 2, screens: 0, firecons: 5 },
    pulser('all', 7),
    pulser(PORT, 2),
    pulser(STARBOARD, 2),
    bolt(3, PORT),
    bolt(6),
    bolt(3, STARBOARD),
    SHROUD,
    ...shell(10, 8, 6),
  ),
  taanis: warship(
    'mothership (light carrier)',
    { mass: 170, hull: 30, armour: 8, thrust: 4, screens: 0, firecons: 2 },
    pulser('all'),
    pulser(PORT, 2),
    pulser(STARBOARD, 2),
    bolt(2),
    SHROUD,
    { type: 'fighter-bay', fighters: 'standard', count: 4 },
    ...shell(4, 4),
  ),
  draath: warship(
    'mothership (heavy carrier)',
    { mass: 250, hull: 40, armour: 12, thrust: 2, screens: 0, firecons: 2 },
    pulser('all', 4),
    pulser(PORT, 2),
    pulser(STARBOARD, 2),
    bolt(3),
    SHROUD,
    { type: 'fighter-bay', fighters: 'standard', count: 8 },
    ...shell(8, 6, 4),
  ),
};
