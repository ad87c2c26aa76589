/** The keys that every game's scenarios share. */
import { z } from 'zod';
import type { EngagementData, Game, ShipLine } from '../core/game.js';
import { decimal, name, named, section, whole } from '../core/schema.js';
import { GAME_IDS } from '../games/registry.js';
import { agenda, type Agenda } from './agenda.js';

export const SCENARIO_FORMAT = 1;
const MOST_FIGHTS = 1e12;
export const MOST_OF_ONE_DESIGN = 1000;
const MOST_POINTS = 1e9;

function list<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((data) => data ?? [], z.array(item));
}

export const includes = z.preprocess((data) => (typeof data === 'string' ? [data] : data), list(name));

/** What a file says of itself. An included file's header is checked, but the top file's counts. */
export const header = {
  game: z.enum(GAME_IDS),
  format: whole(1, SCENARIO_FORMAT).optional(),
  title: name.optional(),
  seed: whole(0, Number.MAX_SAFE_INTEGER).default(1),
  fights: whole(1, MOST_FIGHTS).default(200_000),
  include: z.unknown().optional(),
  copies: list(name).describe('Sections whose entries give way to those of the same name in a joined file'),
  report: agenda,
};
export const HEADER_KEYS = Object.keys(header);
export const SHARED_SECTIONS = ['fleets', 'engagements', 'claims'];

/** A fleet as it is written, before any budget is spent. A line has `count` or `points`. */
export interface ListedFleet {
  points?: number;
  ships: Map<string, Partial<ShipLine> & { points?: number }>;
}

/** It also holds the keys of `Game.sections`. */
export interface Envelope {
  fleets: Map<string, ListedFleet>;
  engagements: EngagementData[];
  title?: string;
  seed: number;
  fights: number;
  report: Agenda;
  /** Checked later, because their measures come from the opened game. */
  claims: unknown[];
}

export function envelopeFor(game: Game): z.ZodType<Envelope> {
  const count = whole(1, MOST_OF_ONE_DESIGN);
  const budget = decimal(1, MOST_POINTS).optional();
  const spelledOut = z
    .strictObject({
      count: count.optional(),
      points: budget.describe('In place of count: buy as many as fit in these points'),
      ...game.lineKeys,
    })
    .refine((given) => given.count !== undefined || given.points !== undefined, {
      error: 'This line does not say how many ships.',
      params: { suggestion: 'Add "count: 2", or "points: 700" for as many as that buys.' },
    })
    .refine((given) => given.count === undefined || given.points === undefined, {
      error: 'This line has both a count and points to spend.',
      params: { suggestion: 'Keep one of the two.' },
    });
  const line = z
    .union([count, spelledOut])
    .transform((given) => (typeof given === 'number' ? { count: given } : given));
  const ships = named(line).refine((lines) => lines.size > 0, {
    error: 'This fleet has no ships.',
    params: { suggestion: 'List them as "design: number".' },
  });
  const points = budget.describe('Buy the ships in their listed proportions, up to these points');
  const sides = z
    .array(name)
    .refine((fleets) => fleets.length <= 2, {
      error: 'A fight has two sides, and this names more.',
      params: { suggestion: 'List allies’ ships in one fleet, or use "shakedown matrix" to fight every pair.' },
    })
    .refine((fleets) => fleets.length >= 2, {
      error: 'A fight has two sides, and this names fewer.',
      params: { suggestion: 'Name two fleets, or the same one twice.' },
    })
    .meta({ minItems: 2, maxItems: 2 });
  return z.strictObject({
    ...header,
    ...game.sections,
    fleets: section(z.strictObject({ ships, points, ...game.fleetKeys })),
    engagements: list(z.strictObject({ name, sides, ...game.engagementKeys })),
    claims: list(z.unknown()),
  }) as unknown as z.ZodType<Envelope>;
}
