/** Looks up what the scenario's JSON Schema allows at a path, for completion and for the forms' lists. */
import type { Path } from '../../../core/problems.js';
import { isEntries } from '../../../core/validate.js';

export interface Schema {
  $ref?: string;
  definitions?: Record<string, Schema>;
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema | Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
}

export interface Offer {
  word: string;
  about?: string;
}

/** As much of validation as the schema's conditions use. */
function meets({ required = [], properties = {} }: Schema, data: unknown): boolean {
  if (!isEntries(data) || required.some((key) => !Object.hasOwn(data, key))) return false;
  return Object.entries(properties).every(([key, { const: only, enum: words, pattern }]) => {
    if (!Object.hasOwn(data, key)) return true;
    const value = data[key];
    return pattern ? typeof value === 'string' && new RegExp(pattern).test(value) : (words ?? [only]).includes(value);
  });
}

function childrenOf(
  { items, properties = {}, patternProperties = {}, additionalProperties }: Schema,
  step: string | number,
): Schema[] {
  if (typeof step === 'number') return Array.isArray(items) ? items.slice(step, step + 1) : items ? [items] : [];
  const named = [
    ...(Object.hasOwn(properties, step) ? [properties[step]] : []),
    ...Object.entries(patternProperties).flatMap(([pattern, schema]) => (new RegExp(pattern).test(step) ? schema : [])),
  ];
  return named.length === 0 && typeof additionalProperties === 'object' ? [additionalProperties] : named;
}

/** Every part of the schema that has a say at `path`, given what `data` already says. */
export function schemasAt(root: Schema, data: unknown, path: Path): Schema[] {
  const branches = (schema: Schema, value: unknown): Schema[] => {
    const referred = schema.$ref && root.definitions![schema.$ref.split('/').at(-1)!];
    const chosen = schema.if && (meets(schema.if, value) ? schema.then : schema.else);
    const inner = [referred || [], chosen ?? [], schema.anyOf ?? [], schema.allOf ?? []].flat();
    return [schema, ...inner.flatMap((one) => branches(one, value))];
  };
  let [schemas, value] = [branches(root, data), data];
  for (const step of path) {
    value = value instanceof Object && Object.hasOwn(value, step) ? Reflect.get(value, step) : undefined;
    schemas = schemas.flatMap((schema) => childrenOf(schema, step)).flatMap((child) => branches(child, value));
  }
  return schemas;
}

function merged(offers: Offer[]): Offer[] {
  const abouts = new Map<string, string | undefined>();
  for (const { word, about } of offers) abouts.set(word, abouts.get(word) ?? about);
  return [...abouts].map(([word, about]) => ({ word, about }));
}

export function keysOf(schemas: Schema[]): Offer[] {
  const all = schemas.flatMap(({ properties = {} }) =>
    Object.entries(properties).map(([word, { description }]) => ({ word, about: description })),
  );
  const closed = schemas.filter(({ additionalProperties }) => additionalProperties === false);
  const isAllowed = ({ word }: Offer): boolean => closed.some(({ properties = {} }) => Object.hasOwn(properties, word));
  return merged(closed.length > 0 ? all.filter(isAllowed) : all);
}

export function valuesOf(schemas: Schema[]): Offer[] {
  return merged(
    schemas.flatMap((schema): Offer[] => {
      if (schema.const !== undefined) return [{ word: String(schema.const), about: schema.description }];
      const words = schema.enum ?? ([schema.type].flat().includes('boolean') ? [true, false] : []);
      return words.map((word) => ({ word: String(word) }));
    }),
  );
}
