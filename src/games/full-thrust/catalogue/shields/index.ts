import type { Rule } from '../rule.js';
import { damageShield } from './damage-shield.js';
import { graviticShield } from './gravitic-shield.js';
import { massEnergyShield } from './mass-energy-shield.js';

export const SHIELD_RULES: Rule[] = [graviticShield, massEnergyShield, damageShield];
