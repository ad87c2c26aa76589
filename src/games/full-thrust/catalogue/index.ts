/** Every built-in rule. Where two rules hook into the same moment, the one listed first acts first. */
import type { FullThrustPlan } from '../plan.js';
import { GUN_RULES } from './base/guns.js';
import { POINT_DEFENCE_RULES } from './base/point-defence.js';
import { SHIP_RULES } from './base/ship.js';
import { STUTTER_RULES } from './house/stutter-torpedoes.js';
import type { Rule } from './rule.js';

export const RULES: readonly Rule[] = [...SHIP_RULES, ...GUN_RULES, ...POINT_DEFENCE_RULES, ...STUTTER_RULES];

export function rulesInPlay(plan: FullThrustPlan): Rule[] {
  const named = new Set([
    ...plan.terrain.map(({ rule }) => rule),
    ...plan.sides.flatMap(({ policies }) => Object.keys(policies).filter((id) => policies[id] !== 'never')),
    ...plan.sides.flatMap(({ ships }) => ships.flatMap(({ design }) => design.systems.flatMap(({ rules }) => rules))),
  ]);
  return RULES.filter((rule) => rule.inPlay?.(plan) ?? named.has(rule.id));
}
