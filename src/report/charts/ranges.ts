/** One weapon's mean damage, stepping down with range, against each defence. */
import type { DamageBand } from '../../core/game.js';
import { formatNumber } from '../../stats/format.js';
import { bandText } from '../grids.js';
import { type Chart, DASHES, frame, keyedLabels, SERIES, tooltip, UNKEYED } from './common.js';

/** Shared by the charts of one figure, so that they can be compared. */
export interface RangeScales {
  unit: string;
  farthest: number;
  strongest: number;
  defences: string[];
}

export function rangesChart(bands: DamageBand[], { unit, farthest, strongest, defences }: RangeScales): Chart {
  const domain = keyedLabels(defences, 220);
  const values = bands.flatMap((band) => {
    const alike = bands.filter(({ from, to, mean }) => from === band.from && to === band.to && mean === band.mean);
    return [band.from, band.to].map((range) => ({
      range,
      mean: band.mean,
      step: band.from + range,
      series: domain[defences.indexOf(band.defence)],
      from: band.from,
      to: band.to,
      // Lines that coincide share one tooltip.
      against: alike.map(({ defence }) => defence).join(', '),
      bandText: bandText(band),
      meanText: formatNumber(band.mean),
    }));
  });
  const columns = defences.some(({ length }) => length > 13) ? 1 : 2;
  // When the colours repeat, the dashes shift by one, so that lines still differ.
  const dashes = defences.map((_, index) => DASHES[(index + Math.floor(index / SERIES.length)) % DASHES.length]);
  const series = {
    field: 'series',
    type: 'nominal',
    legend: {
      title: null,
      labelExpr: UNKEYED,
      columns,
      labelLimit: 0,
      symbolType: 'stroke',
      symbolSize: 400,
    },
  } as const;
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain: [0, farthest], nice: false },
    axis: { title: `Range (${unit})`, tickCount: 6, grid: false },
  });
  return {
    ...frame(140),
    width: 310,
    data: { values },
    encoding: {
      y: {
        field: 'mean',
        type: 'quantitative',
        scale: { domain: [0, strongest || 1], nice: true },
        axis: { title: 'Mean damage a volley', tickCount: 4 },
      },
    },
    layer: [
      {
        mark: { type: 'line', strokeWidth: 2 },
        encoding: {
          x: x('range'),
          order: { field: 'step', type: 'quantitative' },
          color: { ...series, scale: { domain, range: SERIES } },
          strokeDash: { ...series, scale: { domain, range: dashes } },
        },
      },
      {
        mark: { type: 'rule', strokeWidth: 10, color: 'transparent' },
        encoding: {
          x: x('from'),
          x2: { field: 'to' },
          tooltip: tooltip({ Against: 'against', [`Range (${unit})`]: 'bandText', 'Mean damage': 'meanText' }),
        },
      },
    ],
  };
}
