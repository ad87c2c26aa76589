/** The invented procedures. No key changes them, so a result that rests on one always says so. */
import type { StandIn } from '../../../core/game.js';
import type { WeaponPlan } from '../plan.js';

const invented = (rule: string, text: string): StandIn => ({ rule, text: `Invented or unconfirmed: ${text}` });

export const PROCEDURES = {
  combat: invented(
    'combat',
    'sides start nose to nose in ranks of 11, 60-degree wedges pick the face struck, each internal point is one roll on the table, and a ship with no structure, crew or weapons is out.',
  ),
  movement: invented(
    'movement',
    'sides move a ship in turn, which changes velocity, changes heading and nose together, flies its whole velocity straight, then turns its nose.',
  ),
  patrolCraft: invented(
    'patrol-craft',
    'a two-hex ship pivots on its front hex and launches from it, and range is between the nearest hexes.',
  ),
  flight: invented(
    'missile-flight',
    'a missile adds its Thrust to the speed of its launcher, steers freely, rolls Intelligence from its second turn, and outlives its launcher.',
  ),
  attack: invented('missile-attack', 'a guided missile hits on its base less shield, angle and ECM.'),
  deadFire: invented(
    'dead-fire',
    'a dead-fire missile hits at once on its lock-on number less shield and angle, and a failure spends it.',
  ),
  ecm: invented('ecm', 'ECM does nothing against guns or dead-fire missiles.'),
};

/** What the roll to hit rests on, for a weapon of this role. */
export function shotProcedures(role: WeaponPlan['role'], againstEcm: boolean): StandIn[] {
  if (role === 'guided') return [PROCEDURES.attack];
  return [...(role === 'dead-fire' ? [PROCEDURES.deadFire] : []), ...(againstEcm ? [PROCEDURES.ecm] : [])];
}

/** What a fight with these weapons rests on. It may repeat itself. */
export function weaponProcedures(roles: WeaponPlan['role'][]): StandIn[] {
  const ecm = roles.some((role) => role === 'ecm-pod' || role === 'ecm-missile');
  return [
    ...(roles.includes('guided') ? [PROCEDURES.flight] : []),
    ...roles.flatMap((role) => shotProcedures(role, ecm)),
  ];
}
