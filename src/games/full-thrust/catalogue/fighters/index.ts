import { ruleNumber } from '../../resolver/uses.js';
import type { Rule } from '../rule.js';
import { BOOK_FIGHTERS } from './book.js';
import { feint } from './feint.js';
import { HOUSE_FIGHTERS } from './house.js';
import { starburstAttack } from './starburst.js';
import { TYPE_RULES } from './types.js';

// Each type's uses are counted under its own rule.
for (const id of TYPE_RULES) ruleNumber(id);

export const FIGHTER_RULES: Rule[] = [...BOOK_FIGHTERS, ...HOUSE_FIGHTERS, feint, starburstAttack];
