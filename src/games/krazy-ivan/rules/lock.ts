/** The chance to lock on. Fights and exact odds both use it. */

export const enum Modifier {
  ShortRange = 10,
  LongRange = -10,
  ActiveSonar = 20,
  TargetActive = 10,
  TurnInWater = -5,
}

/** A boundary belongs to the nearer band. */
export function bandModifier(range: number, short: number, medium: number): number {
  return range <= short ? Modifier.ShortRange : range <= medium ? 0 : Modifier.LongRange;
}

/** `aimed` is the base chance with the band's modifier. `active` and `targetActive` are 0 or 1. */
export function lockChance(
  aimed: number,
  active: number,
  targetActive: number,
  stealth: number,
  turns: number,
): number {
  const sonar = Math.imul(active, Modifier.ActiveSonar) + Math.imul(targetActive, Modifier.TargetActive);
  return Math.max(0, Math.min(aimed + sonar - stealth + Math.imul(turns, Modifier.TurnInWater), 100));
}
