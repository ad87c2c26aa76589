/** The turn on which fights ended. */
import { formatCount, formatRate } from '../../stats/format.js';
import { type Chart, frame, NEUTRAL, tooltip } from './common.js';

export interface Ending {
  turn: number;
  fights: number;
  share: number;
}

export function lengthChart(endings: Ending[]): Chart {
  const turns = endings.map(({ turn }) => turn);
  const [first, last] = [Math.min(1, ...turns), Math.max(5, ...turns)];
  const values = endings.map(({ turn, fights, share }) => ({
    turn,
    share,
    from: turn - 0.42,
    to: turn + 0.42,
    fightsText: formatCount(fights),
    shareText: formatRate(share),
  }));
  return {
    ...frame(150),
    data: { values },
    mark: { type: 'rect', color: NEUTRAL },
    encoding: {
      x: {
        field: 'from',
        type: 'quantitative',
        scale: { domain: [first - 0.5, last + 0.5], nice: false, zero: false },
        axis: {
          title: 'Fight length (turns)',
          tickMinStep: 1,
          tickCount: Math.min(10, last),
          format: 'd',
          grid: false,
        },
      },
      x2: { field: 'to' },
      y: { field: 'share', type: 'quantitative', axis: { title: 'Share of fights (%)', format: '~%', tickCount: 4 } },
      y2: { datum: 0 },
      tooltip: tooltip({ 'Ended on turn': 'turn', Fights: 'fightsText', Share: 'shareText' }),
    },
  };
}
