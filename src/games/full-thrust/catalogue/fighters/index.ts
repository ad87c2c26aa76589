import type { Rule } from '../rule.js';

export const FIGHTER_RULES: Rule[] = [];
