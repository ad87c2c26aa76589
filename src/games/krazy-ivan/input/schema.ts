/** What a scenario may say. A stand-in's key has no default here, so that we can tell when the user has supplied it. */
import { z } from 'zod';
import type { EngagementData, FleetData, Game } from '../../../core/game.js';
import { decimal, name, named, orEmpty, section, whole, writtenAs } from '../../../core/schema.js';
import { DOCTRINES, EFFECTS, Most, SONAR_POLICIES } from '../plan.js';

function optionalKeys<S extends z.ZodRawShape>(shape: S): z.ZodType<Partial<z.infer<z.ZodObject<S>>>> {
  return orEmpty(z.strictObject(shape).partial()) as z.ZodType<Partial<z.infer<z.ZodObject<S>>>>;
}

const torpedo = optionalKeys({
  extends: name,
  about: z.string(),
  bands: z.array(whole(1, 500)).min(1).max(3),
  'active-turns': whole(1, Most.ActiveTurns),
  chance: whole(0, 200),
  damage: z.union([whole(0, 100), z.string()]),
  armour: z.enum(['normal', 'double', 'half']),
  speed: whole(1, 500),
  'wire-guided': z.boolean(),
  'circling-radius': whole(0, 500),
  cost: decimal(0, 1000),
});

const design = optionalKeys({
  extends: name,
  hull: whole(1, 1000),
  armour: whole(0, 100),
  stealth: whole(0, 100),
  speed: whole(0, 100),
  tubes: whole(0, Most.Tubes),
  torpedoes: named(whole(0, 200)),
  points: decimal(1, 100_000),
});

export const sections = {
  rules: optionalKeys({
    armour: z.enum(['subtract', 'threshold']),
    'halved-armour': z.enum(['down', 'up']),
    'parting-shots': z.boolean(),
    'turn-sequence': z.enum(['simultaneous']),
  }),
  sonar: optionalKeys({
    base: whole(0, 300),
    active: whole(0, 100),
    'target-active': whole(0, 100),
    step: whole(1, 500),
    'per-step': whole(0, 100),
    least: whole(0, 100),
    most: whole(0, 100),
  }),
  'electrostatic-table': optionalKeys(
    Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, z.array(z.enum(EFFECTS)).max(EFFECTS.length)])),
  ),
  torpedoes: section(torpedo),
  designs: section(design),
};

export const fleetKeys = {
  doctrine: z.enum(DOCTRINES).default('close'),
  sonar: z.enum(SONAR_POLICIES).default('auto'),
  circling: z.boolean().default(true),
  'least-chance': whole(1, 100).default(10),
};

export const notation: Game['notation'] = {
  ...writtenAs('inches', ['range', 'speed', 'circling-radius', 'step']),
  ...writtenAs('percent', [
    'chance',
    'least-chance',
    'stealth',
    'base',
    'active',
    'target-active',
    'per-step',
    'least',
    'most',
  ]),
  bands: 'band',
  damage: 'dice',
  'electrostatic-table': 'faces',
};

export const engagementKeys = {
  range: whole(0, 1000).optional(),
  turns: whole(1, 500).optional(),
  victory: z.enum(['destruction', 'points']).default('destruction'),
};

export type TorpedoEntry = z.infer<typeof torpedo>;
export type DesignEntry = z.infer<typeof design>;
export type Orders = z.infer<z.ZodObject<typeof fleetKeys>>;
export type Conditions = z.infer<z.ZodObject<typeof engagementKeys>>;
export type Sections = z.infer<z.ZodObject<typeof sections>>;

export interface KrazyIvanData extends Sections {
  fleets: Map<string, FleetData & Orders>;
  engagements: (EngagementData & Conditions)[];
}
