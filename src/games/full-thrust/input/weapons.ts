/** The form of the user's own weapons and fire modes. */
import { z } from 'zod';
import { boundsOf, type Expression, type Quantities } from '../../../core/dice-expression/expression.js';
import { parseRoll } from '../../../core/dice-expression/parse.js';
import { reading } from '../../../core/dice-expression/schema.js';
import { Mistake } from '../../../core/problems.js';
import { decimal, name, openEnded, whole } from '../../../core/schema.js';
import { LONGEST_REACH, OF_SHIPS, OF_SHOT } from '../weapons/quantities.js';
import { readRoll } from '../weapons/reading.js';
import { readDamage } from '../weapons/volley.js';
import { isExpression, screenRule, type Damage, type WeaponForm } from '../weapons/weapon.js';
import { effectsSchema } from './effects.js';

/** Keeps one weapon's damage within its packed form, with room for rerolls. */
const MOST_DAMAGE = 5000;
const MOST_ROLLED_DICE = 200;

const faces = z.array(whole(0, 100)).length(6);
const damageSchema = z
  .union([whole(0, 1000), z.string(), faces])
  .transform((given, context) =>
    typeof given === 'string' ? reading(context, () => readRoll(given, MOST_DAMAGE, OF_SHOT)) : given,
  );

function countSchema(least: number, quantities: Quantities): z.ZodType<number | Expression> {
  return z
    .union([whole(least, 100), z.string()])
    .transform((given, context) =>
      typeof given === 'string' ? reading(context, () => parseRoll(given, MOST_ROLLED_DICE, quantities)) : given,
    );
}

const screens = z.preprocess(
  (value) => (value === true ? 'beam' : value === false ? 'ignore' : value),
  z.union([z.enum(['ignore', 'beam', 'roll', 'damage']), z.array(faces).length(2)]),
);
const armourSchema = z.enum(['first', 'half', 'one', 'ignore']);

const band = z.strictObject({
  to: decimal(0.25, LONGEST_REACH),
  dice: countSchema(0, OF_SHOT).optional(),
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
  shots: countSchema(1, OF_SHIPS).optional(),
  damage: damageSchema.optional(),
  rerolls: z.boolean().optional(),
  screens: screens.optional(),
  armour: armourSchema.optional(),
  ammo: whole(1, 1000).optional(),
  reload: whole(0, 100).optional().describe('Turns that it waits after each shot'),
  charge: whole(0, 100).optional().describe('Turns that it charges before each shot, the first included'),
  'point-defence': z
    .union([z.boolean(), faces])
    .optional()
    .describe('It may defend its ship in place of firing: as a class-1 beam, or with these kills by face'),
  firecon: z.enum(['shared', 'torpedo']).optional(),
  nature: z.enum(['energy', 'particle']).optional(),
  effects: effectsSchema.optional(),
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

function mostOf(amount: Damage = 1): number {
  return isExpression(amount) ? Math.max(0, boundsOf(amount.term, OF_SHOT)[1]) : Math.max(...readDamage(amount).values);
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
    const perHit = mostOf(damage ?? form.damage);
    const mostDice = mostOf(dice) * mostOf(form.shots);
    if ((isExpression(dice) || isExpression(form.shots)) && mostDice > MOST_ROLLED_DICE)
      refuse(`One volley could roll over ${MOST_ROLLED_DICE} dice.`, 'Use fewer dice or shots.');
    const perDie = toHit ? 1 : typeof form.die === 'object' ? Math.max(...form.die) : 2;
    if (mostDice * perDie * perHit > MOST_DAMAGE)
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
  if (form.reload && form.charge)
    throw new Mistake('A gun either reloads or charges.', 'Keep "reload" if it starts ready, and "charge" if not.', [
      'charge',
    ]);
  if (form['point-defence'] && form.ammo !== undefined)
    throw new Mistake('A gun that runs dry cannot be point defence.', 'Remove "ammo", or extend "scattergun".', [
      'point-defence',
    ]);
  if ((form['max-arcs'] ?? 6) < (form.arcs ?? 1))
    throw new Mistake('"max-arcs" is less than "arcs".', 'Raise it, or leave it out.', ['max-arcs']);
}
