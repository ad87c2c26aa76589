/** One labelled bar a row, with an interval where there is one. */
import type { Estimate } from '../../stats/estimate.js';
import { formatEstimate, formatPoint, type Unit } from '../../stats/format.js';
import { type Chart, INK, labelled, ROW_FIGURES, rowChannel, rowsFrame, tooltip } from './common.js';

export interface Bar {
  label: string;
  value: Estimate;
  colour: string;
  /** Draws a pale bar of this length behind, as the whole of which the value is a part. */
  whole?: number;
  /** Follows the figure, such as " of 600". */
  suffix?: string;
}

export interface BarAxes {
  rows: string;
  /** With its unit. */
  values: string;
  unit: Unit;
  /** Charts that are to be compared share this. */
  most?: number;
}

export function barsChart(bars: Bar[], axes: BarAxes): Chart {
  const rows = bars.map(({ label, value, colour, whole = 0, suffix = '' }) => ({
    label,
    colour,
    whole,
    ...value,
    figure: formatPoint(value, axes.unit) + suffix,
    detail: formatEstimate(value, axes.unit) + suffix,
  }));
  const values = labelled(rows, ({ label }) => label);
  const most = axes.most ?? Math.max(...values.flatMap(({ high, whole }) => [high, whole]));
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain: [0, most || 1], clamp: true },
    axis: { title: axes.values, tickCount: 5, grid: false, format: axes.unit === 'number' ? ',~f' : '~%' },
  });
  return {
    ...rowsFrame(bars.length),
    data: { values },
    encoding: {
      y: rowChannel(axes.rows, values),
      tooltip: tooltip({ [axes.rows]: 'label', [axes.values]: 'detail' }),
    },
    layer: [
      { mark: { type: 'bar', height: 14, color: '#e9edf1' }, encoding: { x: x('whole') } },
      {
        mark: { type: 'bar', height: 14 },
        encoding: { x: x('estimate'), color: { field: 'colour', type: 'nominal', scale: null } },
      },
      {
        transform: [{ filter: 'datum.high > datum.low' }],
        mark: { type: 'rule', color: INK, strokeWidth: 2.5 },
        encoding: { x: x('low'), x2: { field: 'high' } },
      },
      ROW_FIGURES,
    ],
  };
}
