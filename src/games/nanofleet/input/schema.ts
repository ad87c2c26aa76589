/** NanoFleet's part of a scenario file. A key with a stand-in has no default here, so that its absence shows. */
import { z } from 'zod';
import { reading } from '../../../core/dice-expression/schema.js';
import type { EngagementData, FleetData, Game } from '../../../core/game.js';
import { decimal, name, orEmpty, portrayed, section, whole, writtenAs, type Portrait } from '../../../core/schema.js';
import { matches } from '../../../core/spelling.js';
import { isEntries } from '../../../core/validate.js';
import { CUT_OFF_CHOICES, DOCTRINES, HIGHEST_RANK, LONGEST_RESPONSE, MOST_FIGURES } from '../plan.js';
import { parseDice } from './dice.js';

export const CLASSES = ['fighter', 'cruiser', 'capital', 'super-capital', 'super-duper-capital'] as const;
export const techLevel = whole(0, 7);
export const proportions = z.enum(['toy', 'realistic']);
const cost = decimal(0, 10_000);

export const dice = z
  .union([z.number(), z.string()])
  .superRefine((text, context) => void reading(context, () => parseDice(text)));

const rules = z.strictObject({
  scale: z.enum(['minifig', 'microfig', 'nanofig']).default('minifig'),
  proportions: proportions.default('toy'),
  communications: z.enum(['alive', 'radio']).default('alive'),
  'leadership-compensation': z.boolean().default(false),
  'required-leadership': z.boolean().default(true),
  'delayed-response': z.boolean().default(false),
  'frictionless-space': z.boolean().default(false),
  'equal-hits': z.boolean().optional(),
});

const weapon = z.strictObject({
  about: z.string().optional(),
  tl: techLevel,
  cost,
  range: decimal(0, 200),
  ur: whole(0, 100),
  damage: dice,
  'move-penalty': decimal(0, 50).default(0),
  size: whole(0, 5).default(0),
  'skill-bonus': whole(-20, 20).default(0),
});

const shipClass = z
  .strictObject({
    speed: whole(0, 100),
    acceleration: whole(0, 100),
    armour: dice,
    hits: whole(1, 100),
    cost: decimal(1, 10_000),
  })
  .partial();

const figures = z
  .strictObject({
    'leadership-cost': cost,
    'initiative-cost': cost,
    'commando-cost': cost,
    'mounting-cost': cost,
    'radio-cost': cost,
    'radio-tl': techLevel,
    'response-cost': decimal(0, 0.9),
    contact: decimal(0.5, 12),
    'speed-lost-per-hit': whole(0, 100),
  })
  .partial();

export const squadSchema = z.strictObject({
  type: z.literal('squad'),
  tl: techLevel.default(4),
  figures: whole(1, MOST_FIGURES),
  weapon: name,
  rank: whole(0, HIGHEST_RANK).default(0),
  leadership: whole(0, MOST_FIGURES).optional(),
  initiative: z.boolean().default(false),
  commando: z.boolean().default(false),
  radios: whole(0, MOST_FIGURES).default(0),
  armour: dice.optional(),
  skill: dice.optional(),
  move: decimal(0, 100).optional(),
  cost: decimal(1, 10_000).optional(),
});

export const shipSchema = z.strictObject({
  type: z.literal('ship'),
  tl: techLevel.default(5),
  size: decimal(1, 500),
  weapon: name.optional(),
  guns: whole(1, 5).optional(),
  arc: whole(1, 360).optional(),
  skill: dice.optional(),
  'turning-radius': decimal(1, 500).optional(),
  response: z.enum(['quick', 'normal', 'slow']).default('normal'),
  delay: whole(0, LONGEST_RESPONSE).optional(),
  carries: z.array(name).max(100).default([]),
});

/** Only a ship has a size, so `type` can be left out. */
const design = z.preprocess(
  (value) =>
    isEntries(value) ? { type: matches('size', Object.keys(value)).length > 0 ? 'ship' : 'squad', ...value } : value,
  z.discriminatedUnion('type', [squadSchema, shipSchema]),
);

const eitherForm: Portrait = (draw) => ({
  if: { required: ['size'] },
  then: draw(shipSchema.partial({ type: true })),
  else: draw(squadSchema.partial({ type: true })),
});

export const sections = {
  rules: orEmpty(rules),
  figures: orEmpty(figures),
  classes: orEmpty(z.strictObject(Object.fromEntries(CLASSES.map((id) => [id, shipClass.optional()])))),
  weapons: section(weapon),
  designs: section(portrayed(design, eitherForm)),
};

export const fleetKeys = {
  doctrine: z.enum(DOCTRINES).default('close'),
  'cut-off': z.enum(CUT_OFF_CHOICES).default('last-order'),
  staff: z.enum(['forward', 'behind']).default('forward'),
  targets: z.enum(['nearest', 'commanders']).default('nearest'),
};

export const notation: Game['notation'] = {
  ...writtenAs('inches', ['range-spread', 'spacing', 'depth', 'length', 'width', 'contact', 'turning-radius', 'size']),
  ...writtenAs('inches', ['move', 'move-penalty', 'speed', 'acceleration', 'speed-lost-per-hit']),
  ...writtenAs('dice', ['damage', 'armour', 'skill']),
  range: 'starting-range',
};

export const engagementKeys = {
  range: decimal(0, 400).optional(),
  'range-spread': decimal(0, 200).optional(),
  spacing: decimal(0, 48).optional(),
  depth: decimal(0, 48).optional(),
  table: z
    .strictObject({ length: decimal(12, 1000), width: decimal(12, 1000) })
    .partial()
    .optional(),
  turns: whole(1, 1000).optional(),
  victory: z.enum(['destruction', 'points']).default('destruction'),
};

export type Weapon = z.infer<typeof weapon>;
export type ShipClass = Required<z.infer<typeof shipClass>>;
export type Figures = Required<z.infer<typeof figures>>;
export type Squad = z.infer<typeof squadSchema>;
export type Ship = z.infer<typeof shipSchema>;
export type Design = Squad | Ship;
export type FleetKeys = z.infer<z.ZodObject<typeof fleetKeys>>;
export type Conditions = z.infer<z.ZodObject<typeof engagementKeys>>;
export type NanofleetData = z.infer<z.ZodObject<typeof sections>> & {
  fleets: Map<string, FleetData & FleetKeys>;
  engagements: (EngagementData & Conditions)[];
};
