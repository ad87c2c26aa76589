import type { Registration } from '../rule.js';
import { defending } from './defence.js';
import { defencePolicy } from './defence.policy.js';
import { adfc, pds, pointDefence } from './defence.sheet.js';
import { longRangeFire } from './long-range-firecon.js';
import { longRangePolicy } from './long-range-firecon.policy.js';
import { longRangeFirecon } from './long-range-firecon.sheet.js';
import { fixedModes } from './programmable-pds.js';
import { programmingPolicy } from './programmable-pds.policy.js';
import { programmablePds } from './programmable-pds.sheet.js';

export const POINT_DEFENCE_RULES: Registration[] = [
  { id: 'point-defence', kind: 'basic', sheet: pointDefence, mechanics: defending, policy: defencePolicy },
  { id: 'pds', kind: 'system', sheet: pds },
  { id: 'adfc', kind: 'system', sheet: adfc },
  { id: 'programmable-pds', kind: 'system', sheet: programmablePds, mechanics: fixedModes, policy: programmingPolicy },
  {
    id: 'long-range-defence-firecon',
    kind: 'system',
    sheet: longRangeFirecon,
    mechanics: longRangeFire,
    policy: longRangePolicy,
  },
];
