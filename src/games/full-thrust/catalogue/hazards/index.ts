import type { WholeRule } from '../rule.js';
import { blackHole } from './black-hole.js';
import { coreEjection } from './core-ejection.js';
import { coreSystems } from './core-systems.js';
import { energyField } from './energy-field.js';
import { marineLandingCraft } from './marine-landing-craft.js';
import { shipMorale, withdrawal } from './morale.js';
import { whole } from '../rule.js';

/** A black hole cuts a move short before an energy field looks at it, and a fleet counts its losses last. */
const rules: WholeRule[] = [
  coreSystems,
  coreEjection,
  blackHole,
  energyField,
  marineLandingCraft,
  shipMorale,
  withdrawal,
];
export const HAZARD_RULES = rules.map(whole);
