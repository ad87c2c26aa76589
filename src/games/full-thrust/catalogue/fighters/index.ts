import type { Rule } from '../rule.js';
import { BOOK_FIGHTERS } from './book.js';

export const FIGHTER_RULES: Rule[] = [...BOOK_FIGHTERS];
