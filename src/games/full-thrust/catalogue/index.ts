/** Every built-in rule, in the order in which they are installed. */
import type { FullThrustPlan } from '../plan.js';
import { BLAST_RULES } from './blasts/index.js';
import { EFFECT_RULES } from './effects/index.js';
import { EVASION_RULES } from './evasion/index.js';
import { FIGHTER_RULES } from './fighters/index.js';
import { FIRE_CONTROL_RULES } from './fire-control/index.js';
import { GUN_RULES } from './guns/index.js';
import { HAZARD_RULES } from './hazards/index.js';
import { MANOEUVRE_RULES } from './manoeuvres/index.js';
import { MISSILE_RULES } from './missiles/index.js';
import { PHALON_RULES } from './phalons/index.js';
import { POINT_DEFENCE_RULES } from './point-defence/index.js';
import type { Registration } from './rule.js';
import { SHIELD_RULES } from './shields/index.js';
import { SHIP_RULES } from './ship/index.js';

export const CATALOGUE: readonly Registration[] = [
  ...SHIP_RULES,
  ...HAZARD_RULES,
  ...SHIELD_RULES,
  ...MANOEUVRE_RULES,
  ...FIRE_CONTROL_RULES,
  ...GUN_RULES,
  ...MISSILE_RULES,
  ...BLAST_RULES,
  ...EVASION_RULES,
  ...FIGHTER_RULES,
  ...POINT_DEFENCE_RULES,
  ...PHALON_RULES,
  ...EFFECT_RULES,
];

export function rulesInPlay(plan: FullThrustPlan): Registration[] {
  const named = new Set([
    ...plan.terrain.map(({ rule }) => rule),
    ...plan.sides.flatMap(({ policies }) => Object.keys(policies).filter((id) => policies[id] !== 'never')),
    ...plan.sides.flatMap(({ ships }) => ships.flatMap(({ design }) => design.systems.flatMap(({ rules }) => rules))),
  ]);
  return CATALOGUE.filter((rule) => rule.mechanics?.inPlay?.(plan) ?? named.has(rule.id));
}
