/** The catalogue's key declarations as schemas. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import { decimal, whole } from '../../../core/schema.js';
import { validate } from '../../../core/validate.js';
import type { Key, Keys, Options } from '../catalogue/rule.js';

function schemaOf(key: Key): z.ZodType {
  if ('whole' in key) return whole(...key.whole);
  if ('decimal' in key) return decimal(...key.decimal);
  if ('oneOf' in key) return z.literal(key.oneOf);
  if ('faces' in key) return z.array(whole(0, 100)).length(6);
  return 'flag' in key ? z.boolean() : z.unknown();
}

/** A key with no default must be given, unless it is a flag or faces, is free, or it or the call says `optional`. */
export function shapeOf(keys: Keys, optional = false): Record<string, z.ZodType> {
  const entries = Object.entries(keys).map(([name, key]): [string, z.ZodType] => {
    const schema = schemaOf(key).describe(key.about);
    if (optional || key.optional) return [name, schema.optional()];
    if (key.default !== undefined) return [name, schema.default(key.default)];
    return [name, 'flag' in key || 'faces' in key || 'free' in key ? schema.optional() : schema];
  });
  return Object.fromEntries(entries);
}

/** Throws a Mistake for the first thing that is wrong. */
export function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  return validate(schema, value, [], ({ cause, suggestion, path }) => {
    throw new Mistake(cause, suggestion, path);
  })!;
}

export function readOptions(keys: Keys, value: unknown): Options {
  return parse(z.strictObject(shapeOf(keys)), value) as Options;
}
