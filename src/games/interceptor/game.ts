import type { Game } from '../../core/game.js';
import { openArmoury } from './armoury.js';
import { catalogue } from './design/reference.js';
import { oddsKeys } from './exact/odds.js';
import { engagementKeys, fleetKeys, notation, sections, type InterceptorData } from './input/schema.js';

export const game: Game = {
  id: 'interceptor',
  title: 'Renegade Legion: Interceptor',
  sections,
  fleetKeys,
  engagementKeys,
  notation,
  oddsKeys,
  open: (data, complain) => openArmoury(data as InterceptorData, complain),
  catalogue,
};
