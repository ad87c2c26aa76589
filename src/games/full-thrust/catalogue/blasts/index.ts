import type { Rule } from '../rule.js';
import { madGenerator } from './mad-generator.js';
import { PLACED_BLASTS } from './placed.js';
import { torpedoM } from './torpedo-m.js';
import { torpedoMFighter } from './torpedo-m-fighter.js';

export const BLAST_RULES: Rule[] = [...PLACED_BLASTS, madGenerator, torpedoM, torpedoMFighter];
