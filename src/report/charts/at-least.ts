/** The chance of at least so much damage, for volleys that are to be compared. */
import { formatRate } from '../../stats/format.js';
import { type Chart, DASHES, frame, keyed, SERIES, tooltip, UNKEYED } from './common.js';

/** `atLeast[n]` is the chance of n or more. */
export function atLeastChart(volleys: { name: string; atLeast: number[] }[], unit: string): Chart {
  const domain = volleys.map(({ name }, index) => keyed(index, name));
  const values = volleys.flatMap(({ name, atLeast }, index) =>
    atLeast.map((chance, result) => ({ series: domain[index], name, result, chance, text: formatRate(chance) })),
  );
  const legend = {
    title: null,
    labelExpr: UNKEYED,
    columns: volleys.some(({ name }) => name.length > 13) ? 1 : 2,
    labelLimit: 220,
    symbolType: 'stroke',
    symbolSize: 400,
  };
  const series = { field: 'series', type: 'nominal', legend } as const;
  return {
    ...frame(140),
    width: 310,
    data: { values },
    mark: { type: 'line', strokeWidth: 2 },
    encoding: {
      x: {
        field: 'result',
        type: 'quantitative',
        scale: { nice: false },
        axis: { title: `At least this much ${unit}`, tickCount: 6, tickMinStep: 1, format: 'd', grid: false },
      },
      y: {
        field: 'chance',
        type: 'quantitative',
        scale: { domain: [0, 1] },
        axis: { title: 'Chance', tickCount: 4, format: '%' },
      },
      color: { ...series, scale: { domain, range: SERIES } },
      strokeDash: { ...series, scale: { domain, range: DASHES } },
      tooltip: tooltip({ Weapon: 'name', 'At least': 'result', Chance: 'text' }),
    },
  };
}
