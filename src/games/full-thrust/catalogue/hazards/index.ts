import type { Rule } from '../rule.js';

export const HAZARD_RULES: Rule[] = [];
