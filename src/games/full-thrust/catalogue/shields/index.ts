import type { Rule } from '../rule.js';

export const SHIELD_RULES: Rule[] = [];
