import type { Rule } from '../rule.js';

export const MANOEUVRE_RULES: Rule[] = [];
