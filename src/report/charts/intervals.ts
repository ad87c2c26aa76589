/** One estimate a row, with its interval, against a mark and perhaps a band. */
import type { Estimate } from '../../stats/estimate.js';
import { formatEstimate, formatPoint, type Unit } from '../format.js';
import { type Chart, INK, keyed, labelRoom, ROW_FIGURES, rowChannel, rowsFrame, SERIES, tooltip } from './common.js';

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

/** An interval that has no end runs to the edge. */
export function intervalsChart(rows: { label: string; value: Estimate }[], axes: IntervalAxes): Chart {
  const { mark, reach = 0, unit, beside = [] } = axes;
  const ends = [...rows.map(({ value }) => value), ...beside]
    .flatMap(({ estimate, low, high }) => [estimate, low, high])
    .filter(Number.isFinite)
    .concat(mark - reach, mark + reach);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const margin = (most - least || 1) * 0.08;
  const domain = [least - margin, most + margin];
  const inside = (value: number): number => Math.min(domain[1], Math.max(domain[0], value));
  const values = rows.map(({ label, value }, index) => ({
    row: keyed(index, label),
    label,
    estimate: inside(value.estimate),
    low: inside(value.low),
    high: inside(value.high),
    mark,
    from: mark - reach,
    to: mark + reach,
    figure: formatPoint(value, unit),
    detail: formatEstimate(value, unit),
  }));
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain, nice: false, zero: false },
    axis: { title: axes.values, tickCount: 5, grid: false, format: unit === 'number' ? ',~f' : '+~%' },
  });
  return {
    ...rowsFrame(values.length),
    data: { values },
    encoding: {
      y: rowChannel(axes.rows, values, labelRoom(values)),
      tooltip: tooltip({ [axes.rows]: 'label', [axes.values]: 'detail' }),
    },
    layer: [
      { mark: { type: 'rule', color: '#dbe1e7', x: 0, x2: 'width' } },
      { mark: { type: 'bar', height: 16, color: '#cfe3f2' }, encoding: { x: x('from'), x2: { field: 'to' } } },
      { mark: { type: 'tick', size: 16, thickness: 1.5, color: INK, orient: 'vertical' }, encoding: { x: x('mark') } },
      { mark: { type: 'rule', strokeWidth: 2.5, color: SERIES[0] }, encoding: { x: x('low'), x2: { field: 'high' } } },
      { mark: { type: 'circle', size: 70, opacity: 1, color: SERIES[0] }, encoding: { x: x('estimate') } },
      ROW_FIGURES,
    ],
  };
}
