import type { Rule } from '../rule.js';
import { currentLevelRule } from './current-level.js';

export const MANOEUVRE_RULES: Rule[] = [currentLevelRule];
