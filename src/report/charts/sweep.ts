/** Each way that a fight can end, against one parameter. */
import type { Bout, SweepResult } from '../../analysis/sweep/result.js';
import type { Estimate } from '../../stats/estimate.js';
import { formatEstimate } from '../../stats/format.js';
import { type Chart, DASHES, frame, keyedLabels, NEUTRAL, SERIES, tooltip, UNKEYED } from './common.js';

export function sweepChart({ parameters: [{ path, values: steps }], cells, flips, sides }: SweepResult): Chart {
  const numeric = steps.every((step) => typeof step === 'number');
  const endings: { name: string; colour: string; rate: (bout: Bout) => Estimate }[] = [
    ...sides.map((side, index) => ({
      name: `${side} wins`,
      colour: SERIES[index],
      rate: (bout: Bout) => bout.sides[index].winRate,
    })),
    { name: 'Draw', colour: NEUTRAL, rate: (bout: Bout) => bout.drawRate },
    { name: 'Timeout', colour: SERIES[2], rate: (bout: Bout) => bout.timeoutRate },
  ].filter(({ rate }, index) => index < 2 || cells.some(({ result }) => result && rate(result).estimate > 0));
  const places = numeric ? steps : keyedLabels(steps.map(String), 150);
  const domain = keyedLabels(
    endings.map(({ name }) => name),
    150,
  );
  const values = endings.flatMap(({ name, rate }, series) =>
    cells.flatMap(({ result }, index) => {
      if (!result) return [];
      const detail = formatEstimate(rate(result), 'rate');
      return {
        x: places[index],
        value: String(steps[index]),
        series: domain[series],
        name,
        detail,
        ...rate(result),
      };
    }),
  );
  const x: object = numeric
    ? {
        field: 'x',
        type: 'quantitative',
        scale: { zero: false, nice: false, padding: 10 },
        axis: { title: path, grid: false, values: steps, format: '~f', labelOverlap: true },
      }
    : {
        field: 'x',
        type: 'nominal',
        scale: { domain: places },
        axis: { title: path, labelExpr: UNKEYED, labelAngle: -30, labelLimit: 0 },
      };
  const y = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain: [0, 1] },
    axis: { title: 'Share of fights (%)', format: '.0%', tickCount: 5 },
  });
  const series = {
    field: 'series',
    type: 'nominal',
    legend: { title: null, labelExpr: UNKEYED, labelLimit: 0, columns: 2, symbolType: 'stroke', symbolSize: 400 },
  } as const;
  const color = { ...series, scale: { domain, range: endings.map(({ colour }) => colour) } };
  const brackets = numeric ? flips.map(({ between }) => ({ x: between[0], to: between[1] })) : [];
  const shading: object[] = [
    {
      data: { values: brackets },
      mark: { type: 'rect', color: '#f0e442', opacity: 0.25 },
      encoding: { x, x2: { field: 'to' } },
    },
  ];
  return {
    ...frame(240),
    data: { values },
    layer: [
      ...(brackets.length > 0 ? shading : []),
      {
        mark: 'line',
        encoding: { x, y: y('estimate'), color, strokeDash: { ...series, scale: { domain, range: DASHES } } },
      },
      {
        mark: { type: 'rule', strokeWidth: 2 },
        encoding: { x, y: y('low'), y2: { field: 'high' }, color },
      },
      {
        mark: { type: 'circle', size: 36, opacity: 1 },
        encoding: {
          x,
          y: y('estimate'),
          color,
          tooltip: tooltip({ Value: 'value', Ending: 'name', Share: 'detail' }),
        },
      },
    ],
  } as Chart;
}
