import type { WholeRule } from '../rule.js';
import { BOOK_GUNS } from './book.js';
import { FIRE_MODE_RULES } from './fire-modes.js';
import { HOUSE_GUNS } from './house.js';
import { NANNITE_RULES } from './nannites.js';
import { NEEDLE_RULES } from './needles.js';
import { ONE_SHOT_RULES } from './one-shot.js';
import { STUTTER_RULES } from './stutter-torpedoes.js';
import { whole } from '../rule.js';

const rules: WholeRule[] = [
  ...BOOK_GUNS,
  ...ONE_SHOT_RULES,
  ...NEEDLE_RULES,
  ...STUTTER_RULES,
  ...HOUSE_GUNS,
  ...NANNITE_RULES,
  ...FIRE_MODE_RULES,
];
export const GUN_RULES = rules.map(whole);
