import type { Registration } from '../rule.js';
import { pulser } from './pulser.sheet.js';
import { layering } from './shell.js';
import { shell } from './shell.sheet.js';
import { shrouding } from './vapour-shroud.js';
import { shroudPolicy } from './vapour-shroud.policy.js';
import { vapourShroud } from './vapour-shroud.sheet.js';

/** A pulser's defensive fire is part of the point defence step. */
export const PHALON_RULES: Registration[] = [
  { id: 'pulser', kind: 'system', sheet: pulser },
  { id: 'vapour-shroud', kind: 'system', sheet: vapourShroud, mechanics: shrouding, policy: shroudPolicy },
  { id: 'shell', kind: 'system', sheet: shell, mechanics: layering },
];
