import type { Registration } from '../rule.js';
import { absorbing } from './damage-shield.js';
import { damageShield } from './damage-shield.sheet.js';
import { deflecting } from './gravitic-shield.js';
import { graviticPolicy } from './gravitic-shield.policy.js';
import { graviticShield } from './gravitic-shield.sheet.js';
import { emitting } from './mass-energy-shield.js';
import { massEnergyShield } from './mass-energy-shield.sheet.js';
import { protecting } from './protection.js';
import { protectionPolicy } from './protection.policy.js';
import { protection } from './protection.sheet.js';

export const SHIELD_RULES: Registration[] = [
  { id: 'gravitic-shield', kind: 'system', sheet: graviticShield, mechanics: deflecting, policy: graviticPolicy },
  { id: 'mass-energy-shield', kind: 'system', sheet: massEnergyShield, mechanics: emitting },
  { id: 'damage-shield', kind: 'system', sheet: damageShield, mechanics: absorbing },
  { id: 'protection', kind: 'basic', sheet: protection, mechanics: protecting, policy: protectionPolicy },
];
