/** Building blocks for scenario schemas. Every game uses these, so that all read values alike. */
import { z } from 'zod';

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
    typeof data === 'object' && data !== null && !Array.isArray(data) && !(data instanceof Map)
      ? new Map(Object.entries(data))
      : data;
  return z.preprocess(toMap, z.map(z.string(), value));
}

/** A top-level section of named things, which may be left out or left empty. */
export function section<T>(value: z.ZodType<T>): z.ZodType<Map<string, T>> {
  return z.preprocess((data) => data ?? {}, named(value));
}
