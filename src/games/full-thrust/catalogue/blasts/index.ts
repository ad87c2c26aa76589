import type { Registration } from '../rule.js';
import { madMechanics } from './mad-generator.js';
import { madPolicy } from './mad-generator.policy.js';
import { madGeneratorSheet } from './mad-generator.sheet.js';
import { markerMechanics } from './markers.js';
import { markerPolicy } from './markers.policy.js';
import { blastSheet, nukeTorpedoSheet, plasmaBoltSheet } from './markers.sheet.js';
import { torpedoFighterMechanics } from './torpedo-m-fighter.js';
import { torpedoFighterPolicy } from './torpedo-m-fighter.policy.js';
import { torpedoMMechanics } from './torpedo-m.js';
import { torpedoMPolicy } from './torpedo-m.policy.js';
import { torpedoMFighterSheet, torpedoMSheet } from './torpedo-m.sheet.js';

export const BLAST_RULES: Registration[] = [
  { id: 'blast', kind: 'system', sheet: blastSheet, mechanics: markerMechanics, policy: markerPolicy },
  { id: 'nuke-torpedo', kind: 'system', sheet: nukeTorpedoSheet, mechanics: markerMechanics, policy: markerPolicy },
  { id: 'plasma-bolt', kind: 'system', sheet: plasmaBoltSheet, mechanics: markerMechanics, policy: markerPolicy },
  { id: 'mad-generator', kind: 'system', sheet: madGeneratorSheet, mechanics: madMechanics, policy: madPolicy },
  { id: 'torpedo-m', kind: 'system', sheet: torpedoMSheet, mechanics: torpedoMMechanics, policy: torpedoMPolicy },
  {
    id: 'torpedo-m-fighter',
    kind: 'system',
    sheet: torpedoMFighterSheet,
    mechanics: torpedoFighterMechanics,
    policy: torpedoFighterPolicy,
  },
];
