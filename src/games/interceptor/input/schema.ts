/** Interceptor's part of a scenario. A key that is left out has no default here if leaving it out means a stand-in. */
import { z } from 'zod';
import type { EngagementData, FleetData, Game } from '../../../core/game.js';
import { decimal, name, named, orEmpty, section, whole, writtenAs } from '../../../core/schema.js';
import { ARCS, DOCTRINES, EFFECTS, MOUNTS, MOST_DAMAGE, PRIORITIES, ROLES, WEDGES } from '../plan.js';

const MOST_COST = 1e10;

function optionalKeys<K extends string, T>(keys: readonly K[], value: z.ZodType<T>): z.ZodType<Partial<Record<K, T>>> {
  const shape = Object.fromEntries(keys.map((key) => [key, value.optional()]));
  return z.strictObject(shape) as unknown as z.ZodType<Partial<Record<K, T>>>;
}

export function tens(most: number): z.ZodType<number> {
  return z.number().int().min(0).max(most).multipleOf(10);
}

const FACE_KEYS = [...WEDGES, 'side', 'left', 'right'] as const;
export type Faces = number | Partial<Record<(typeof FACE_KEYS)[number], number>>;
const faces = (most: number): z.ZodType<Faces> => z.union([tens(most), optionalKeys(FACE_KEYS, tens(most))]);

const line = z.strictObject({
  type: name,
  /** `wings` shares them between the two wings. */
  mount: z.enum([...MOUNTS, 'wings']).default('bow'),
  count: whole(0, 100).default(1),
});
export type Line = z.infer<typeof line>;

const design = z
  .strictObject({
    like: name,
    kind: z.enum(['fighter', 'patrol-craft']),
    cost: decimal(1, MOST_COST),
    mass: whole(1, 10_000),
    structure: whole(1, 500),
    thrust: whole(0, 20),
    'high-thrust': whole(0, 20),
    engines: z.array(whole(1, 100_000)).max(20),
    crew: whole(1, 40),
    piloting: whole(0, 12),
    gunnery: whole(0, 12),
    shields: faces(200),
    armour: faces(300),
    guns: z.array(line).max(100),
    hardpoints: whole(0, 100),
    missiles: z.array(line).max(100),
  })
  .partial();
export type Design = z.infer<typeof design>;

const weapon = z
  .strictObject({
    like: name,
    about: z.string(),
    role: z.enum(ROLES),
    cost: decimal(0, MOST_COST),
    damage: z.union([
      whole(1, MOST_DAMAGE),
      z.string(),
      z
        .array(z.union([whole(0, MOST_DAMAGE), z.string()]))
        .min(1)
        .max(5),
    ]),
    templates: named(z.array(whole(1, 10)).min(1).max(100)),
    reach: whole(1, 15),
    thrust: whole(1, 50),
    intelligence: whole(1, 10),
    base: whole(0, 40),
    lock: whole(-10, 20),
    'adds-gunnery': z.boolean(),
    turns: whole(1, 20),
    ecm: whole(1, 20),
  })
  .partial();
export type WeaponEntry = z.infer<typeof weapon>;

const penalty = whole(0, 10);
const tables = z
  .strictObject({
    'first-move': z.enum(['winner', 'loser']),
    'thrust-limit': z.enum(['safe', 'full']),
    adrift: z.enum(['out', 'stays']),
    'speed-cost': whole(1, 10),
    'facing-cost': whole(0, 10),
    arcs: optionalKeys(ARCS, z.array(z.enum(WEDGES)).min(1).max(6)),
    'to-hit': z.array(whole(0, 20)).length(5),
    angles: z.strictObject({ front: penalty, 'front-quarter': penalty, 'rear-quarter': penalty, rear: penalty }),
    'internal-damage': z.array(z.enum(EFFECTS)).length(10),
    wounds: whole(1, 20),
  })
  .partial();
export type Tables = z.infer<typeof tables>;

const rules = z.strictObject({
  'equal-speeds': z.enum(['neither-slower', 'both-slower']).default('neither-slower'),
  'two-hex-angles': z.enum(['ends', 'quarters']).default('ends'),
});

export const sections = {
  rules: orEmpty(rules),
  tables: orEmpty(tables),
  weapons: section(weapon),
  designs: section(design),
};

export const fleetKeys = {
  doctrine: z.enum(DOCTRINES).default('close'),
  priority: z.enum(PRIORITIES).default('best'),
};

export const notation: Game['notation'] = {
  ...writtenAs('hexes', ['range', 'spread', 'reach', 'velocity']),
};

export const engagementKeys = {
  movement: z.enum(['thrust', 'none']).default('thrust'),
  range: whole(0, 200).optional(),
  spread: whole(0, 100).default(0),
  velocity: whole(0, 30).optional(),
  turns: whole(1, 500).optional(),
};

export type Orders = z.infer<z.ZodObject<typeof fleetKeys>>;
export type Conditions = z.infer<z.ZodObject<typeof engagementKeys>>;

export interface InterceptorData {
  rules: z.infer<typeof rules>;
  tables: Tables;
  weapons: Map<string, WeaponEntry>;
  designs: Map<string, Design>;
  fleets: Map<string, FleetData & Orders>;
  engagements: (EngagementData & Conditions)[];
}
