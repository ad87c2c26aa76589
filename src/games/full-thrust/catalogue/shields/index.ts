import type { WholeRule } from '../rule.js';
import { damageShield } from './damage-shield.js';
import { graviticShield } from './gravitic-shield.js';
import { massEnergyShield } from './mass-energy-shield.js';
import { whole } from '../rule.js';

const rules: WholeRule[] = [graviticShield, massEnergyShield, damageShield];
export const SHIELD_RULES = rules.map(whole);
