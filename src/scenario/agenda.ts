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

export const agenda = orEmpty(
  z.strictObject({
    prices: oneOrMore(name).optional(),
    sweeps: oneOrMore(sweep).optional(),
    matrix: z.preprocess((data) => (data === true ? {} : data === false ? undefined : data), matrix.optional()),
  }),
);

export type Agenda = z.output<typeof agenda>;
