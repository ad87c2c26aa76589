import type { Rule } from '../rule.js';
import { LARGE_MISSILE_RULES } from './missiles.js';
import { planet } from './planet.js';
import { SALVO_RULES } from './salvos.js';

export const MISSILE_RULES: Rule[] = [...SALVO_RULES, ...LARGE_MISSILE_RULES, planet];
