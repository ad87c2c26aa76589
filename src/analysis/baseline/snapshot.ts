/** The parts of a report that are compared, checked, whether it comes from memory or from JSON. */
import { z } from 'zod';
import { InputError } from '../../core/input-error.js';
import { named } from '../../core/schema.js';
import { FORMAT_VERSION } from '../results.js';

const [text, number] = [z.string(), z.number()];
const count = z.int().min(0);

/** JSON writes null for an end that has no bound. */
function orNull(meaning: number): z.ZodType<number> {
  return z.custom<number | null>((value) => value === null || typeof value === 'number').transform((n) => n ?? meaning);
}

function list<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z.array(item).default([]);
}

const estimate = z
  .object({ estimate: orNull(NaN), low: orNull(-Infinity), high: orNull(Infinity) })
  .refine(({ low, high }) => !(low > high));

const skills = z.array(text).nullish();

const side = z.object({
  fleet: text,
  skill: text.nullish(),
  points: number,
  wins: count,
  winRate: estimate,
  pointsLost: estimate.optional(),
});

/** An engagement, a sweep's cell or a matchup. */
const bout = z
  .object({
    fights: count.min(1),
    sides: z.array(side).length(2),
    draws: count,
    timeouts: count,
    drawRate: estimate,
    timeoutRate: estimate,
    length: z.object({ mean: estimate }).optional(),
    precision: z.object({ asked: number.min(1e-6).max(0.5) }).optional(),
    name: text.default(''),
  })
  .refine(({ fights, sides, draws, timeouts }) => sides[0]?.wins + sides[1]?.wins + draws + timeouts === fights);

const design = z.object({
  mass: number,
  points: number,
  parts: z.array(z.object({ name: text, mass: number, points: number })),
  figures: named(number),
});

const fleet = z.object({ points: number, ships: z.array(z.object({ design: text, count: number })) });

const claim = z.object({
  id: text,
  verdict: text,
  expected: text.optional(),
  leftOut: z.array(text).optional(),
  summary: text,
  readings: z.array(
    z.object({
      name: text,
      default: z.boolean(),
      measured: estimate.nullable(),
      expected: text,
      unit: z.enum(['gain', 'rate', 'number']),
      fights: count,
      skill: skills,
    }),
  ),
});

const worth = z.object({ listed: number, fair: estimate.nullable(), edge: estimate, fights: number, skill: skills });
const price = worth.extend({
  id: text,
  mass: number,
  enoughFights: z.boolean().optional(),
  status: text.nullable(),
  contexts: z.array(z.unknown()),
});

const sweep = z.object({
  engagement: text,
  equalPoints: z.boolean(),
  parameters: z.array(z.object({ path: text })),
  cells: z.array(z.object({ values: z.array(z.union([text, number, z.boolean()])), result: bout.nullable() })),
});

const band = z.object({ weapon: text, defence: text, from: number, to: number, mean: number });

const scenario = z.object({
  file: text,
  title: text,
  check: z.object({ game: text, designs: named(design), fleets: named(fleet) }).optional(),
  run: z.object({ engagements: z.array(bout) }).optional(),
  claims: z.object({ game: text, claims: z.array(claim) }).optional(),
  prices: list(price),
  sweeps: list(sweep),
  matrix: z.object({ matchups: z.array(bout) }).optional(),
  damage: z.object({ rangeUnit: text, bands: z.array(band) }).optional(),
});

const rule = z.object({
  id: text,
  status: text,
  gate: z.array(text),
  evidence: worth.extend({ loosened: text.optional() }).nullable(),
});

const ledger = z.object({ file: text, board: z.object({ game: text, rules: z.array(rule) }) });
const report = z.object({ formatVersion: z.int().min(1), scenarios: z.array(scenario), ledgers: list(ledger) });

export type Snapshot = z.output<typeof report>;
export type ScenarioSnapshot = z.output<typeof scenario>;
export type LedgerSnapshot = z.output<typeof ledger>;
export type BoutSnapshot = z.output<typeof bout>;
export type ClaimSnapshot = z.output<typeof claim>;
export type DesignSnapshot = z.output<typeof design>;
export type WorthSnapshot = z.output<typeof worth>;

/** Throws an InputError that starts with `label`. */
export function snapshotOf(data: unknown, label: string): Snapshot {
  const { formatVersion, scenarios } = (data ?? {}) as Record<string, unknown>;
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${label}: This file is in format ${formatVersion}, and this version of Shakedown reads format ${FORMAT_VERSION}. Install a newer Shakedown, or write the baseline again.`,
    );
  }
  if (formatVersion === undefined || scenarios === undefined)
    throw new InputError(`${label}: This is not a report. Give the report.json that "shakedown report" writes.`);
  const checked = report.safeParse(data);
  if (checked.success) return checked.data;
  const place = z.core.toDotPath(checked.error.issues[0].path);
  throw new InputError(
    `${label}: This report is damaged: ${place} is missing or wrong. Restore it, or write it again with "shakedown report".`,
  );
}
