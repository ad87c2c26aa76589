/** What the charts share. Field names are always ours: users' names appear only as values. */
import type { Config, TopLevelSpec } from 'vega-lite';
import { fitLabels } from './labels.js';

export type Chart = TopLevelSpec;

export const INK = '#1d2733';
export const MUTED = '#55616f';
export const NEUTRAL = '#7d8896';
/** Okabe and Ito's palette, which colour-blind readers can tell apart. The first two are the sides. */
export const SERIES = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
export const DASHES = [[1, 0], [7, 3], [2, 3], [9, 3, 2, 3], [12, 5], [4, 6]]; // prettier-ignore

/** Narrow enough to stay legible when scaled to a phone; a desktop shows charts side by side. */
export const WIDTH = 420;
/** A row holds its label, and its mark below that. */
const ROW_HEIGHT = 42;
const LABEL_OFFSET = -18;

export const FONT = 'system-ui, -apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif';

export const CONFIG: Config = {
  font: FONT,
  background: 'white',
  // The table behind each chart serves screen readers better than a label on every mark.
  aria: false,
  view: { stroke: null },
  text: { fontSize: 13, color: INK },
  axis: {
    labelFontSize: 13,
    titleFontSize: 13,
    titleFontWeight: 'normal',
    titlePadding: 8,
    labelSeparation: 4,
    labelColor: MUTED,
    titleColor: MUTED,
    domainColor: '#aab3bd',
    tickColor: '#aab3bd',
    gridColor: '#e9edf1',
  },
  legend: {
    orient: 'top',
    labelFontSize: 13,
    titleFontSize: 13,
    titleFontWeight: 'normal',
    labelColor: INK,
    titleColor: MUTED,
    labelLimit: 150,
  },
};

export function frame(height: number): Pick<Chart, 'autosize' | 'config'> & { width: number; height: number } {
  return { width: WIDTH, height, autosize: { type: 'fit-x', contains: 'padding' }, config: CONFIG };
}

export function rowsFrame(rows: number): ReturnType<typeof frame> {
  return frame(rows * ROW_HEIGHT);
}

/** A category's value. The number keeps equal names apart, and "__proto__" out of Vega's lookup objects. */
export function keyed(index: number, name: string): string {
  return `${index}:${name}`;
}

/** Keyed values whose names fit in about `pixels`. Vega would cut their ends off, so give it no `labelLimit`. */
export function keyedLabels(names: string[], pixels: number, fontSize?: number): string[] {
  return fitLabels(names, pixels, fontSize).map((label, index) => keyed(index, label));
}

/** Shows a keyed value as its name, on an axis or in a legend. */
export const UNKEYED = "slice(datum.value, indexof(datum.value, ':') + 1)";

/** Gives each row the keyed `row` of its name, in the room that the rows' figures leave. */
export function labelled<T extends { figure: string }>(
  rows: T[],
  nameOf: (row: T) => string,
  letterWidth?: number,
): (T & { row: string })[] {
  const labels = keyedLabels(rows.map(nameOf), labelRoom(rows, letterWidth));
  return rows.map((row, index) => ({ ...row, row: labels[index] }));
}

/** The y channel for data with a keyed `row`. Labels sit above their marks, so that long names cost no width. */
export function rowChannel(title: string, rows: { row: string }[], labelLimit = 0): object {
  return {
    field: 'row',
    type: 'nominal',
    scale: { type: 'point', domain: rows.map(({ row }) => row), padding: 0.5, range: rowRange(rows.length) },
    axis: {
      title,
      titleX: -12,
      labelExpr: UNKEYED,
      labelAlign: 'left',
      labelPadding: -4,
      labelOffset: LABEL_OFFSET,
      labelColor: INK,
      labelLimit,
      ticks: false,
      domain: false,
    },
  };
}

function rowRange(rows: number): number[] {
  const drop = 7;
  return [drop, rows * ROW_HEIGHT + drop];
}

/** The layer that prints each row's `figure` opposite its label. */
export const ROW_FIGURES = {
  mark: { type: 'text', align: 'right', x: 'width', dy: LABEL_OFFSET, fontWeight: 600 },
  encoding: { text: { field: 'figure' } },
} as const;

/** Room for labels beside the longest of `figures`. */
function labelRoom(rows: { figure: string }[], letterWidth = 8): number {
  return Math.max(120, WIDTH - 55 - letterWidth * Math.max(0, ...rows.map(({ figure }) => figure.length)));
}

/** A tooltip of text fields, given as title: field. */
export function tooltip(fields: Record<string, string>): { field: string; title: string; type: 'nominal' }[] {
  return Object.entries(fields).map(([title, field]) => ({ field, title, type: 'nominal' }));
}
