import type { Registration } from '../rule.js';
import { markerWeapons } from './jinking.js';
import { jinkingPolicy } from './jinking.policy.js';
import { jinking } from './jinking.sheet.js';

export const EVASION_RULES: Registration[] = [
  { id: 'jinking', kind: 'basic', sheet: jinking, mechanics: markerWeapons, policy: jinkingPolicy },
];
