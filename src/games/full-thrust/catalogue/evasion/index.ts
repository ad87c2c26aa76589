import type { Rule } from '../rule.js';
import { jinking } from './jinking.js';

export const EVASION_RULES: Rule[] = [jinking];
