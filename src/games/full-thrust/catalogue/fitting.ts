/** Arithmetic of construction that sheets share. */
import { Mistake } from '../../../core/problems.js';
import { adjacent, countArcs, forwardArcs } from '../weapons/arcs.js';
import { dependsOn, mountedOn, OWN_MASS } from '../weapons/quantities.js';
import type { Mounting, WeaponForm } from '../weapons/weapon.js';
import type { Entry, Fitting, Keys, Options, SystemType, FitContext } from './rule.js';

/** A percentage of the ship's mass: to the nearest whole number, halves up, and never below 1. */
export function percentOf(mass: number, percent: number): number {
  return Math.max(1, Math.floor((mass * percent + 50) / 100));
}

/** The mass of this many screen generators. */
export function screenMass(total: number, generators: number): number {
  const level = Math.min(2, generators);
  return Math.max(3 * level, percentOf(total, 5 * level)) + (generators - level) * percentOf(total, 5);
}

export function mostArcs(mounting: Mounting): number {
  return mounting['max-arcs'] ?? (mounting['extra-arc'] ? 6 : (mounting.arcs ?? 1));
}

/** The fitting, with a warning about this key of its line. */
export function warned(fitting: Fitting, key: string, cause: string, suggestion: string): Fitting {
  return { ...fitting, warnings: [...(fitting.warnings ?? []), { path: [key], cause, suggestion, warning: true }] };
}

/** The arcs, mass and points of a mount. With no arcs given, it has those in its price, centred on the bow. */
export function mount(
  name: string,
  mounting: Mounting,
  given: number | undefined,
): { arcs: number; mass: number; points: number } {
  const { arcs: included = 1, 'extra-arc': extra } = mounting;
  const most = mostArcs(mounting);
  const arcs = given ?? forwardArcs(included);
  const count = countArcs(arcs);
  if (count > most) {
    throw new Mistake(
      `A ${name} has at most ${most} ${most === 1 ? 'arc' : 'arcs'}, and this has ${count}.`,
      'Take some arcs away.',
      ['arcs'],
    );
  }
  if (!adjacent(arcs))
    throw new Mistake(`A ${name}'s arcs must be next to each other.`, 'Clockwise they run F, FS, AS, A, AP, FP.', [
      'arcs',
    ]);
  const steps = extra?.upTo
    ? [included, ...extra.upTo].findIndex((enough) => enough >= count)
    : Math.max(0, Math.ceil((count - included) / (extra?.arcs ?? 1)));
  return { arcs, mass: mounting.mass + steps * (extra?.mass ?? 0), points: mounting.cost + steps * (extra?.cost ?? 0) };
}

const MOUNTING_KEYS = ['mass', 'cost', 'arcs', 'extra-arc', 'max-arcs'];

export function fitWeapon(name: string, form: WeaponForm, entry: Entry, { mass }: FitContext): Fitting {
  const weapon = Object.fromEntries(Object.entries(form).filter(([key]) => !MOUNTING_KEYS.includes(key))) as WeaponForm;
  const mounted = mount(name, form, entry.arcs);
  // Mass stands in for worth, so that a listed cost cannot change a fight.
  const fitting = { name, ...mounted, worth: Math.ceil(3 * mounted.mass), weapon: mountedOn(weapon, mass) };
  return dependsOn(weapon, OWN_MASS) ? { ...fitting, oddsNote: `on a ship of mass ${mass}` } : fitting;
}

/** A direct-fire weapon, from data in the form that users write. */
export function weaponType(
  name: string | ((options: Options) => string),
  form: WeaponForm | ((options: Options, context: FitContext) => WeaponForm),
  keys?: Keys,
): SystemType {
  const formOf = typeof form === 'function' ? form : (): WeaponForm => form;
  return {
    keys,
    hasArcs: true,
    form: formOf,
    fit: (entry, context) =>
      fitWeapon(typeof name === 'string' ? name : name(entry.options), formOf(entry.options, context), entry, context),
  };
}

/** A system with one size and price. */
export function plainType(fitting: Fitting): SystemType {
  return { fit: () => fitting };
}
