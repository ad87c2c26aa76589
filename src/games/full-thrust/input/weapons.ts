/** The form of the user's own weapons and fire modes. */
import { z } from 'zod';
import { attempt, Mistake, type Problem } from '../../../core/problems.js';
import { decimal, name, openEnded, whole } from '../../../core/schema.js';
import { readDamage } from '../weapons/volley.js';
import { screenRule, type Damage, type WeaponForm } from '../weapons/weapon.js';

/** Pilots' charts and the tables of firepower end here. */
const LONGEST_REACH = 90;
/** Keeps one weapon's damage within its packed form, with room for rerolls. */
const MOST_DAMAGE = 5000;

const faces = z.array(whole(0, 100)).length(6);
export const damageSchema = z.union([whole(0, 1000), z.string(), faces]);
const screens = z.preprocess(
  (value) => (value === true ? 'beam' : value === false ? 'ignore' : value),
  z.union([z.enum(['ignore', 'beam', 'roll', 'damage']), z.array(faces).length(2)]),
);
export const armourSchema = z.enum(['first', 'half', 'one', 'ignore']);

const band = z.strictObject({
  to: decimal(0.25, LONGEST_REACH),
  dice: whole(0, 100).optional(),
  hit: whole(1, 6).optional(),
  modifier: whole(-6, 6).optional(),
  damage: damageSchema.optional(),
});

export const mountingKeys = {
  mass: decimal(0, 1000),
  cost: decimal(0, 100_000),
  arcs: whole(1, 6).optional(),
  'extra-arc': z
    .strictObject({ mass: decimal(0, 1000), cost: decimal(0, 100_000), arcs: whole(1, 5).optional() })
    .optional(),
  'max-arcs': whole(1, 6).optional(),
};

export const weaponSchema = z.strictObject({
  ...mountingKeys,
  bands: z.array(band).min(1).max(20),
  die: z.union([z.literal('beam'), faces]).optional(),
  shots: whole(1, 100).optional(),
  damage: damageSchema.optional(),
  rerolls: z.boolean().optional(),
  screens: screens.optional(),
  armour: armourSchema.optional(),
  ammo: whole(1, 1000).optional(),
  firecon: z.enum(['shared', 'torpedo']).optional(),
  nature: z.enum(['energy', 'particle']).optional(),
});

/** Which keys are allowed depends on what it extends, so they are checked when it is opened. */
export const inventionSchema = openEnded({ extends: name.optional(), about: z.string().optional() });

export const fireModeSchema = z.strictObject({
  about: z.string().optional(),
  'applies-to': z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(name).min(1)),
  modifier: whole(-5, 5).optional(),
  'max-damage': whole(1, 1000).optional(),
  'damage-times': decimal(0, 3).optional(),
  round: z.enum(['down', 'up']).optional(),
  rerolls: z.boolean().optional(),
  screens: screens.optional(),
  armour: armourSchema.optional(),
});

function mostOf(damage: Damage | undefined, path: (string | number)[]): number {
  const fail = (problem: Problem): never => {
    throw new Mistake(problem.cause, problem.suggestion, path);
  };
  return damage === undefined ? 1 : attempt([], fail, () => Math.max(...readDamage(damage).values))!;
}

/** What the schema cannot see: how the keys go together. */
export function checkWeapon(form: WeaponForm): void {
  const toHit = form.bands[0].hit !== undefined;
  form.bands.forEach(({ to, dice, hit, damage }, index) => {
    const refuse = (cause: string, suggestion: string): never => {
      throw new Mistake(cause, suggestion, ['bands', index]);
    };
    if (index > 0 && to <= form.bands[index - 1].to)
      refuse('This band does not reach beyond the one before.', 'List the bands from the nearest to the furthest.');
    if (!Number.isInteger(to * 4)) refuse(`A band cannot end at ${to} inches.`, 'Use whole, half or quarter inches.');
    if (dice === undefined && hit === undefined)
      refuse('This band has neither "dice" nor "hit".', 'Give the number of dice, or the roll that hits.');
    if ((hit !== undefined) !== toHit)
      refuse('Some bands roll to hit and others do not.', 'Give "hit" in every band or in none.');
    if (toHit && (damage ?? form.damage) === undefined)
      refuse('A weapon that rolls to hit needs its damage.', 'Add a line such as "damage: 1d6".');
    const perHit = damage === undefined ? mostOf(form.damage, ['damage']) : mostOf(damage, ['bands', index, 'damage']);
    const perDie = toHit ? 1 : typeof form.die === 'object' ? Math.max(...form.die) : 2;
    if ((dice ?? 1) * (form.shots ?? 1) * perDie * perHit > MOST_DAMAGE)
      refuse(`One volley could do over ${MOST_DAMAGE} damage.`, 'Use fewer dice or shots.');
  });
  if (toHit && form.die !== undefined)
    throw new Mistake(
      'A weapon that rolls to hit has no use for "die".',
      'Remove "die", or give the bands "dice" in place of "hit".',
      ['die'],
    );
  if (toHit && screenRule(form) === 'beam') {
    throw new Mistake(
      'The beam table for screens does not fit a weapon that rolls to hit.',
      'Use "roll" or "damage": each level takes 1 off that.',
      ['screens'],
    );
  }
  if ((form['max-arcs'] ?? 6) < (form.arcs ?? 1))
    throw new Mistake('"max-arcs" is less than "arcs".', 'Raise it, or leave it out.', ['max-arcs']);
}
