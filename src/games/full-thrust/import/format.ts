/** The ship builder's JSON. It requires nothing and allows unknown fields, so only what is read is checked. */
import { z } from 'zod';
import { decimal, list, whole } from '../../../core/schema.js';
import { respelt } from '../../../core/spelling.js';
import { ARC_NAMES } from '../weapons/arcs.js';

/** A field that may be missing or null. */
function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.preprocess((value) => value ?? undefined, schema.optional());
}

/** The builder's forms save some numbers as text. */
function figure(schema: z.ZodType<number>): z.ZodType<number | undefined> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  return z.preprocess(read, maybe(schema));
}

function word<T extends string>(choices: readonly T[]): z.ZodType<T | undefined> {
  return z.preprocess((value) => (typeof value === 'string' ? respelt(value, choices) : value), maybe(z.enum(choices)));
}

const text = maybe(z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string()));
const flag = maybe(z.boolean());
const amount = figure(whole(0, 5000));
const arc = word(ARC_NAMES);

const itemSchema = z.object({
  name: text,
  id: text,
  type: text,
  class: figure(whole(1, 20)),
  leftArc: arc,
  numArcs: figure(whole(1, 6)),
  arc,
  thrust: figure(whole(0, 20)),
  level: figure(whole(0, 6)),
  capacity: figure(decimal(0, 100_000)),
  ratio: figure(decimal(0, 1000)),
  transferMass: amount,
  modifier: text,
  range: text,
  heavy: flag,
  highIntensity: flag,
  magazine: text,
  weapons: list(text),
  advanced: flag,
  area: flag,
  isRack: flag,
  critRules: flag,
  hangar: text,
  mods: list(z.string()),
  number: amount,
  skill: text,
});

export const shipSchema = z.object({
  name: text,
  class: text,
  mass: amount,
  points: figure(z.number()),
  hull: maybe(
    z.object({ points: amount, rows: amount, stealth: text, streamlining: word(['none', 'partial', 'full']) }),
  ),
  // Old files have a plain number for each layer.
  armour: list(z.preprocess((layer) => (Array.isArray(layer) ? layer : [layer]), z.array(amount).max(2))),
  systems: list(itemSchema),
  weapons: list(itemSchema),
  ordnance: list(itemSchema),
  fighters: list(itemSchema),
  gunboatSquadrons: list(z.unknown()),
  extras: z.unknown().optional(),
  orientation: word(['alpha', 'beta']),
  civilian: flag,
  flawed: flag,
});

export type Item = z.infer<typeof itemSchema>;
export type Ship = z.infer<typeof shipSchema>;

/** Records a way in which the design differs from the file's ship. */
export type Note = (text: string) => void;

/** The guns that the Fleet Books lack, as the `weapons` section of a scenario has them, by name. */
export type Guns = Map<string, object>;

/** What an entry is read with. */
export interface Context {
  /** The ship's. */
  mass: number;
  note: Note;
  guns: Guns;
}
