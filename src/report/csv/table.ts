/** Tidy tables: one row per observation, numbers unrounded, and users' text safe to open in a spreadsheet. */
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { StandIn } from '../../core/game.js';
import type { Estimate } from '../../stats/estimate.js';
import { harmlessLines } from '../../core/harmless.js';

/** Numbers must stay numbers: as text, "-0.5" would be escaped as a formula. */
export type Cell = string | number | boolean | null | undefined;
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export function csv<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = Object.values(columns);
  return stringify([Object.keys(columns), ...rows.map((row) => cells.map((cell) => cell(row)))], {
    escape_formulas: true,
    quoted_match: /[\r\n]/,
    // An end that has no bound is empty.
    cast: { string: harmlessLines, boolean: String, number: (value) => (Number.isFinite(value) ? String(value) : '') },
  });
}

export function estimateColumns<Row>(name: string, pick: (row: Row) => Estimate | null | undefined): Columns<Row> {
  return {
    [name]: (row) => pick(row)?.estimate,
    [`${name}_low`]: (row) => pick(row)?.low,
    [`${name}_high`]: (row) => pick(row)?.high,
  };
}

export function rulesOf(standIns: StandIn[]): string {
  return [...new Set(standIns.map(({ rule }) => rule))].join('; ');
}
