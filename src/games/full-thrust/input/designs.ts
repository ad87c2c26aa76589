/** A design as a scenario writes it: it may extend another, name its hull, and leave its mass to be worked out. */
import { z } from 'zod';
import { name, portrayed, type JsonSchema, type Portrait } from '../../../core/schema.js';
import { isEntries } from '../../../core/validate.js';

/** Hull boxes as a percentage of the ship's mass, by Fleet Book 1's names. */
export const HULLS = { fragile: 10, weak: 20, average: 30, strong: 40, super: 50 };
export const AUTO = 'auto';

export type WrittenDesign<Design, Line> = Partial<Omit<Design, 'mass' | 'hull' | 'systems'>> & {
  extends?: string;
  mass?: number | typeof AUTO;
  hull?: number | keyof typeof HULLS;
  systems?: Line[] | null;
  add?: Line[] | null;
  remove?: Line[] | null;
};

/** What a design that extends no other must say. A hull by name suits any mass, so that may then be left out. */
function requireFrame({ value, issues }: z.core.ParsePayload): void {
  if (!isEntries(value) || value.extends !== undefined) return;
  const needed = [...(typeof value.hull === 'string' ? [] : ['mass']), 'hull', 'thrust'];
  for (const key of needed.filter((one) => value[one] === undefined))
    issues.push({ code: 'invalid_type', expected: 'number', input: undefined, path: [key] });
}

/** `plain` is a design with every figure given. Its defaults wait until it is known what the design inherits. */
export function writtenDesign<Plain extends z.ZodObject, Line>(
  plain: Plain,
  line: z.ZodType<Line>,
  removal: z.ZodType<Line>,
): z.ZodType<WrittenDesign<z.infer<Plain>, Line>> {
  const shape: Record<string, z.ZodType> = plain.shape;
  const own = {
    extends: name.optional().describe('A design of your own or a built-in one. Each key given here replaces its key'),
    mass: z
      .union([shape.mass, z.literal(AUTO)])
      .optional()
      .describe('Total mass; "auto" is the least that holds its parts'),
    hull: z
      .union([shape.hull, z.enum(Object.keys(HULLS))])
      .optional()
      .describe('Hull boxes, or a name for 10% to 50% of its mass'),
    systems: z.array(line).nullish(),
    add: z.array(line).nullish().describe('With "extends": systems to fit beside those that it inherits'),
    remove: z.array(removal).nullish().describe('With "extends": inherited systems to take out'),
  };
  const bare = Object.entries(shape).map(([key, schema]) => [
    key,
    (schema instanceof z.ZodDefault ? (schema.unwrap() as z.ZodType) : schema).optional(),
  ]);
  const check = z.superRefine((_, context) => requireFrame(context), { when: () => true });
  const schema = z.strictObject({ ...Object.fromEntries(bare), ...own }).check(check);
  const framed: JsonSchema = {
    required: ['hull', 'thrust'],
    anyOf: [{ required: ['mass'] }, { properties: { hull: { type: 'string' } } }],
  };
  const portrait: Portrait = (draw) => {
    const lines = { systems: z.unknown().optional(), add: z.unknown().optional().describe(own.add.description!) };
    const drawn = draw(plain.extend({ ...own, ...lines, thrust: shape.thrust.optional() }));
    // A line is half of the whole schema, so it is drawn once for both keys.
    const patternProperties = { ...(drawn.patternProperties as object), '^(systems|add)$': draw(shape.systems) };
    return { ...drawn, patternProperties, if: { required: ['extends'] }, else: framed };
  };
  return portrayed(schema, portrait) as unknown as z.ZodType<WrittenDesign<z.infer<Plain>, Line>>;
}
