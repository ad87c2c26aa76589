import type { Rule } from '../rule.js';
import { dedicatedFirecon } from './dedicated-firecon.js';
import { gravCompensation } from './grav-compensation.js';
import { STEALTH_RULES } from './stealth.js';
import { sustainedFire } from './sustained-fire.js';

/** The aft penalty is added before stealth stretches the range, and sustained beams are aimed before spare firecons. */
export const FIRE_CONTROL_RULES: Rule[] = [gravCompensation, ...STEALTH_RULES, sustainedFire, dedicatedFirecon];
