/** Tidy tables: one row per observation, numbers unrounded, and users' text safe to open in a spreadsheet. */
import { stringify } from 'csv-stringify/sync';
import type { MatrixResult } from '../analysis/matrix/result.js';
import type { ContextResult, PriceResult } from '../analysis/price/result.js';
import type {
  CheckResult,
  ClaimResult,
  ClaimsResult,
  EngagementResult,
  OddsResult,
  ReadingResult,
  Report,
  RunResult,
  ScenarioReport,
} from '../analysis/results.js';
import type { Bout, SweepCell, SweepResult } from '../analysis/sweep/result.js';
import type { DamageBand, DesignSheet, StandIn } from '../core/game.js';
import type { Estimate } from '../stats/estimate.js';

/** Numbers must stay numbers: as text, "-0.5" would be escaped as a formula. */
type Cell = string | number | boolean | null | undefined;
type Columns<Row> = Record<string, (row: Row) => Cell>;

function csv<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = Object.values(columns);
  return stringify([Object.keys(columns), ...rows.map((row) => cells.map((cell) => cell(row)))], {
    escape_formulas: true,
    quoted_match: /[\r\n]/,
    cast: { boolean: String },
  });
}

function estimateColumns<Row>(name: string, pick: (row: Row) => Estimate | null | undefined): Columns<Row> {
  return {
    [name]: (row) => pick(row)?.estimate,
    [`${name}_low`]: (row) => pick(row)?.low,
    [`${name}_high`]: (row) => pick(row)?.high,
  };
}

function rulesOf(standIns: StandIn[]): string {
  return [...new Set(standIns.map(({ rule }) => rule))].join('; ');
}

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

const SIDES: Columns<SideRow> = {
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
};

function sideRows(run?: RunResult): SideRow[] {
  if (!run) return [];
  return run.engagements.flatMap((engagement) =>
    engagement.sides.map((_, side) => ({ seed: run.seed, engagement, side })),
  );
}

const WEAPONS: Columns<SideRow & { weapon: string; perFight: number }> = {
  ...WHICH_SIDE,
  weapon: (row) => row.weapon,
  damage_per_fight: (row) => row.perFight,
};

const LENGTHS: Columns<{ engagement: string; turn: number; fights: number }> = {
  engagement: (row) => row.engagement,
  turn: (row) => row.turn,
  fights: (row) => row.fights,
};

interface ReadingRow {
  claim: ClaimResult;
  reading?: ReadingResult;
}

const READINGS: Columns<ReadingRow> = {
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
};

function readingRows(result?: ClaimsResult): ReadingRow[] {
  return (result?.claims ?? []).flatMap((claim): ReadingRow[] =>
    claim.readings.length > 0 ? claim.readings.map((reading) => ({ claim, reading })) : [{ claim }],
  );
}

type DesignRow = DesignSheet & { name: string };

const DESIGNS: Columns<DesignRow> = {
  design: (row) => row.name,
  mass: (row) => row.mass,
  used_mass: (row) => row.usedMass,
  points: (row) => row.points,
  stand_ins: (row) => rulesOf(row.standIns),
};

function designRows(check?: CheckResult): DesignRow[] {
  return Object.entries(check?.designs ?? {}).map(([name, sheet]) => ({ ...sheet, name }));
}

const BANDS: Columns<DamageBand & { unit: string }> = {
  weapon: (row) => row.weapon,
  defence: (row) => row.defence,
  range_from: (row) => row.from,
  range_to: (row) => row.to,
  range_unit: (row) => row.unit,
  mean_damage: (row) => row.mean,
};

/** One row for each side of each engagement. */
export function runCsv(result: RunResult): string {
  return csv(SIDES, sideRows(result));
}

/** One row for each reading; a claim without readings still gets a row. */
export function claimsCsv(result: ClaimsResult): string {
  return csv(READINGS, readingRows(result));
}

/** One row for each design. */
export function checkCsv(result: CheckResult): string {
  return csv(DESIGNS, designRows(result));
}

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

/** One row for each cell. */
export function sweepCsv({ parameters, cells, seed }: SweepResult): string {
  const values = parameters.flatMap(({ path }, axis) => [
    [`parameter_${axis + 1}`, (): Cell => path],
    [`value_${axis + 1}`, (cell: SweepCell): Cell => cell.values[axis]],
  ]);
  const columns = boutColumns<SweepCell>((cell) => cell.result);
  return csv<SweepCell>(
    { ...Object.fromEntries(values), ...columns, seed: () => seed, illegal: (cell) => cell.illegal },
    cells,
  );
}

/** One row for each pair of fleets. */
export function matrixCsv({ matchups, fleets, seed }: MatrixResult): string {
  const ratingOf = (side: number) => (bout: Bout) =>
    fleets.find(({ fleet }) => fleet === bout.sides[side].fleet)?.rating;
  return csv<Bout>(
    {
      ...boutColumns<Bout>((bout) => bout),
      ...estimateColumns('rating', ratingOf(0)),
      ...estimateColumns('opponent_rating', ratingOf(1)),
      seed: () => seed,
    },
    matchups,
  );
}

/** One row for the whole verdict, then one for each context. An end that has no bound is empty. */
export function priceCsv(price: PriceResult): string {
  type Row = ContextResult | undefined;
  const figures = Object.entries({
    ...estimateColumns<Row>('fair', (row) => (row ?? price).fair),
    ...estimateColumns<Row>('edge', (row) => (row ?? price).edge),
  }).map(([name, cell]) => [name, (row: Row): Cell => (Number.isFinite(cell(row)) ? cell(row) : null)]);
  return csv<Row>(
    {
      rule: () => price.id,
      scope: (row) => (row ? 'context' : 'overall'),
      host: (row) => row?.host,
      opponent: (row) => row?.opponent,
      doctrine: (row) => row?.doctrine,
      listed: () => price.listed,
      ...Object.fromEntries(figures),
      bound: (row) => (row ? null : price.bound),
      status: (row) => (row ? null : price.status),
      uses_per_fight: (row) => (row ?? price).usesPerFight,
      fights: (row) => (row ? null : price.fights),
      seed: () => price.seed,
      stand_ins: () => rulesOf(price.standIns),
    },
    [undefined, ...price.contexts],
  );
}

/** One row for each amount of damage. */
export function oddsCsv({ distribution }: OddsResult): string {
  // Summed from the tail, so that small chances keep their digits.
  const atLeast = [...distribution];
  for (let damage = atLeast.length - 2; damage >= 0; damage--) atLeast[damage] += atLeast[damage + 1];
  return csv<number>(
    {
      damage: (damage) => damage,
      probability: (damage) => distribution[damage],
      at_least: (damage) => (damage === 0 ? 1 : Math.min(1, atLeast[damage])),
    },
    [...distribution.keys()],
  );
}

/** Every table is written even when empty, so that none is left over from an earlier report. */
export function reportCsvs(report: Report): { name: string; text: string }[] {
  const table = <Row>(columns: Columns<Row>, rows: (scenario: ScenarioReport) => Row[]): string =>
    csv<Row & { file: string }>(
      { scenario: (row) => row.file, ...columns },
      report.scenarios.flatMap((scenario) => rows(scenario).map((row) => ({ ...row, file: scenario.file }))),
    );
  return Object.entries({
    'claims.csv': table(READINGS, ({ claims }) => readingRows(claims)),
    'engagements.csv': table(SIDES, ({ run }) => sideRows(run)),
    'fight-lengths.csv': table(LENGTHS, ({ run }) =>
      (run?.engagements ?? []).flatMap(({ name, length }) =>
        length.fights.flatMap((fights, turn) => (fights > 0 ? [{ engagement: name, turn, fights }] : [])),
      ),
    ),
    'damage-by-weapon.csv': table(WEAPONS, ({ run }) =>
      sideRows(run).flatMap((row) => row.engagement.sides[row.side].damage.map((dealt) => ({ ...row, ...dealt }))),
    ),
    'damage-by-range.csv': table(BANDS, ({ damage }) =>
      damage ? damage.bands.map((band) => ({ ...band, unit: damage.rangeUnit })) : [],
    ),
    'designs.csv': table(DESIGNS, ({ check }) => designRows(check)),
  }).map(([name, text]) => ({ name, text }));
}
