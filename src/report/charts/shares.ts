/** How each engagement's fights ended, as one bar from the first fleet's wins to the second's. */
import type { EngagementResult } from '../../analysis/results.js';
import { formatEstimate, formatRate } from '../../stats/format.js';
import { lineUp, sideNames } from '../../analysis/side-names.js';
import { type Chart, INK, labelled, ROW_FIGURES, rowChannel, rowsFrame, SERIES, tooltip } from './common.js';
import { fitLabels } from './labels.js';

const ENDINGS = ['First fleet wins', 'Draw', 'Timeout', 'Second fleet wins'];
const FILLS = [SERIES[0], '#d5dbe1', '#7d8896', SERIES[1]];

/** In pixels. */
const NAME_ROOM = 85;

export function sharesChart(engagements: EngagementResult[]): Chart {
  const fleets = fitLabels(
    engagements.flatMap(({ sides }) => sides.map(({ fleet }) => fleet)),
    NAME_ROOM,
    11,
  );
  const figures = engagements.map(({ name, sides }, index) => ({
    name,
    figure: sides
      .map(({ winRate }, side) => `${fleets[2 * index + side]} ${formatRate(winRate.estimate, 0)}`)
      .join(' v '),
  }));
  const rows = labelled(figures, ({ name }) => name, 6.3);
  const values = engagements.flatMap((engagement, index) => {
    const { name, sides, drawRate, timeoutRate } = engagement;
    const [first, second] = sideNames(engagement);
    const words = [`${first} wins`, 'Draw', 'Timeout', `${second} wins`];
    let to = 0;
    return [sides[0].winRate, drawRate, timeoutRate, sides[1].winRate].map((rate, place) => ({
      ...rows[index],
      name,
      fleets: lineUp(engagement),
      place,
      ending: ENDINGS[place],
      words: words[place],
      detail: formatEstimate(rate, 'rate'),
      from: to,
      to: (to += rate.estimate),
      // The second fleet's share is measured from the right.
      ...(place === 3 ? { low: 1 - rate.high, high: 1 - rate.low } : { low: rate.low, high: rate.high }),
    }));
  });
  const shown = ENDINGS.filter((_, place) => place % 3 === 0 || values.some((v) => v.place === place && v.to > v.from));
  const x = (field: string): object => ({
    field,
    type: 'quantitative',
    scale: { domain: [0, 1], clamp: true },
    axis: { title: 'Share of fights (%)', values: [0, 0.25, 0.5, 0.75, 1], format: '.0%', grid: false },
  });
  const tip = tooltip({ Engagement: 'name', Fleets: 'fleets', Ending: 'words', Share: 'detail' });
  return {
    ...rowsFrame(rows.length),
    data: { values },
    encoding: { y: rowChannel('Engagement', rows) },
    layer: [
      {
        transform: [{ filter: 'datum.to > datum.from' }],
        mark: { type: 'bar', height: 16, stroke: 'white', strokeWidth: 1 },
        encoding: {
          x: x('from'),
          x2: { field: 'to' },
          color: {
            field: 'ending',
            type: 'nominal',
            scale: { domain: shown, range: shown.map((ending) => FILLS[ENDINGS.indexOf(ending)]) },
            legend: { title: null, labelFontSize: 12, columnPadding: 8 },
          },
          tooltip: tip,
        },
      },
      {
        transform: [{ filter: 'datum.place % 3 == 0' }],
        mark: { type: 'rule', color: INK, strokeWidth: 2.5 },
        encoding: { x: x('low'), x2: { field: 'high' }, tooltip: tip },
      },
      {
        transform: [{ filter: 'datum.place == 0' }],
        ...ROW_FIGURES,
        mark: { ...ROW_FIGURES.mark, fontSize: 11, fontWeight: 400 },
      },
    ],
  };
}
