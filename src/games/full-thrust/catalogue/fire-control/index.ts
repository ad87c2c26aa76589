import type { Rule } from '../rule.js';

export const FIRE_CONTROL_RULES: Rule[] = [];
