/** One estimate a row, with its interval, against a mark and perhaps a band. */
import type { Estimate } from '../../stats/estimate.js';
import { formatEstimate, formatPoint, type Unit } from '../../stats/format.js';
import { COLOURS, TONES } from '../page/status.js';
import { type Chart, frame, INK, keyedLabels, SERIES, tooltip, UNKEYED } from './common.js';

export interface IntervalRow {
  label: string;
  value: Estimate;
  /** In place of the value's own words: at the end of the row, and in the tooltip. */
  figure?: string;
  detail?: string;
  /** In place of the chart's. */
  reach?: number;
  /** Gives its mark a shape and a colour. */
  status?: keyof typeof COLOURS | 'stale';
}

export interface IntervalAxes {
  rows: string;
  values: string;
  unit: Unit;
  /** What the estimates are compared with. */
  mark: number;
  /** How far the band reaches each way from the mark. */
  reach?: number;
  /** Further figures that the scale must hold, so that charts can be compared. */
  beside?: Estimate[];
}

const ROW_HEIGHT = 21;
const FORMATS: Record<Unit, string> = { number: ',~f', gain: '+~%', rate: '~%' };
const LOOKS = {
  red: { ...COLOURS.red, shape: 'diamond' },
  blue: { ...COLOURS.blue, shape: 'square' },
  green: { ...COLOURS.green, shape: 'circle' },
  none: { ...COLOURS.none, shape: 'cross' },
  stale: { word: 'Stale', tone: 'open', shape: 'triangle-down' },
} as const;

function statusChannels(rows: IntervalRow[]): { color: object; shape: object } {
  const looks = Object.entries(LOOKS).flatMap(([key, look]) => (rows.some(({ status }) => status === key) ? look : []));
  if (looks.length === 0) return { color: { value: SERIES[0] }, shape: { value: 'circle' } };
  const channel = (range: string[]): object => ({
    field: 'status',
    type: 'nominal',
    scale: { domain: looks.map(({ word }) => word), range },
    legend: { title: null, orient: 'bottom', columns: 3, symbolOpacity: 1, offset: 8 },
  });
  return { color: channel(looks.map(({ tone }) => TONES[tone])), shape: channel(looks.map(({ shape }) => shape)) };
}

/** An interval that has no end runs to the edge. */
export function intervalsChart(rows: IntervalRow[], axes: IntervalAxes): Chart {
  const { mark, reach: usual = 0, unit, beside = [] } = axes;
  const ends = [...rows.map(({ value }) => value), ...beside]
    .flatMap(({ estimate, low, high }) => [estimate, low, high])
    .filter(Number.isFinite)
    .concat(mark - usual, mark + usual);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = (most - least || 1) * 0.06;
  const domain = [least - margin, most + margin];
  const inside = (value: number): number => Math.min(domain[1], Math.max(domain[0], value));
  const labels = keyedLabels(
    rows.map(({ label }) => label),
    165,
    12,
  );
  const values = rows.map(({ label, value, figure, detail, reach = usual, status }, index) => ({
    row: labels[index],
    label,
    estimate: inside(value.estimate),
    low: inside(value.low ?? -Infinity),
    high: inside(value.high ?? Infinity),
    mark,
    from: inside(mark - reach),
    to: inside(mark + reach),
    figure: figure ?? formatPoint(value, unit),
    detail: detail ?? formatEstimate(value, unit),
    ...(status && { status: LOOKS[status].word }),
  }));
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain, nice: false, zero: false },
    axis: {
      title: axes.values,
      tickCount: 3,
      labelFontSize: 12,
      labelOverlap: true,
      grid: false,
      format: FORMATS[unit],
    },
  });
  const { color, shape } = statusChannels(rows);
  return {
    ...frame(values.length * ROW_HEIGHT),
    data: { values },
    encoding: {
      y: {
        field: 'row',
        type: 'nominal',
        scale: { type: 'point', domain: values.map(({ row }) => row), padding: 0.5 },
        axis: {
          ...{ title: axes.rows, titleAngle: 0, titleAlign: 'right', titleX: -6, titleY: -4 },
          ...{ labelExpr: UNKEYED, labelColor: INK, labelFontSize: 12, labelLimit: 0, labelPadding: 6 },
          ...{ ticks: false, domain: false, grid: true },
        },
      },
      tooltip: tooltip({ [axes.rows]: 'label', Measured: 'detail', ...(rows[0]?.status && { Status: 'status' }) }),
    },
    layer: [
      { mark: { type: 'bar', height: ROW_HEIGHT, color: '#dcebf6' }, encoding: { x: x('from'), x2: { field: 'to' } } },
      {
        mark: { type: 'tick', size: ROW_HEIGHT, thickness: 1.25, color: INK, opacity: 1, orient: 'vertical' },
        encoding: { x: x('mark') },
      },
      { mark: { type: 'rule', strokeWidth: 2.5 }, encoding: { x: x('low'), x2: { field: 'high' }, color } },
      { mark: { type: 'point', filled: true, size: 70, opacity: 1 }, encoding: { x: x('estimate'), color, shape } },
      {
        mark: { type: 'text', align: 'left', x: 'width', dx: 6, fontSize: 12 },
        encoding: { text: { field: 'figure' } },
      },
    ],
  } as Chart;
}
