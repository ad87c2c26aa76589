/** Full Thrust's part of a scenario file. */
import { z } from 'zod';
import type { EngagementData, FleetData, Game } from '../../../core/game.js';
import {
  decimal,
  list,
  name,
  named,
  openEnded,
  orEmpty,
  portrayed,
  section,
  whole,
  writtenAs,
  type Portrait,
} from '../../../core/schema.js';
import { RULES } from '../catalogue/rules.js';
import type { Options } from '../catalogue/rule.js';
import { DEFAULT_DOCTRINE, DOCTRINES } from '../pilots/doctrines.js';
import { writtenDefence } from './defences.js';
import { writtenDesign, type WrittenDesign } from './designs.js';
import { fighterType, houseRules, invention, removedLine, systemLine, terrainLine } from './editor.js';
import { shapeOf } from './keys.js';
import { fireModeSchema, inventionSchema } from './weapons.js';

export const MOST_SHIPS = 500;
export const MOST_DESIGNS = 100;
export const MOST_SYSTEMS = 250;
export const LARGEST_MASS = 5000;
const MOST_OPPONENTS = 24;
const LARGEST_TABLE = 360;

const readings = RULES.filter((rule) => rule.switches).map((rule): [string, z.ZodType] => {
  const choices = z.enum([rule.defaultReading ?? 'default', ...Object.keys(rule.switches!)]);
  const about = Object.entries(rule.switches!)
    .map(([reading, text]) => `${reading}: ${text}`)
    .join('\n');
  return [
    rule.id,
    z
      .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(choices))
      .optional()
      .describe(about),
  ];
});

const rules = z.strictObject({
  points: z.enum(['npv', 'cpv']).default('npv').describe('The points system of every cost, budget and score'),
  rerolls: z.boolean().default(true),
  thresholds: z.boolean().default(true),
  'damage-control': z.boolean().default(true),
  'core-systems': z.boolean().default(false),
  'simultaneous-fire': z.boolean().default(false),
  'separate-torpedo-firecon': z.boolean().default(true),
  'aft-fire': z.boolean().default(false),
  'fighter-morale': z.boolean().default(false),
  'ship-morale': z.boolean().default(false),
  ...Object.fromEntries(readings),
});

/** The rest of a line is checked once its type is known. */
function typedLine(portrait: Portrait): z.ZodType<Line> {
  const spelledOut = (line: unknown): unknown => (typeof line === 'string' ? { type: line } : line);
  return portrayed(z.preprocess(spelledOut, openEnded({ type: name })), portrait);
}

export const designSchema = z.strictObject({
  mass: whole(1, LARGEST_MASS),
  hull: whole(1, 5000),
  armour: whole(0, 5000).default(0),
  thrust: whole(0, 20),
  'advanced-drive': z.boolean().default(false),
  ftl: z.boolean().default(false),
  screens: whole(0, 6).default(0),
  firecons: whole(0, 50).default(1),
  civilian: z.boolean().default(false),
  systems: list(typedLine(systemLine(MOST_SYSTEMS))),
});

const ownSections = {
  rules: orEmpty(rules),
  weapons: section(portrayed(inventionSchema, invention)),
  defences: section(writtenDefence),
  'fire-modes': section(fireModeSchema),
  fighters: section(
    portrayed(
      openEnded({ extends: z.unknown().optional(), about: z.unknown().optional() }),
      fighterType,
    ) as z.ZodType<Options>,
  ),
  designs: section(writtenDesign(designSchema, typedLine(systemLine(MOST_SYSTEMS)), typedLine(removedLine))),
  prices: section(decimal(0, 100_000)).describe(
    'Points in place of the book\'s, in every design: "class-2 beam", "class-3 beam extra arc", "screen per mass", "standard fighters", "hull", "armour", "ship", "mass", "mass squared"',
  ),
};

/** A list of ids, or ids with a policy each, or a list of both. */
const policies = z.preprocess(
  (value) =>
    Array.isArray(value)
      ? Object.fromEntries(
          value.flatMap((item) => (item instanceof Object ? Object.entries(item) : [[String(item), 'auto']])),
        )
      : typeof value === 'string'
        ? { [value]: 'auto' }
        : (value ?? {}),
  named(z.enum(['auto', 'always', 'never'])),
);

export const skills = { names: ['novice', 'regular', 'expert'], usual: 'regular' } as const;
const doctrine = z.enum([...DOCTRINES.keys()]);

export const lineKeys = {
  doctrine: doctrine.optional().describe("For these ships, in place of the fleet's"),
  damage: whole(0, LARGEST_MASS).optional().describe('Hull boxes that each of these ships has lost before the fight'),
};

const ownFleetKeys = {
  doctrine: doctrine.default(DEFAULT_DOCTRINE),
  skill: z.enum(skills.names).default(skills.usual).describe('How well the fleet is flown'),
  'house-rules': portrayed(policies, houseRules),
};
export const RULE_FLEET_KEYS = shapeOf(Object.assign({}, ...RULES.map((rule) => rule.fleetKeys)));
export const fleetKeys = { ...ownFleetKeys, ...RULE_FLEET_KEYS };

function eachSide(value: z.ZodType<number>, usual: number): z.ZodType<[number, number]> {
  return z.preprocess((given = usual) => (Array.isArray(given) ? given : [given, given]), z.tuple([value, value]));
}

export const notation: Game['notation'] = {
  ...writtenAs('inches', ['range-spread', 'extended-range', 'spacing', 'length', 'width', 'x', 'y', 'radius', 'reach']),
  ...writtenAs('inches', ['velocity', 'speed', 'move', 'secondary-move', 'penalty']),
  ...writtenAs('faces', ['die', 'ship-die', 'dogfight-die', 'missile-die']),
  range: 'starting-range',
  to: 'band',
  hit: 'roll',
  save: 'roll',
  ...writtenAs('dice', ['damage', 'dice', 'shots']),
};

const table = z.strictObject({
  length: whole(12, LARGEST_TABLE).default(72),
  width: whole(12, LARGEST_TABLE).default(48),
});

function refuseObjectives(victory: unknown, context: z.RefinementCtx): unknown {
  if (typeof victory === 'string' && /^objectives?$/i.test(victory))
    context.addIssue({
      code: 'custom',
      message: 'Fights for objectives are not modelled.',
      params: { suggestion: 'Write "victory: points" or "victory: destruction".' },
    });
  return victory;
}

export const engagementKeys = {
  movement: z.enum(['cinematic', 'vector', 'none']).default('cinematic'),
  range: decimal(0, LARGEST_TABLE).default(48),
  'range-spread': decimal(0, LARGEST_TABLE).default(0),
  turns: whole(1, 1000).default(20),
  victory: z.preprocess(refuseObjectives, z.enum(['points', 'destruction'])).optional(),
  table: table.prefault({}),
  velocity: eachSide(whole(0, 100), 6),
  heading: eachSide(whole(-6, 6), 0),
  spacing: decimal(0, 48).default(2),
  terrain: z.array(typedLine(terrainLine)).max(50).default([]),
};

/** The three keys of an engagement that the usual field sets have no default here. */
const field = z.strictObject({
  fleets: z
    .preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(name).min(1).max(MOST_OPPONENTS))
    .optional()
    .describe('Your own or built-in fleets, in place of the four navies'),
  points: decimal(1, 1e6).optional().describe('Buy each fleet to this size, in its own proportions'),
  ...engagementKeys,
  range: decimal(0, LARGEST_TABLE).optional(),
  'range-spread': decimal(0, LARGEST_TABLE).optional(),
  table: table.optional(),
});

export const sections = {
  ...ownSections,
  field: orEmpty(field).describe('Whom prices are measured against, and on what table'),
};

export type Design = z.infer<typeof designSchema>;
export type OwnDesign = WrittenDesign<Design, Line>;
export type Line = { type: string; [key: string]: unknown };
export type Fleet = FleetData & z.infer<z.ZodObject<typeof ownFleetKeys>>;
export type Engagement = EngagementData & z.infer<z.ZodObject<typeof engagementKeys>>;
export type FullThrustData = z.infer<z.ZodObject<typeof sections>> & {
  fleets: Map<string, Fleet>;
  engagements: Engagement[];
  skill?: Fleet['skill'];
};
