/** The JSON Schema with which editors complete and check scenarios. It is drawn from the schemas that read them. */
import { z } from 'zod';
import { expectSchema } from './claims/expectation.js';
import { KINDS } from './claims/measures.js';
import { claimSchema } from './claims/read.js';
import { PORTRAITS, type JsonSchema } from '../core/schema.js';
import { loosePattern } from '../core/spelling.js';
import { isEntries } from '../core/validate.js';
import { GAME_IDS } from '../games/registry.js';
import { envelopeFor, header, includes } from './envelope.js';
import { emptyScenario } from './load.js';

/** Text that starts like a number, such as 12" or 200,000. Shakedown itself says whether it can be read. */
const NUMERIC = '^ *[+-]?\\.?\\d';
const YES_OR_NO = loosePattern(['true', 'false', 'yes', 'no', 'on', 'off']);
const LONGEST_LINE = 400;
const SAMPLES = { null: null, string: '1%', number: 1, boolean: true };

function draw(schema: z.ZodType): JsonSchema {
  const settings = { target: 'draft-7', io: 'input', unrepresentable: 'any' } as const;
  const drawn: JsonSchema = z.toJSONSchema(schema, {
    ...settings,
    override({ zodSchema, jsonSchema }) {
      const { description, default: usual, ...plain } = jsonSchema as JsonSchema;
      const better = PORTRAITS.get(zodSchema)?.(draw) ?? redrawn(zodSchema as unknown as z.ZodType, plain);
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, { description, default: usual }, better);
    },
  });
  return JSON.parse(JSON.stringify({ ...drawn, $schema: undefined })) as JsonSchema;
}

/** Adds what the library cannot see: maps, short forms, and the spellings that the reader forgives. */
function redrawn(schema: z.ZodType, plain: JsonSchema): JsonSchema {
  if (schema instanceof z.ZodMap) return { type: 'object', additionalProperties: draw(schema.valueType as z.ZodType) };
  if (schema instanceof z.ZodPipe) return withShortForms(schema, plain);
  if (schema instanceof z.ZodObject) return withLooseKeys(schema, plain);
  if (schema instanceof z.ZodNumber && typeof plain.type === 'string')
    return { ...plain, type: [plain.type, 'string'], pattern: NUMERIC };
  if (plain.type === 'boolean') return { type: ['boolean', 'string'], pattern: YES_OR_NO };
  const words = (plain.enum ?? (plain.const === undefined ? undefined : [plain.const])) as unknown[] | undefined;
  return words ? { anyOf: [{ enum: words }, { type: 'string', pattern: loosePattern(words.map(String)) }] } : plain;
}

/** A value that is turned into another kind before it is checked is a short form, such as one item for a list. */
function withShortForms({ in: first, out }: z.ZodPipe, plain: JsonSchema): JsonSchema {
  if (!(first instanceof z.ZodTransform)) return plain;
  const forms = Object.entries(SAMPLES).flatMap(([type, sample]): unknown[] => {
    const made: unknown = first.parse(sample);
    if (made === sample) return [];
    return Array.isArray(made) && made.length > 0 ? [[plain.items].flat()[0] ?? {}] : [{ type }];
  });
  const known = out instanceof z.ZodNumber ? [] : [...new Set(forms)];
  if (known.length === 0) return plain;
  const types = known.map((form) => (Object.keys(form as object).join() === 'type' ? (form as JsonSchema).type : []));
  const simple = typeof plain.type === 'string' && types.every((type) => typeof type === 'string');
  return simple ? { ...plain, type: [plain.type, ...types] } : { anyOf: [plain, ...known] };
}

function withLooseKeys({ shape }: z.ZodObject, plain: JsonSchema): JsonSchema {
  const required = Object.keys(shape).filter((key) => !z.safeParse(shape[key], undefined).success);
  const properties = Object.entries((plain.properties ?? {}) as Record<string, JsonSchema>);
  const american = properties.flatMap(([key, value]) =>
    /armour|defence/.test(key) && !required.includes(key) ? [[loosePattern([key]), value]] : [],
  );
  return {
    ...plain,
    required: required.length > 0 ? required : undefined,
    patternProperties: american.length > 0 ? Object.fromEntries(american) : undefined,
  };
}

/** Fills in the parts of a claim that are read later, by the names of their keys. */
function linked(schema: unknown, links: Record<string, JsonSchema>): unknown {
  if (Array.isArray(schema)) return schema.map((item) => linked(item, links));
  if (!isEntries(schema)) return schema;
  const entries = Object.entries(schema).map(([key, value]) => {
    const open = isEntries(value) && (key === 'rules' ? value.type === 'object' : Object.keys(value).length === 0);
    return [key, open && Object.hasOwn(links, key) ? links[key] : linked(value, links)];
  });
  return Object.fromEntries(entries);
}

async function definitionsOf(id: string): Promise<[string, unknown][]> {
  const { game, armoury } = await emptyScenario(id);
  const measure = { $ref: `#/definitions/${id}-measure` };
  const rules = { $ref: `#/definitions/${id}-rules` };
  const links = { measure, of: measure, over: measure, minus: measure, items: measure, rules };
  const scenario = draw(envelopeFor(game));
  const claim = linked(draw(claimSchema), { measure, rules, expect: { $ref: '#/definitions/expect' } });
  const properties = scenario.properties as Record<string, JsonSchema>;
  const kinds = [...KINDS, ...armoury.measures].map(([kind, { query }]) => [kind, linked(draw(query), links)]);
  const claims = { ...properties.claims, items: claim };
  return [
    [id, { ...scenario, properties: { ...properties, rules, claims } }],
    [`${id}-rules`, properties.rules ?? {}],
    [
      `${id}-measure`,
      {
        type: ['object', 'number'],
        properties: Object.fromEntries(kinds),
        additionalProperties: false,
        minProperties: 1,
        maxProperties: 1,
      },
    ],
  ];
}

/** JSON with each short part on one line, which halves the file. */
function layOut(value: unknown, indent: string): string {
  const flat = JSON.stringify(value);
  if (flat.length <= LONGEST_LINE || typeof value !== 'object') return flat;
  const list = Array.isArray(value);
  const lines = Object.entries(value!).map(
    ([key, item]) => `${indent} ${list ? '' : `${JSON.stringify(key)}:`}${layOut(item, `${indent} `)}`,
  );
  return `${list ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${list ? ']' : '}'}`;
}

/** The text of schema/scenario.schema.json. */
export async function scenarioJsonSchema(): Promise<string> {
  const definitions = (await Promise.all(GAME_IDS.map(definitionsOf))).flat();
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Shakedown scenario',
    description: 'A file that is only included by others may leave out "game". Its other keys are then not checked.',
    type: 'object',
    properties: draw(z.object({ ...header, include: includes })).properties,
    allOf: GAME_IDS.map((id) => ({
      if: { properties: { game: { type: 'string', pattern: loosePattern([id]) } }, required: ['game'] },
      then: { $ref: `#/definitions/${id}` },
    })),
    definitions: Object.fromEntries([...definitions, ['expect', draw(expectSchema)]]),
  };
  return `${layOut(schema, '')}\n`;
}
