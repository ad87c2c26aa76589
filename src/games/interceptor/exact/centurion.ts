/** The errata's two corrections to Centurion. Its other figures are from the Centurion rulebook. */

export const HELL_FACES = ['turret', 'front', 'side', 'stern', 'bottom'] as const;
export const ENGINEER_ATTACHMENT = { power: 30, mass: 30, cost: 150_000 };

/** Flicker rates, and the velocity at which the blast grounds the tank. */
export interface Tank {
  front: number;
  side: number;
  stern: number;
  velocity: number;
}

/** The turret shelters behind the front shield. */
export function hellDamage({ front, side, stern, velocity }: Tank): Record<(typeof HELL_FACES)[number], number> {
  const through = (flicker: number): number => Math.max(0, 100 - flicker);
  return {
    turret: through(front),
    front: through(front),
    side: through(side),
    stern: through(stern),
    bottom: 10 * velocity,
  };
}

/** Spare power and mass are the tank's without the attachment. */
export function tankThrust(sparePower: number, mass: number, attached: boolean): number {
  const added = attached ? ENGINEER_ATTACHMENT : { power: 0, mass: 0 };
  return Math.max(0, Math.round((sparePower - added.power) / (mass + added.mass)));
}
