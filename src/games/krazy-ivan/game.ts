import type { Game } from '../../core/game.js';
import { openArmoury } from './armoury.js';
import { catalogue } from './design/reference.js';
import { oddsKeys } from './exact/odds.js';
import { engagementKeys, fleetKeys, notation, sections, type KrazyIvanData } from './input/schema.js';
import { GAME } from './plan.js';

export const game: Game = {
  id: GAME,
  title: 'Krazy Ivan',
  sections,
  fleetKeys,
  engagementKeys,
  notation,
  oddsKeys,
  open: (data, complain) => openArmoury(data as KrazyIvanData, complain),
  catalogue,
};
