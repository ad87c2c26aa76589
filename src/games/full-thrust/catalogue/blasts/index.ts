import type { WholeRule } from '../rule.js';
import { madGenerator } from './mad-generator.js';
import { PLACED_BLASTS } from './placed.js';
import { torpedoM } from './torpedo-m.js';
import { torpedoMFighter } from './torpedo-m-fighter.js';
import { whole } from '../rule.js';

const rules: WholeRule[] = [...PLACED_BLASTS, madGenerator, torpedoM, torpedoMFighter];
export const BLAST_RULES = rules.map(whole);
