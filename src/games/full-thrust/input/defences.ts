/** The form of the user's own defences. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import { decimal, name, whole } from '../../../core/schema.js';
import { quote } from '../../../core/validate.js';
import { SOURCES } from '../catalogue/shields/protection.js';
import { effectsSchema } from './effects.js';

const NUMBER = String.raw`\d{1,3}(\.\d+)?`;

/** A number, or text of this pattern. */
function amount(most: number, pattern: string, error: string): z.ZodType<number | string> {
  return z.union([decimal(0, most), z.string().regex(new RegExp(`^${NUMBER} ?${pattern}$`), { error })]);
}

export const defenceSchema = z.strictObject({
  mass: amount(1000, '%', 'A defence\'s mass is a number, or a share of the ship\'s such as "5%".').describe(
    "A number, or a share of the ship's mass such as 5%",
  ),
  cost: amount(
    100_000,
    '(%|per mass)',
    'A defence\'s cost is a number, a rate such as "3 per mass", or a share of the ship\'s mass such as "15%".',
  ).describe('Points, a rate such as "3 per mass", or a share of the ship\'s mass such as 15%'),
  save: whole(2, 6).optional().describe('The roll that stops a hit, or a beam die that scores, such as 5+'),
  reduce: whole(1, 100).optional().describe('Taken off each hit, or each beam die that scores'),
  boxes: whole(1, 1000).optional().describe('Each absorbs one point of damage, before armour'),
  regrows: whole(1, 1000).optional().describe("Boxes regained each turn: its own, or if it has none the ship's armour"),
  against: z
    .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.enum(SOURCES)).min(1))
    .optional()
    .describe('What its save, reduction and boxes act on; everything by default'),
  effects: effectsSchema.optional(),
});

export type DefenceForm = z.infer<typeof defenceSchema>;

/** As it is written. What it leaves out may come from the defence that it extends. */
export const writtenDefence = defenceSchema.partial().extend({
  extends: name.optional().describe('One of your defences above this one'),
  about: z.string().optional(),
});

export type WrittenDefence = z.infer<typeof writtenDefence>;

/** The keys that only a defence has, by the names that people give them. */
const DEFENCE_KEYS = new Map([
  ...['save', 'saves', 'saving-throw'].map((word) => [word, 'save'] as const),
  ...['reduce', 'reduction', 'damage-reduction'].map((word) => [word, 'reduce'] as const),
  ...['regrows', 'regrow', 'regenerates', 'regenerate', 'regeneration', 'regen'].map(
    (word) => [word, 'regrows'] as const,
  ),
  ['ablative', 'boxes'],
]);

/** Throws a Mistake that shows the right form, if what is written under `weapons` is a defence. */
export function refuseDefence(id: string, written: Record<string, unknown>): void {
  const words = Object.keys(written).filter((key) => DEFENCE_KEYS.has(key));
  const isArmour = written.extends === 'armour' || written.extends === 'armor';
  if (words.length === 0 && !isArmour) return;
  const shown = (value: unknown, otherwise: number): string =>
    String(typeof value === 'number' || typeof value === 'string' ? value : otherwise);
  const keys = [
    `mass: ${shown(written.mass, 1)}`,
    `cost: ${shown(written.cost, 3)}`,
    ...words.map((word) => `${DEFENCE_KEYS.get(word)}: ${shown(written[word], 1)}`.replace(/^save: \d$/, '$&+')),
    ...(words.length === 0 ? ['boxes: 1'] : []),
  ];
  throw new Mistake(
    `${quote(id)} is a defence, not a weapon.`,
    `Move it under "defences", as "${id}: { ${keys.join(', ')} }".`,
    [words[0] ?? 'extends'],
  );
}
