import { ruleNumber } from '../../resolver/uses.js';
import type { WholeRule } from '../rule.js';
import { BOOK_FIGHTERS } from './book.js';
import { feint } from './feint.js';
import { HOUSE_FIGHTERS } from './house.js';
import { starburstAttack } from './starburst.js';
import { TYPE_RULES } from './types.js';
import { whole } from '../rule.js';

// Each type's uses are counted under its own rule.
for (const id of TYPE_RULES) ruleNumber(id);

const rules: WholeRule[] = [...BOOK_FIGHTERS, ...HOUSE_FIGHTERS, feint, starburstAttack];
export const FIGHTER_RULES = rules.map(whole);
