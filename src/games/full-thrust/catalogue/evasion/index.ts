import type { WholeRule } from '../rule.js';
import { jinking } from './jinking.js';
import { whole } from '../rule.js';

const rules: WholeRule[] = [jinking];
export const EVASION_RULES = rules.map(whole);
