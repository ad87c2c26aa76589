/** Warships of Fleet Book 1 (Jon Tuffley, Ground Zero Games, 1998), with the official errata. Game statistics only. */
import type { Design } from '../input/schema.js';

const FORE = ['FP', 'F', 'FS'];
const PORT = ['AP', 'FP', 'F'];
const STARBOARD = ['F', 'FS', 'AS'];

type Statistics = Pick<Design, 'mass' | 'hull' | 'armour' | 'thrust' | 'screens' | 'firecons'>;

function warship(statistics: Statistics, ...systems: Design['systems']): Design {
  return { ...statistics, ftl: true, 'advanced-drive': false, civilian: false, systems };
}

function beam(size: number, arcs: string[] | 'all', count = 1): Design['systems'][number] {
  return { type: 'beam', class: size, arcs, count };
}

export const PUBLISHED = new Map<string, Design>(
  Object.entries({
    // Not from the book: a stand-in for the craft that New Rules gives no figures for.
    'marine-landing-craft': {
      ...warship(
        { mass: 10, hull: 3, armour: 0, thrust: 4, screens: 0, firecons: 0 },
        { type: 'marine-landing-craft' },
      ),
      ftl: false,
    },
    // NAC scoutship
    harrison: warship({ mass: 6, hull: 2, armour: 0, thrust: 4, screens: 0, firecons: 1 }, beam(1, 'all')),
    // NAC destroyer
    ticonderoga: warship(
      { mass: 30, hull: 9, armour: 0, thrust: 6, screens: 0, firecons: 1 },
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all', 2),
      { type: 'pds', count: 2 },
    ),
    // NAC escort cruiser
    furious: warship(
      { mass: 64, hull: 19, armour: 3, thrust: 4, screens: 1, firecons: 2 },
      beam(3, ['F']),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all'),
      { type: 'pulse-torpedo', arcs: ['F'] },
      { type: 'pds', count: 3 },
      { type: 'adfc' },
    ),
    // NAC superdreadnought
    'valley-forge': warship(
      { mass: 190, hull: 57, armour: 7, thrust: 4, screens: 1, firecons: 3 },
      beam(3, PORT),
      beam(3, FORE),
      beam(3, STARBOARD),
      beam(2, 'all', 2),
      beam(1, 'all', 2),
      { type: 'pulse-torpedo', arcs: ['F'], count: 2 },
      { type: 'pds', count: 4 },
      { type: 'fighter-bay', fighters: 'standard', count: 2 },
    ),
    // NSL frigate
    ehrenhold: warship(
      { mass: 20, hull: 6, armour: 2, thrust: 4, screens: 0, firecons: 1 },
      beam(2, PORT),
      beam(2, STARBOARD),
      { type: 'pds', count: 1 },
    ),
    // NSL heavy cruiser
    markgraf: warship(
      { mass: 82, hull: 25, armour: 10, thrust: 4, screens: 0, firecons: 2 },
      beam(3, FORE, 2),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all', 2),
      { type: 'pds', count: 3 },
    ),
    // NSL battleship
    'maria-von-burgund': warship(
      { mass: 120, hull: 36, armour: 10, thrust: 2, screens: 0, firecons: 4 },
      beam(3, PORT, 2),
      beam(3, FORE),
      beam(3, STARBOARD, 2),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all', 2),
      { type: 'pulse-torpedo', arcs: FORE },
      { type: 'pds', count: 4 },
    ),
    // NSL fighter carrier
    'der-theuerdank': warship(
      { mass: 220, hull: 88, armour: 14, thrust: 2, screens: 0, firecons: 3 },
      beam(3, PORT),
      beam(3, FORE),
      beam(3, STARBOARD),
      beam(2, 'all', 3),
      beam(1, 'all', 2),
      { type: 'pds', count: 6 },
      { type: 'fighter-bay', fighters: 'standard', count: 4 },
    ),
    // FSE frigate
    ibiza: warship(
      { mass: 18, hull: 5, armour: 0, thrust: 6, screens: 0, firecons: 1 },
      beam(1, 'all', 2),
      { type: 'submunition', arcs: ['F'], count: 2 },
      { type: 'pds', count: 1 },
    ),
    // FSE light cruiser
    suffren: warship(
      { mass: 54, hull: 16, armour: 0, thrust: 6, screens: 0, firecons: 2 },
      beam(2, PORT),
      beam(2, STARBOARD),
      { type: 'salvo-launcher', arcs: FORE },
      { type: 'magazine', salvos: 3 },
      { type: 'pds', count: 2 },
    ),
    // FSE battlecruiser
    ypres: warship(
      { mass: 96, hull: 29, armour: 0, thrust: 6, screens: 1, firecons: 2 },
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(2, 'all'),
      beam(1, 'all', 2),
      { type: 'salvo-launcher', arcs: FORE },
      { type: 'magazine', salvos: 3 },
      { type: 'pds', count: 3 },
    ),
    // FSE superdreadnought
    foch: warship(
      { mass: 250, hull: 75, armour: 0, thrust: 4, screens: 1, firecons: 5 },
      beam(3, FORE, 2),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(2, 'all', 2),
      { type: 'salvo-launcher', arcs: PORT },
      { type: 'salvo-launcher', arcs: FORE },
      { type: 'salvo-launcher', arcs: STARBOARD },
      { type: 'magazine', salvos: 9 },
      { type: 'pds', count: 6 },
      { type: 'fighter-bay', fighters: 'standard', count: 3 },
    ),
    // ESU corvette
    'nanuchka-ii': warship(
      { mass: 14, hull: 4, armour: 0, thrust: 6, screens: 0, firecons: 1 },
      beam(2, FORE),
      beam(1, 'all'),
      { type: 'pds', count: 1 },
    ),
    // ESU heavy cruiser
    gorshkov: warship(
      { mass: 70, hull: 21, armour: 0, thrust: 4, screens: 1, firecons: 2 },
      beam(3, FORE),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all', 2),
      { type: 'salvo-rack', arcs: FORE, count: 2 },
      { type: 'pds', count: 2 },
    ),
    // ESU battlecruiser
    manchuria: warship(
      { mass: 94, hull: 38, armour: 0, thrust: 4, screens: 1, firecons: 2 },
      beam(3, FORE, 2),
      beam(2, PORT),
      beam(2, FORE),
      beam(2, STARBOARD),
      beam(1, 'all'),
      { type: 'pds', count: 2 },
    ),
    // ESU superdreadnought
    komarov: warship(
      { mass: 220, hull: 88, armour: 0, thrust: 2, screens: 2, firecons: 3 },
      beam(4, ['FP', 'F']),
      beam(4, ['F', 'FS']),
      beam(3, PORT),
      beam(3, FORE, 2),
      beam(3, STARBOARD),
      beam(2, PORT),
      beam(2, STARBOARD),
      beam(1, 'all', 2),
      { type: 'pds', count: 4 },
      { type: 'fighter-bay', fighters: 'standard', count: 1 },
    ),
  }),
);
