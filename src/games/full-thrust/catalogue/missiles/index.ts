import type { Rule } from '../rule.js';
import { SALVO_RULES } from './salvos.js';

export const MISSILE_RULES: Rule[] = [...SALVO_RULES];
