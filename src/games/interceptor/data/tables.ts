/** The base game's tables, from FASA's Centurion and Legionnaire and the Interceptor charts, or else invented. */
import type { Tables } from '../input/schema.js';

export const TABLES: Required<Tables> = {
  'first-move': 'winner',
  'thrust-limit': 'safe',
  adrift: 'out',
  'speed-cost': 1,
  'facing-cost': 1,
  arcs: { bow: ['bow'], 'left-wing': ['bow', 'left-front'], 'right-wing': ['bow', 'right-front'], stern: ['stern'] },
  'to-hit': [8, 7, 6, 5, 4],
  angles: { front: 1, 'front-quarter': 4, 'rear-quarter': 2, rear: 0 },
  'internal-damage': [
    ...(['structure', 'structure', 'structure', 'structure', 'shield'] as const),
    ...(['thrust', 'thrust', 'targeting', 'weapon', 'crew'] as const),
  ],
  wounds: 3,
};

/** The tables that no source confirms. */
export const INVENTED_TABLES = ['arcs', 'internal-damage', 'wounds'] as const;
export const INVENTED_MOVEMENT = ['first-move', 'thrust-limit', 'speed-cost', 'adrift'] as const;

/** All three are stand-ins. */
export const MEETING = { range: 20, velocity: 4, turns: 50 };

export const USUAL_CREW = { piloting: 5, gunnery: 4 };
export const TONS_PER_STRUCTURE = 10;
export const MOST_STRUCTURE = 50;
export const MOST_ENGINES = 3;
export const TONS_PER_HARDPOINT = { fighter: 20, 'patrol-craft': 100 };
/** By greatest total engine rating. */
export const FIGHTER_CLASSES = { light: 1500, medium: 2000, heavy: 2500 };
