import type { Rule } from '../rule.js';
import { ESSENTIALS } from './essentials.js';
import { RESIZING_RULES } from './resizing.js';
import { SPACES } from './spaces.js';

export { screenMass } from './essentials.js';

export const SHIP_RULES: Rule[] = [...ESSENTIALS, ...SPACES, ...RESIZING_RULES];
