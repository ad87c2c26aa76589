import type { WholeRule } from '../rule.js';
import { dedicatedFirecon } from './dedicated-firecon.js';
import { gravCompensation } from './grav-compensation.js';
import { STEALTH_RULES } from './stealth.js';
import { sustainedFire } from './sustained-fire.js';
import { whole } from '../rule.js';

/** The aft penalty is added before stealth stretches the range, and sustained beams are aimed before spare firecons. */
const rules: WholeRule[] = [gravCompensation, ...STEALTH_RULES, sustainedFire, dedicatedFirecon];
export const FIRE_CONTROL_RULES = rules.map(whole);
