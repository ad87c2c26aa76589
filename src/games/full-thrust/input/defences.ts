/** The form of the user's own defences. */
import { z } from 'zod';
import { decimal, name } from '../../../core/schema.js';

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
});

export type DefenceForm = z.infer<typeof defenceSchema>;

/** As it is written. What it leaves out may come from the defence that it extends. */
export const writtenDefence = defenceSchema.partial().extend({
  extends: name.optional().describe('One of your defences above this one'),
  about: z.string().optional(),
});

export type WrittenDefence = z.infer<typeof writtenDefence>;
