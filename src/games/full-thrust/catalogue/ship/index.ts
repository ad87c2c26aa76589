import type { Registration } from '../rule.js';
import { firecon, ftl, mainDrive, screen } from './essentials.sheet.js';
import { maximalization, miniaturization } from './resizing.sheet.js';
import { boatBay, hold, ortillery, streamlining, unmodelled } from './spaces.sheet.js';
import { weakArcs } from './weak-arcs.sheet.js';

/** Refits apply in the catalogue's order. Weak arcs come first, so that the others scale them too. */
export const SHIP_RULES: Registration[] = [
  { id: 'main-drive', kind: 'basic', sheet: mainDrive },
  { id: 'ftl', kind: 'system', sheet: ftl },
  { id: 'screen', kind: 'system', sheet: screen },
  { id: 'firecon', kind: 'system', sheet: firecon },
  { id: 'hold', kind: 'system', sheet: hold },
  { id: 'boat-bay', kind: 'system', sheet: boatBay },
  { id: 'streamlining', kind: 'system', sheet: streamlining },
  { id: 'ortillery', kind: 'system', sheet: ortillery },
  { id: 'unmodelled', kind: 'system', sheet: unmodelled },
  { id: 'weak-arcs', kind: 'refit', sheet: weakArcs },
  { id: 'miniaturization', kind: 'refit', sheet: miniaturization },
  { id: 'maximalization', kind: 'refit', sheet: maximalization },
];
