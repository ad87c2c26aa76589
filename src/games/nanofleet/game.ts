import type { Game } from '../../core/game.js';
import { openArmoury } from './armoury.js';
import { catalogue } from './design/reference.js';
import { oddsKeys } from './exact/odds.js';
import { engagementKeys, fleetKeys, notation, sections, type NanofleetData } from './input/schema.js';

export const game: Game = {
  id: 'nanofleet',
  title: 'NanoFleet Battles',
  sections,
  fleetKeys,
  engagementKeys,
  notation,
  oddsKeys,
  open: (data, complain) => openArmoury(data as NanofleetData, complain),
  catalogue,
};
