/** Scores on a grid: blue where the first side leads, orange where the second does. */
import type { Bout } from '../../analysis/sweep/result.js';
import { formatEstimate, formatRate } from '../../stats/format.js';
import { aheadText } from '../grids.js';
import { type Chart, frame, keyedLabels, tooltip, UNKEYED, WIDTH } from './common.js';

export interface HeatAxis {
  title: string;
  labels: string[];
}

export const HEAT_NOTE = 'A win scores 100%, and a draw or timeout 50%. A question mark is too close to call.';
const MOST_PRINTED_COLUMNS = 12;

/** `boutAt` gives null for an illegal cell, and undefined for a blank one. */
export function heatChart(
  columns: HeatAxis,
  rows: HeatAxis,
  legend: string,
  boutAt: (column: number, row: number) => Bout | null | undefined,
): Chart {
  const [xs, ys] = [columns, rows].map(({ labels }) => keyedLabels(labels, 110));
  const values = columns.labels.flatMap((across, column) =>
    rows.labels.flatMap((down, row) => {
      const bout = boutAt(column, row);
      if (bout === undefined) return [];
      const unsure = bout?.ahead === null ? '?' : '';
      const percent = columns.labels.length > MOST_PRINTED_COLUMNS ? '' : Math.round((bout?.score.estimate ?? 0) * 100);
      return {
        x: xs[column],
        y: ys[row],
        cell: `${rows.title} ${down}, ${columns.title} ${across}`,
        score: bout?.score.estimate ?? null,
        figure: bout ? `${percent}${unsure}` : '×',
        detail: bout ? formatEstimate(bout.score, 'rate') : 'illegal',
        unwon: bout ? `${formatRate(bout.drawRate.estimate)}, ${formatRate(bout.timeoutRate.estimate)}` : '',
        ahead: bout ? aheadText(bout) : '',
      };
    }),
  );
  const channel = (field: string, { title }: HeatAxis, domain: string[], labelAngle: number): object => ({
    field,
    type: 'nominal',
    scale: { domain },
    axis: {
      title,
      labelExpr: UNKEYED,
      labelAngle,
      labelLimit: 0,
      labelOverlap: true,
      ticks: false,
      domain: false,
      labelPadding: 6,
    },
  });
  const crowded = 8 * Math.max(...columns.labels.map(({ length }) => length)) * columns.labels.length > WIDTH - 120;
  const scale = { domain: [0, 0.5, 1], range: ['#e8925a', '#f7f7f7', '#5aa7d6'], interpolate: 'rgb' as const };
  return {
    ...frame(Math.min(480, rows.labels.length * 36)),
    data: { values },
    encoding: {
      x: channel('x', columns, xs, crowded ? -45 : 0),
      y: channel('y', rows, ys, 0),
      tooltip: tooltip({ Cell: 'cell', Score: 'detail', 'Draws, timeouts': 'unwon', Ahead: 'ahead' }),
    },
    layer: [
      {
        mark: { type: 'rect', stroke: 'white' },
        encoding: {
          color: {
            field: 'score',
            type: 'quantitative',
            scale,
            legend: { title: legend, format: '.0%', values: [0, 0.5, 1], titleLimit: 280 },
          },
        },
      },
      { mark: { type: 'text', fontSize: 12 }, encoding: { text: { field: 'figure' } } },
    ],
  };
}
