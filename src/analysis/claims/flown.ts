import type { ClaimResult } from '../results.js';
import type { Flown } from '../skill.js';

/** The sides of every reading that took fights. */
export function flownIn(claims: ClaimResult[]): Flown[] {
  const fought = claims.flatMap(({ readings }) => readings).filter(({ fights }) => fights > 0);
  return fought.flatMap(({ skill }): Flown[] => (skill ? skill.map((one) => ({ skill: one })) : [{ skill }]));
}
