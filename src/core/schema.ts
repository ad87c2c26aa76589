/** Building blocks for scenario schemas. Every game uses these, so that all read values alike. */
import { z } from 'zod';
import type { Notation } from './game.js';
import { didYouMean } from './problems.js';
import { isEntries } from './validate.js';

export function whole(least: number, most: number): z.ZodType<number> {
  return z.number().int().min(least).max(most);
}

export function decimal(least: number, most: number): z.ZodType<number> {
  return z.number().min(least).max(most);
}

/** A name that the user chose. YAML reads a bare `47` as a number, but as a key it is text. */
export const name: z.ZodType<string> = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().min(1),
);

/** Things by user-chosen name. It is a Map, because a name such as `constructor` must be only a name. */
export function named<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  const toMap = (data: unknown): unknown =>
    isEntries(data) && !(data instanceof Map) ? new Map(Object.entries(data)) : data;
  return z.preprocess(toMap, z.map(z.string(), value));
}

/** A key with nothing after it, or none at all, is read as `empty`. */
export function orEmpty<T>(schema: z.ZodType<T>, empty: object = {}): z.ZodType<T> {
  return z.preprocess((data) => data ?? empty, schema);
}

export function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return orEmpty(z.array(item), []);
}

/** A top-level section of named things, which may be left out or left empty. */
export function section<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return orEmpty(named(value));
}

/** Entries whose other keys are checked later. One that only respells a key of `shape` must not be left until then. */
export function openEnded<S extends z.ZodRawShape>(shape: S): z.ZodType<z.infer<z.ZodObject<S, z.core.$loose>>> {
  const known = Object.keys(shape);
  return z.preprocess((data, context) => {
    for (const key of typeof data === 'object' ? Object.keys(data ?? {}) : []) {
      const suggestion = didYouMean(key, known);
      if (suggestion.meant !== undefined)
        context.addIssue({ code: 'custom', path: [key], message: `Unknown key "${key}".`, params: { suggestion } });
    }
    return data;
  }, z.looseObject(shape));
}

export function writtenAs(notation: Notation, keys: string[]): Record<string, Notation> {
  return Object.fromEntries(keys.map((key) => [key, notation]));
}

export type JsonSchema = Record<string, unknown>;
/** Makes a JSON Schema, given the means to make one of any other schema. */
export type Portrait = (draw: (schema: z.ZodType) => JsonSchema) => JsonSchema;
export const PORTRAITS = new WeakMap<object, Portrait>();

/** For a schema that leaves checks until later: what an editor is told in its place. */
export function portrayed<S extends z.ZodType>(schema: S, portrait: Portrait): S {
  PORTRAITS.set(schema, portrait);
  return schema;
}
