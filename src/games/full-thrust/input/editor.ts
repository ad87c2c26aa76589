/** What an editor is told of the entries whose keys depend on their type. */
import { z } from 'zod';
import { decimal, name, whole, type JsonSchema, type Portrait } from '../../../core/schema.js';
import { FORM_KEYS } from '../catalogue/fighters/form.sheet.js';
import { RULES } from '../catalogue/rules.js';
import type { Rule } from '../catalogue/rule.js';
import { ARC_NAMES, ARC_PATTERN } from '../weapons/arcs.js';
import { shapeOf } from './keys.js';
import { weaponSchema } from './weapons.js';

const SYSTEMS = RULES.filter(({ system }) => system);
const anything = z.unknown().optional();

/** Offers these rules, and allows any other name, since it may be the scenario's own. */
function oneOf(rules: readonly Rule[]): JsonSchema {
  const offered = rules.map(({ id, title, summary }) => ({ const: id, description: `${title}. ${summary}` }));
  return { anyOf: [...offered, { type: ['string', 'number'] }] };
}

function when(key: string, id: string, then: JsonSchema): JsonSchema {
  return { if: { properties: { [key]: { const: id } }, required: [key] }, then };
}

function unchecked(keys: string[]): Record<string, z.ZodType> {
  return Object.fromEntries(keys.map((key) => [key, anything]));
}

function line(type: JsonSchema, shared: object, cases: JsonSchema[]): JsonSchema {
  const spelledOut = {
    type: 'object',
    properties: { type, ...shared },
    required: ['type'],
    ...(cases.length > 0 && { allOf: cases }),
  };
  return { anyOf: [type, spelledOut] };
}

export function systemLine(mostCount: number): Portrait {
  return (draw) => {
    const refits = shapeOf(Object.assign({}, ...RULES.map(({ refit }) => refit?.keys)), true);
    const shared = { ...refits, count: whole(1, mostCount).describe('How many are fitted') };
    const arc = { anyOf: [{ enum: [...ARC_NAMES, 'all'] }, { type: 'string', pattern: ARC_PATTERN }] };
    const arcs = {
      description: 'A list of arcs, "all", or a number of arcs centred on the bow',
      anyOf: [{ type: 'array', items: arc }, arc, draw(whole(1, 6))],
    };
    const cases = SYSTEMS.map(({ id, system }) => {
      const given = unchecked(['type', ...Object.keys(shared), ...(system!.hasArcs ? ['arcs'] : [])]);
      return when('type', id, draw(z.strictObject({ ...given, ...shapeOf(system!.keys ?? {}) })));
    });
    return line(oneOf(SYSTEMS), { ...(draw(z.object(shared)).properties as object), arcs }, cases);
  };
}

export const removedLine: Portrait = (draw) =>
  line(oneOf(SYSTEMS), { count: draw(whole(1, 1000).describe('How many to take out; all, if left out')) }, []);

export const terrainLine: Portrait = (draw) => {
  const terrain = RULES.filter((rule) => rule.terrain);
  const place = decimal(-180, 180).optional().describe('Inches from the centre of the table');
  const cases = terrain.map((rule) =>
    when('type', rule.id, draw(z.strictObject({ type: anything, x: place, y: place, ...shapeOf(rule.terrain!.keys) }))),
  );
  return line(draw(z.enum(terrain.map(({ id }) => id))), {}, cases);
};

export const invention: Portrait = (draw) => {
  const about = z.string().optional();
  const weapon = weaponSchema.partial().shape;
  const cases = SYSTEMS.map(({ id, system }) => {
    const keys = shapeOf(system!.keys ?? {}, true);
    const varied = system!.form
      ? Object.keys(weapon)
      : ['mass', 'cost', 'effects', ...('included-arcs' in keys ? ['arcs'] : [])];
    return when('extends', id, draw(z.strictObject({ ...unchecked(['extends', 'about', ...varied]), ...keys })));
  });
  const { mass, cost, effects } = weapon;
  const weapons = SYSTEMS.filter(({ system }) => system!.form).map(({ id }) => id);
  return {
    type: 'object',
    properties: { extends: oneOf(SYSTEMS), ...(draw(z.object({ about, mass, cost, effects })).properties as object) },
    if: { required: ['extends'] },
    then: {
      allOf: cases,
      if: { properties: { extends: { enum: weapons } } },
      then: draw(z.looseObject(weapon)),
    },
    else: draw(weaponSchema.extend({ about })),
  };
};

export const fighterType: Portrait = (draw) => {
  const price = decimal(0, 10_000).optional();
  const own = { extends: anything, about: name.optional(), cost: price, cpv: price };
  return draw(z.strictObject({ ...own, ...shapeOf(FORM_KEYS, true) }));
};

export const houseRules: Portrait = (draw) => {
  const options = RULES.filter((rule) => rule.kind === 'option' || rule.policy);
  const policy = draw(z.enum(['auto', 'always', 'never']));
  const properties = Object.fromEntries(options.map(({ id, summary }) => [id, { description: summary, ...policy }]));
  const withPolicies = { type: 'object', properties, additionalProperties: policy };
  const item = { anyOf: [oneOf(options), withPolicies] };
  return { anyOf: [{ type: ['array', 'null'], items: item }, item] };
};
