/** The ledger's file format, described in docs/playtest.md. */
import { z } from 'zod';
import { decimal, list, name, orEmpty, section, whole } from '../../core/schema.js';
import { GAME_IDS } from '../../games/registry.js';
import { refusal, type Finding } from '../../scenario/findings.js';
import { complainIn } from '../../scenario/include.js';
import { readLoosely } from '../../scenario/mend.js';
import { parseSource } from '../../scenario/source.js';
import { USUAL_BANDS, type Bands } from '../price/result.js';

const LEDGER_FORMAT = 1;
export const MOST_POINTS = 1e9;

const status = z.enum(['red', 'blue', 'green']);
const date = z.iso.date('Write the date as year-month-day, such as 2026-03-14.');
/** An end that has no bound is infinite. */
const end = z.custom<number>((value) => typeof value === 'number', 'This must be a number.');
const estimate = z.strictObject({ estimate: end, low: end, high: end });
const fingerprint = z.strictObject({
  rule: name,
  cost: name,
  gauntlet: name,
  engine: name,
  skill: name.optional(),
  expert: name.optional(),
});
const context = z.strictObject({ host: name, opponent: name, edge: end });
const points = z.number().positive().max(MOST_POINTS);

const request = z.strictObject({
  options: z.record(z.string(), z.unknown()).optional(),
  against: name.optional(),
  hosts: z.array(name).min(1).optional(),
  opponents: z.array(name).min(1).optional(),
});

const bands = z.strictObject({
  edge: decimal(0, 1).optional(),
  fair: decimal(0, 1).optional(),
  'fair-points': decimal(0, MOST_POINTS).optional(),
  context: decimal(0, 1).optional(),
  undecided: decimal(0, 1).optional(),
});

const skillFigures = z.strictObject({
  status: status.nullable(),
  fair: estimate.nullable(),
  edge: estimate,
  fights: z.number(),
});

const relative = z.strictObject({
  id: name,
  listed: z.number(),
  fair: estimate,
  /** The price at which the rule is as good a buy as this relative. */
  match: z.number().optional(),
});

const evidence = z.strictObject({
  date,
  status: status.nullable(),
  reasons: z.array(z.string()),
  priced: name,
  listed: z.number(),
  fair: estimate.nullable(),
  edge: estimate,
  bound: z.enum(['at-least', 'at-most', 'unknown']).optional(),
  recommended: z.number().optional(),
  /** Such as "on every ship". Only if two loadings were tried. */
  loading: z.strictObject({ name: z.enum(['heavy', 'light']), words: name }).optional(),
  /** Whether experts gave the same colour: null if they were not asked. Absent if the game had no skills. */
  confirmed: z.boolean().nullable().optional(),
  /** Only if experts were asked. */
  'by-skill': z.record(z.string(), skillFigures).optional(),
  relative: relative.optional(),
  situational: z.boolean(),
  /** Why more fights would not help: too many had no winner, or it never came into play. */
  untried: z.enum(['stalled', 'unused']).optional(),
  best: context,
  worst: context,
  readings: z.array(z.strictObject({ name, status: status.nullable(), edge: end, fair: end.nullable() })).optional(),
  'stand-ins': z.array(z.strictObject({ rule: name, text: z.string() })).optional(),
  seed: z.number(),
  fights: z.number(),
  /** The flags that made it less precise than usual. */
  loosened: z.string().optional(),
  /** The --fights and precisions that were given, so that the test can be repeated. */
  asked: z
    .strictObject({
      fights: z.number().optional(),
      precision: z.number().optional(),
      'confirm-precision': z.number().optional(),
    })
    .optional(),
  request: request.optional(),
  bands: bands.optional(),
  fingerprint,
});

const lack = z.enum([
  'missing',
  'untested',
  'stale',
  'red',
  'unproven',
  'loosened',
  'novices',
  'unconfirmed',
  'games',
  'stand-ins',
  'disagrees',
]);

const event = z.strictObject({
  date,
  by: name,
  what: z.enum(['added', 'changed', 'tested', 'promoted', 'demoted']),
  /** The rule's status afterwards. */
  status,
  revision: name.optional(),
  reason: name.optional(),
  measured: status.nullable().optional(),
  seed: z.number().optional(),
  fights: z.number().optional(),
  listed: z.number().optional(),
  fair: estimate.nullable().optional(),
  edge: estimate.optional(),
  games: z.number().optional(),
  /** For an override: the needs that it excused, and the fingerprint at the time. */
  waived: z.array(lack).optional(),
  fingerprint: fingerprint.optional(),
});

const game = z.strictObject({
  date,
  result: z.enum(['win', 'loss', 'draw']),
  revision: name,
  points: points.optional(),
  'opponent-points': points.optional(),
  engagement: name.optional(),
  side: name.optional(),
  /** Whom it was played against, and who used the rule, in the players' own words. */
  opponent: name.optional(),
  faction: name.optional(),
  /** The ledger's other rules that the same side used. Each of them has this game too. */
  with: z.array(z.strictObject({ rule: name, revision: name })).optional(),
  /** The share of the decided fights that the side won in simulation. */
  predicted: z.strictObject({ estimate: decimal(0, 1), low: decimal(0, 1), high: decimal(0, 1) }).optional(),
  players: name.optional(),
  notes: name.optional(),
  /** Who logged it, if they said. */
  by: name.optional(),
});

const entry = z.strictObject({
  status: status.default('blue'),
  'author-status': name.optional(),
  request: request.optional(),
  evidence: evidence.optional(),
  history: list(event),
  games: list(game),
});

const ledger = z.strictObject({
  format: z.literal(LEDGER_FORMAT),
  game: z.enum(GAME_IDS),
  scenario: name.optional(),
  settings: orEmpty(
    z.strictObject({
      'table-games': whole(0, 10_000).default(0),
      'stand-in-games': whole(1, 10_000).default(3),
      bands: orEmpty(bands),
    }),
  ),
  rules: section(orEmpty(entry)),
});

export type Ledger = z.output<typeof ledger>;
export type Entry = z.output<typeof entry>;
export type Evidence = z.output<typeof evidence>;
export type LedgerEvent = z.output<typeof event>;
export type TableGame = z.output<typeof game>;
export type Request = z.output<typeof request>;
export type Lack = z.output<typeof lack>;

export function bandsOf({ 'fair-points': fairPoints, ...rest }: z.output<typeof bands> = {}): Bands {
  return { ...USUAL_BANDS, ...rest, fairPoints: fairPoints ?? USUAL_BANDS.fairPoints };
}

/** Throws an InputError that places every mistake. */
export function parseLedger(text: string, file: string): Ledger {
  const findings: Finding[] = [];
  const source = parseSource(text, file, findings);
  if (!source) throw refusal(findings);
  const complain = complainIn(source, findings);
  const { format, designs, weapons, fleets, engagements } = source.data;
  if (typeof format === 'number' && format > LEDGER_FORMAT) {
    const cause = `This ledger is in format ${format}, and this version of Shakedown reads format ${LEDGER_FORMAT}.`;
    complain({ path: ['format'], cause, suggestion: 'Install a newer Shakedown.' });
  } else if (designs ?? weapons ?? fleets ?? engagements) {
    complain({ path: [], cause: 'This is a scenario, not a ledger.', suggestion: 'Give a scenario with --in.' });
  } else {
    const read = readLoosely(ledger, source.data, complain, { keepKeys: true });
    if (read && findings.length === 0) return read;
  }
  throw refusal(findings);
}

export function blankLedger(gameId: string): string {
  return `# A playtest ledger: see "shakedown playtest --help". Keep it in git. Your comments are kept.
format: ${LEDGER_FORMAT}
game: ${gameId}
settings:
  table-games: 0 # real games that a rule needs before it can turn green
`;
}
