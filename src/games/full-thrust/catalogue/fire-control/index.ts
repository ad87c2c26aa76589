import type { Registration } from '../rule.js';
import { dedicating } from './dedicated-firecon.js';
import { dedicatingPolicy } from './dedicated-firecon.policy.js';
import { dedicatedFirecon } from './dedicated-firecon.sheet.js';
import { firingAstern } from './grav-compensation.js';
import { gravCompensation } from './grav-compensation.sheet.js';
import { generatedStealth, hullStealth } from './stealth.js';
import { sensors, stealthHull, stealthSystem } from './stealth.sheet.js';
import { sustainedBeams } from './sustained-fire.js';
import { sustainingPolicy } from './sustained-fire.policy.js';
import { sustainedFire } from './sustained-fire.sheet.js';

export const FIRE_CONTROL_RULES: Registration[] = [
  { id: 'grav-compensation-firecon', kind: 'system', sheet: gravCompensation, mechanics: firingAstern },
  { id: 'stealth-hull', kind: 'system', sheet: stealthHull, mechanics: hullStealth },
  { id: 'stealth-system', kind: 'system', sheet: stealthSystem, mechanics: generatedStealth },
  { id: 'sensors', kind: 'system', sheet: sensors },
  { id: 'sustained-fire', kind: 'option', sheet: sustainedFire, mechanics: sustainedBeams, policy: sustainingPolicy },
  { id: 'dedicated-firecon', kind: 'option', sheet: dedicatedFirecon, mechanics: dedicating, policy: dedicatingPolicy },
];
