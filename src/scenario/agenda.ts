/** The `report` key: what a report measures beside a scenario's engagements and claims. */
import { z } from 'zod';
import { decimal, name, orEmpty } from '../core/schema.js';

/** One item may stand without brackets. */
function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((data) => (Array.isArray(data) ? data : data === null ? [] : [data]), z.array(item));
}

const sweep = z.strictObject({
  vary: oneOrMore(z.string()),
  engagement: name.optional(),
  'equal-points': z.boolean().optional(),
});

const matrix = z.strictObject({ points: decimal(1, 1e9).optional(), engagement: name.optional() });

const pricelist = z.strictObject({
  points: decimal(100, 10_000).optional(),
  effort: decimal(0.01, 20).optional(),
  'house-rules': z.boolean().optional(),
});

/** `true` asks for it with every default. */
function switched<T>(settings: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.preprocess((data) => (data === true ? {} : data === false ? undefined : data), settings.optional());
}

export const agenda = orEmpty(
  z.strictObject({
    prices: oneOrMore(name).optional(),
    sweeps: oneOrMore(sweep).optional(),
    matrix: switched(matrix),
    pricelist: switched(pricelist),
  }),
);

export type Agenda = z.output<typeof agenda>;
