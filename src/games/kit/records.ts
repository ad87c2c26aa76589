/** Records and record sheets, for the games whose designs are simple. */
import type { DesignRecord, DesignSheet, RangeTable } from '../../core/game.js';
import type { Rolls, Track } from '../../core/record-sheet.js';

const BOXES_IN_A_ROW = 10;

/** What costing the design gave. */
export function plainRecord(name: string, sheet: DesignSheet, builtIn: boolean): DesignRecord {
  const { mass, points, parts, standIns } = sheet;
  const systems = parts.map((part) => ({ ...part, count: 1, arcs: null }));
  const placed = { navy: builtIn ? 'built-in' : null, navyTitle: builtIn ? 'Built in' : null, class: null };
  return { name, ...placed, mass, points, fieldedPoints: points, statistics: {}, systems, standIns };
}

export function inTens(label: string, boxes: number): Track {
  const rows = Array.from({ length: Math.ceil(boxes / BOXES_IN_A_ROW) }, (_, row) => ({
    boxes: Math.min(BOXES_IN_A_ROW, boxes - row * BOXES_IN_A_ROW),
  }));
  return { label, rows };
}

export function rollsOf(table: RangeTable | undefined, unit: string): Rolls | undefined {
  return (
    table && {
      unit,
      ranges: table.bands.map(({ to }) => to),
      rows: table.rolls.map((label, row) => ({ label, cells: table.bands.map(({ rolls }) => rolls[row]) })),
    }
  );
}

export function factsOf(facts: Record<string, string | number | false | undefined>): [string, string][] {
  return Object.entries(facts).flatMap(([label, value]): [string, string][] =>
    value === undefined || value === false ? [] : [[label, String(value)]],
  );
}
