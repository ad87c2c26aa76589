import type { WholeRule } from '../rule.js';
import { LARGE_MISSILE_RULES } from './missiles.js';
import { planet } from './planet.js';
import { SALVO_RULES } from './salvos.js';
import { whole } from '../rule.js';

const rules: WholeRule[] = [...SALVO_RULES, ...LARGE_MISSILE_RULES, planet];
export const MISSILE_RULES = rules.map(whole);
