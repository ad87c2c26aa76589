/** The rows and columns of each table. */
import type { Move } from '../../analysis/baseline/result.js';
import type { MatrixResult } from '../../analysis/matrix/result.js';
import type { LedgerRule } from '../../analysis/playtest/result.js';
import type { ContextResult, PriceResult } from '../../analysis/price/result.js';
import type {
  CheckResult,
  ClaimResult,
  ClaimsResult,
  EngagementResult,
  OutcomeLosses,
  ReadingResult,
  RunResult,
  Survivors,
  WeaponDamage,
} from '../../analysis/results.js';
import type { Bout, SweepCell, SweepResult } from '../../analysis/sweep/result.js';
import type { DamageBand, DesignSheet } from '../../core/game.js';
import type { Estimate } from '../../stats/estimate.js';
import { estimateColumns, rulesOf, type Cell, type Columns } from './table.js';

interface SideRow {
  seed: number;
  engagement: EngagementResult;
  side: number;
}

const WHICH_SIDE: Columns<SideRow> = {
  engagement: (row) => row.engagement.name,
  side: (row) => row.side + 1,
  fleet: (row) => row.engagement.sides[row.side].fleet,
};

function lossColumns(name: string, outcome: OutcomeLosses['outcome']): Columns<SideRow> {
  return estimateColumns<SideRow>(
    `points_lost_in_${name}`,
    (row) => row.engagement.sides[row.side].lossesByOutcome?.find((losses) => losses.outcome === outcome)?.pointsLost,
  );
}

function skillColumns<Row>(pick: (row: Row) => Cell[] | null | undefined): Columns<Row> {
  return { skill: (row) => pick(row)?.[0], opponent_skill: (row) => pick(row)?.[1] };
}

export const SIDES: Columns<SideRow> = {
  ...WHICH_SIDE,
  points: (row) => row.engagement.sides[row.side].points,
  fights: (row) => row.engagement.fights,
  wins: (row) => row.engagement.sides[row.side].wins,
  draws: (row) => row.engagement.draws,
  timeouts: (row) => row.engagement.timeouts,
  ...estimateColumns<SideRow>('win_rate', (row) => row.engagement.sides[row.side].winRate),
  ...estimateColumns<SideRow>('draw_rate', (row) => row.engagement.drawRate),
  ...estimateColumns<SideRow>('timeout_rate', (row) => row.engagement.timeoutRate),
  ...estimateColumns<SideRow>('points_lost', (row) => row.engagement.sides[row.side].pointsLost),
  ...estimateColumns<SideRow>('mean_turns', (row) => row.engagement.length.mean),
  median_turns: (row) => row.engagement.length.median,
  seed: (row) => row.seed,
  stand_ins: (row) => rulesOf(row.engagement.standIns),
  ...lossColumns('wins', 'win'),
  ...lossColumns('defeats', 'loss'),
  ...lossColumns('draws', 'draw'),
  ...lossColumns('timeouts', 'timeout'),
  skill: (row) => row.engagement.sides[row.side].skill,
};

export function sideRows(run?: RunResult): SideRow[] {
  if (!run) return [];
  return run.engagements.flatMap((engagement) =>
    engagement.sides.map((_, side) => ({ seed: run.seed, engagement, side })),
  );
}

export const WEAPONS: Columns<SideRow & WeaponDamage> = {
  ...WHICH_SIDE,
  weapon: (row) => row.weapon,
  damage_per_fight: (row) => row.perFight,
  told_per_fight: (row) => row.told,
  stopped_per_fight: (row) => row.stopped,
  wasted_per_fight: (row) => row.wasted,
};

export const SURVIVORS: Columns<SideRow & Survivors> = {
  ...WHICH_SIDE,
  design: (row) => row.design,
  fielded: (row) => row.fielded,
  ...estimateColumns<Survivors>('left', (row) => row.left),
};

export const LENGTHS: Columns<{ engagement: string; turn: number; fights: number }> = {
  engagement: (row) => row.engagement,
  turn: (row) => row.turn,
  fights: (row) => row.fights,
};

interface ReadingRow {
  claim: ClaimResult;
  reading?: ReadingResult;
}

export const READINGS: Columns<ReadingRow> = {
  claim: (row) => row.claim.id,
  claim_verdict: (row) => row.claim.verdict,
  reading: (row) => row.reading?.name,
  default: (row) => row.reading?.default,
  verdict: (row) => (row.reading ?? row.claim).verdict,
  ...estimateColumns<ReadingRow>('measured', (row) => (row.reading ?? row.claim).measured),
  unit: (row) => row.reading?.unit,
  expected: (row) => row.reading?.expected,
  expected_low: (row) => row.reading?.bounds.low,
  expected_high: (row) => row.reading?.bounds.high,
  fights: (row) => row.reading?.fights,
  seed: (row) => row.claim.seed,
  stand_ins: (row) => rulesOf((row.reading ?? row.claim).standIns),
  says: (row) => row.claim.says,
  reason: (row) => row.claim.reason,
  game: (row) => row.claim.game,
  left_out: (row) => row.claim.leftOut?.join('; '),
  ...skillColumns<ReadingRow>((row) => row.reading?.skill),
};

export function readingRows(result?: ClaimsResult): ReadingRow[] {
  return (result?.claims ?? []).flatMap((claim): ReadingRow[] =>
    claim.readings.length > 0 ? claim.readings.map((reading) => ({ claim, reading })) : [{ claim }],
  );
}

type DesignRow = DesignSheet & { name: string };

export const DESIGNS: Columns<DesignRow> = {
  design: (row) => row.name,
  mass: (row) => row.mass,
  used_mass: (row) => row.usedMass,
  points: (row) => row.points,
  stand_ins: (row) => rulesOf(row.standIns),
};

export function designRows(check?: CheckResult): DesignRow[] {
  return Object.entries(check?.designs ?? {}).map(([name, sheet]) => ({ ...sheet, name }));
}

export const BANDS: Columns<DamageBand & { unit: string }> = {
  weapon: (row) => row.weapon,
  defence: (row) => row.defence,
  range_from: (row) => row.from,
  range_to: (row) => row.to,
  range_unit: (row) => row.unit,
  mean_damage: (row) => row.mean,
};

function boutColumns<Row>(pick: (row: Row) => Bout | null): Columns<Row> {
  return {
    fights: (row) => pick(row)?.fights,
    wins: (row) => pick(row)?.sides[0].wins,
    losses: (row) => pick(row)?.sides[1].wins,
    draws: (row) => pick(row)?.draws,
    timeouts: (row) => pick(row)?.timeouts,
    fleet: (row) => pick(row)?.sides[0].fleet,
    opponent: (row) => pick(row)?.sides[1].fleet,
    points: (row) => pick(row)?.sides[0].points,
    opponent_points: (row) => pick(row)?.sides[1].points,
    ...estimateColumns<Row>('win_rate', (row) => pick(row)?.sides[0].winRate),
    ...estimateColumns<Row>('loss_rate', (row) => pick(row)?.sides[1].winRate),
    ...estimateColumns<Row>('score', (row) => pick(row)?.score),
    ahead: (row) => pick(row)?.sides.find((_, side) => side === pick(row)?.ahead)?.fleet,
    stand_ins: (row) => rulesOf(pick(row)?.standIns ?? []),
  };
}

export interface CellRow {
  sweep: SweepResult;
  cell: SweepCell;
}

/** `axes` is the number of parameters that get columns. */
export function cellColumns(axes: number): Columns<CellRow> {
  const values = Array.from({ length: axes }, (_, axis) => [
    [`parameter_${axis + 1}`, (row: CellRow): Cell => row.sweep.parameters[axis]?.path],
    [`value_${axis + 1}`, (row: CellRow): Cell => row.cell.values[axis]],
  ]);
  return {
    ...Object.fromEntries(values.flat()),
    ...boutColumns<CellRow>((row) => row.cell.result),
    seed: (row) => row.sweep.seed,
    illegal: (row) => row.cell.illegal,
    ...skillColumns<CellRow>((row) => row.cell.result?.sides.map(({ skill }) => skill)),
  };
}

export function cellRows(sweep: SweepResult): CellRow[] {
  return sweep.cells.map((cell) => ({ sweep, cell }));
}

interface MatchupRow {
  matrix: MatrixResult;
  bout: Bout;
}

function ratingOf({ matrix, bout }: MatchupRow, side: number): Estimate | undefined {
  return matrix.fleets.find(({ fleet }) => fleet === bout.sides[side].fleet)?.rating;
}

export const MATCHUPS: Columns<MatchupRow> = {
  ...boutColumns<MatchupRow>((row) => row.bout),
  ...estimateColumns<MatchupRow>('rating', (row) => ratingOf(row, 0)),
  ...estimateColumns<MatchupRow>('opponent_rating', (row) => ratingOf(row, 1)),
  seed: (row) => row.matrix.seed,
  ...skillColumns<MatchupRow>((row) => row.bout.sides.map(({ skill }) => skill)),
};

export function matchupRows(matrix?: MatrixResult): MatchupRow[] {
  return matrix?.matchups.map((bout) => ({ matrix, bout })) ?? [];
}

interface PriceRow {
  price: PriceResult;
  context?: ContextResult;
}

export const PRICES: Columns<PriceRow> = {
  rule: (row) => row.price.id,
  scope: (row) => (row.context ? 'context' : 'overall'),
  host: (row) => row.context?.host,
  opponent: (row) => row.context?.opponent,
  doctrine: (row) => row.context?.doctrine,
  listed: (row) => row.price.listed,
  ...estimateColumns<PriceRow>('fair', (row) => (row.context ?? row.price).fair),
  ...estimateColumns<PriceRow>('edge', (row) => (row.context ?? row.price).edge),
  bound: (row) => (row.context ? null : row.price.bound),
  status: (row) => (row.context ? null : row.price.status),
  uses_per_fight: (row) => (row.context ?? row.price).usesPerFight,
  fights: (row) => (row.context ? null : row.price.fights),
  seed: (row) => row.price.seed,
  stand_ins: (row) => rulesOf(row.price.standIns),
  skill: (row) => row.price.skill?.[0],
};

export function priceRows(price: PriceResult): PriceRow[] {
  return [{ price }, ...price.contexts.map((context) => ({ price, context }))];
}

export const RULES: Columns<LedgerRule> = {
  rule: (row) => row.id,
  title: (row) => row.title,
  status: (row) => row.status,
  author_status: (row) => row.authorStatus,
  measured_status: (row) => row.measured,
  stale: (row) => row.stale,
  listed: (row) => row.evidence?.listed,
  ...estimateColumns<LedgerRule>('fair', (row) => row.evidence?.fair),
  ...estimateColumns<LedgerRule>('edge', (row) => row.evidence?.edge),
  bound: (row) => row.evidence?.bound,
  fights: (row) => row.evidence?.fights,
  seed: (row) => row.evidence?.seed,
  tested: (row) => row.evidence?.date,
  table_wins: (row) => row.games.wins,
  table_losses: (row) => row.games.losses,
  table_draws: (row) => row.games.draws,
  override: (row) => row.override?.reason,
  needs: (row) => row.needs.map(({ kind }) => kind).join('; '),
  gate: (row) => row.gate.join(' '),
  stand_ins: (row) => rulesOf(row.evidence?.standIns ?? []),
  skill: (row) => row.evidence?.skill?.[0],
};

export const MOVES: Columns<Move> = {
  file: (row) => row.file,
  kind: (row) => row.kind,
  name: (row) => row.name,
  measure: (row) => row.measure,
  unit: (row) => row.unit,
  ...estimateColumns<Move>('before', (row) => row.before),
  ...estimateColumns<Move>('after', (row) => row.after),
  summary: (row) => row.summary,
};
