import type { Rule } from '../rule.js';

export const MISSILE_RULES: Rule[] = [];
