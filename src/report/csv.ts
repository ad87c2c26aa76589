/** Results as CSV files. */
import type { MatrixResult } from '../analysis/matrix/result.js';
import type { LedgerRule } from '../analysis/playtest/result.js';
import type { PriceResult } from '../analysis/price/result.js';
import type { WholeOpponent, WholePriceResult, WholeWorth } from '../analysis/price/whole-result.js';
import type { CheckResult, ClaimsResult, OddsResult, Report, RunResult, ScenarioReport } from '../analysis/results.js';
import type { SweepResult } from '../analysis/sweep/result.js';
import {
  BANDS,
  cellColumns,
  cellRows,
  designRows,
  DESIGNS,
  LENGTHS,
  matchupRows,
  MATCHUPS,
  MOVES,
  priceRows,
  PRICES,
  readingRows,
  READINGS,
  RULES,
  sideRows,
  SIDES,
  SURVIVORS,
  WEAPONS,
  type CellRow,
} from './csv/columns.js';
import { csv, estimateColumns, rulesOf, type Columns } from './csv/table.js';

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

/** One row for each cell. */
export function sweepCsv(result: SweepResult): string {
  return csv(cellColumns(result.parameters.length), cellRows(result));
}

/** One row for each pair of fleets. */
export function matrixCsv(result: MatrixResult): string {
  return csv(MATCHUPS, matchupRows(result));
}

/** One row for the whole verdict, then one for each context. */
export function priceCsv(result: PriceResult): string {
  return csv(PRICES, priceRows(result));
}

/** One row for the whole field, with no opponent, and then one for each opponent. */
export function wholePriceCsv(result: WholePriceResult): string {
  return csv<WholeWorth & Partial<Pick<WholeOpponent, 'name' | 'points'>>>(
    {
      [result.kind]: () => result.name,
      listed: () => result.listed,
      opponent: ({ name }) => name,
      opponent_points: ({ points }) => points,
      ...estimateColumns<WholeWorth>('fair', ({ fair }) => fair),
      ...estimateColumns<WholeWorth>('multiplier', ({ multiplier }) => multiplier),
      seed: () => result.seed,
      stand_ins: () => rulesOf(result.standIns),
      skill: () => result.skill?.[0],
    },
    [{ fair: result.fair, multiplier: result.multiplier }, ...result.opponents],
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

const SWEEPS: Columns<CellRow & { number: number }> = {
  sweep: (row) => row.number,
  engagement: (row) => row.sweep.engagement,
  equal_points: (row) => row.sweep.equalPoints,
  ...cellColumns(2),
};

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
    'survivors.csv': table(SURVIVORS, ({ run }) =>
      sideRows(run).flatMap((row) =>
        (row.engagement.sides[row.side].survivors ?? []).map((left) => ({ ...row, ...left })),
      ),
    ),
    'damage-by-range.csv': table(BANDS, ({ damage }) =>
      damage ? damage.bands.map((band) => ({ ...band, unit: damage.rangeUnit })) : [],
    ),
    'designs.csv': table(DESIGNS, ({ check }) => designRows(check)),
    'prices.csv': table(PRICES, ({ prices = [] }) => prices.flatMap(priceRows)),
    'sweeps.csv': table(SWEEPS, ({ sweeps = [] }) =>
      sweeps.flatMap((sweep, index) => cellRows(sweep).map((row) => ({ ...row, number: index + 1 }))),
    ),
    'matchups.csv': table(MATCHUPS, ({ matrix }) => matchupRows(matrix)),
    'board.csv': csv<LedgerRule & { ledger: string }>(
      { ledger: (row) => row.ledger, ...RULES },
      (report.ledgers ?? []).flatMap(({ file, board }) => board.rules.map((rule) => ({ ...rule, ledger: file }))),
    ),
    'moves.csv': csv(MOVES, report.comparison?.moves ?? []),
  }).map(([name, text]) => ({ name, text }));
}
