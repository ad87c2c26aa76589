import type { Rule } from '../rule.js';

export const BLAST_RULES: Rule[] = [];
