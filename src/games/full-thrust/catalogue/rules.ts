/** The built-in rules' sheets. The engine has none, so it must not import this. */
import { CATALOGUE } from './index.js';
import type { Rule } from './rule.js';

export const RULES: readonly Rule[] = CATALOGUE.map(({ id, kind, sheet }) => ({ id, kind, ...sheet }));
