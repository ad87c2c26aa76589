import type { Rule } from '../rule.js';
import { BOOK_GUNS } from './book.js';
import { STUTTER_RULES } from './stutter-torpedoes.js';

export const GUN_RULES: Rule[] = [...BOOK_GUNS, ...STUTTER_RULES];
