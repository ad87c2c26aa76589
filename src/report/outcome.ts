/** Who wins an engagement, in words that go no further than the intervals do. */
import type { EngagementResult } from '../analysis/results.js';
import { sideNames, sideTerms } from '../analysis/side-names.js';
import { counted, formatEstimate, formatRate } from '../stats/format.js';

export interface Outcome {
  call: 'ahead' | 'even' | 'open' | 'stalemate';
  headline: string;
  sentences: string[];
}

/** Win rates that are surely no further apart than this are called close to even. */
const EVEN_GAP = 0.05;

export function outcomeOf(engagement: EngagementResult): Outcome {
  const { sides, fights, draws, timeouts, drawRate, timeoutRate, precision } = engagement;
  const names = sideNames(engagement);
  const [first, second] = sides[1].wins > sides[0].wins ? [1, 0] : [0, 1];
  const [ahead, behind] = [sides[first].winRate, sides[second].winRate];

  const named = (side: number): string => `${names[side]} (${sideTerms(engagement)[side]})`;
  const sentences = [
    `In ${counted(fights, 'fight')}, ${named(first)} won ${formatEstimate(ahead, 'rate')} ` +
      `and ${named(second)} won ${formatEstimate(behind, 'rate')}.`,
  ];
  const unwon = [
    ...(draws > 0 ? [`${formatRate(drawRate.estimate)} were drawn`] : []),
    ...(timeouts > 0 ? [`${formatRate(timeoutRate.estimate)} timed out`] : []),
  ];
  if (unwon.length > 0) sentences.push(`Another ${unwon.join(' and ')}.`);
  if (precision && !precision.reached) sentences.push('The run ended before it reached the precision asked for.');

  const called = (call: Outcome['call'], headline: string): Outcome => ({ call, headline, sentences });
  const separate = ahead.low > behind.high;
  if (sides[first].wins === 0) return called('stalemate', 'neither fleet won a fight');
  if (ahead.high + behind.high < 0.5) {
    return called(
      'stalemate',
      `most fights have no winner${separate ? `; ${names[first]} wins more of the rest` : ''}`,
    );
  }
  // Tested first, so that a tiny gap between two narrow intervals is not announced as a win.
  if (ahead.high - behind.low <= EVEN_GAP) {
    return called('even', `close to even, with win rates within ${EVEN_GAP * 100} points of each other`);
  }
  if (separate) return called('ahead', `${names[first]} wins more often than ${names[second]}`);
  return called('open', `too close to call on ${counted(fights, 'fight')}`);
}
