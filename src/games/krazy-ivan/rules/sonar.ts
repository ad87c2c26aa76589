/** The stand-in chance to acquire a target. Fights and exact odds both use it. */
import type { SonarTable } from '../plan.js';

/** `active` and `targetActive` are 0 or 1. */
export function acquireChance(
  table: SonarTable,
  range: number,
  active: number,
  targetActive: number,
  stealth: number,
): number {
  const steps = ((range - (range % table.step)) / table.step) | 0;
  const bonus = Math.imul(active, table.active) + Math.imul(targetActive, table['target-active']);
  const chance = table.base + bonus - stealth - Math.imul(steps, table['per-step']);
  return Math.max(table.least, Math.min(chance, table.most));
}
