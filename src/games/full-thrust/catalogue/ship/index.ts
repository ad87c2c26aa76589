import type { WholeRule } from '../rule.js';
import { ESSENTIALS } from './essentials.js';
import { RESIZING_RULES } from './resizing.js';
import { SPACES } from './spaces.js';
import { weakArcs } from './weak-arcs.js';
import { whole } from '../rule.js';

export { screenMass } from './essentials.js';

/** Refits apply in the catalogue's order. Weak arcs come first, so that the others scale them too. */
const rules: WholeRule[] = [...ESSENTIALS, ...SPACES, weakArcs, ...RESIZING_RULES];
export const SHIP_RULES = rules.map(whole);
