/** How each engagement's fights ended, as one bar from the first fleet's wins to the second's. */
import type { EngagementResult } from '../../analysis/results.js';
import { clipped, formatEstimate, formatRate } from '../../stats/format.js';
import { sideNames } from '../../analysis/side-names.js';
import { type Chart, INK, keyed, labelRoom, ROW_FIGURES, rowChannel, rowsFrame, SERIES, tooltip } from './common.js';

const ENDINGS = ['First fleet wins', 'Draw', 'Timeout', 'Second fleet wins'];
const FILLS = [SERIES[0], '#d5dbe1', '#7d8896', SERIES[1]];

const LONGEST_NAME = 12;

export function sharesChart(engagements: EngagementResult[]): Chart {
  const rows = engagements.map(({ name, sides }, index) => {
    const [first, second] = sides.map(
      ({ fleet, winRate }) => `${clipped(fleet, LONGEST_NAME)} ${formatRate(winRate.estimate, 0)}`,
    );
    return { row: keyed(index, name), figure: `${first} v ${second}` };
  });
  const values = engagements.flatMap((engagement, index) => {
    const { name, sides, drawRate, timeoutRate } = engagement;
    const [first, second] = sideNames(engagement);
    const words = [`${first} wins`, 'Draw', 'Timeout', `${second} wins`];
    let to = 0;
    return [sides[0].winRate, drawRate, timeoutRate, sides[1].winRate].map((rate, place) => ({
      ...rows[index],
      name,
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
  const tip = tooltip({ Engagement: 'name', Ending: 'words', Share: 'detail' });
  return {
    ...rowsFrame(rows.length),
    data: { values },
    encoding: { y: rowChannel('Engagement', rows, labelRoom(rows, 6.3)) },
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
