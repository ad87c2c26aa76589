import type { Game } from '../../core/game.js';
import { openArmoury } from './armoury.js';
import { PUBLISHED_FLEETS } from './data/fleets.js';
import { oddsKeys } from './exact/odds.js';
import { catalogue, ownRules } from './design/reference.js';
import {
  engagementKeys,
  fleetKeys,
  lineKeys,
  notation,
  sections,
  skills,
  type FullThrustData,
} from './input/schema.js';

export const game: Game = {
  id: 'full-thrust',
  title: 'Full Thrust',
  sections,
  fleetKeys,
  lineKeys,
  engagementKeys,
  builtInFleets: PUBLISHED_FLEETS,
  skills: {
    ...skills,
    probes: [
      { id: 'salvo-launcher', opponents: ['carrier'] },
      { id: 'raking-fire', opponents: ['torpedo'] },
    ],
  },
  notation,
  oddsKeys,
  open: (data, complain) => ({
    ...openArmoury(data as FullThrustData, complain),
    ownRules: () => ownRules(data as FullThrustData),
  }),
  catalogue,
  importJson: async (...given) => (await import('./import/index.js')).importShips(...given),
};
