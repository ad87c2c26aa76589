/** What a search found, in words. */
import type { Estimate } from '../../stats/estimate.js';
import { counted, formatCount, formatEstimate, formatRate } from '../../stats/format.js';
import type { ExpertCheck, FoundFleet, OptimiseResult } from './result.js';

const list = new Intl.ListFormat('en-GB');
const rate = (figure: Estimate): string => formatEstimate(figure, 'rate');

const VERDICTS: Record<ExpertCheck['verdict'], string> = {
  holds: 'It wins with experts too',
  weaker: 'It is weaker when experts fly both sides',
  'fools-regulars': 'This is a trick that fools our ordinary pilots, and not experts',
  agrees: 'It loses with experts',
  unsettled: 'The check with experts settled nothing',
};

function why({ cause, causes }: FoundFleet): string {
  const main = causes.find(({ part }) => part === cause);
  return main
    ? `It owes most to "${main.part}": ${main.change}, it scores ${rate(main.score)}.`
    : 'No one part surely makes it stronger.';
}

function weakness({ opponents, counter, beatenBy }: FoundFleet): string {
  const worst = opponents.reduce((a, b) => (b.score.estimate < a.score.estimate ? b : a));
  return [
    beatenBy.length > 0 ? `It is beaten by ${list.format(beatenBy)}.` : 'Nothing was found that surely beats it.',
    opponents.length > 1 && `Its worst score in the field is ${rate(worst.score)}, against ${worst.opponent}.`,
    counter ? `It scores ${rate(counter.score)} against ${counter.opponent}: ${counter.description}.` : undefined,
  ]
    .filter(Boolean)
    .join(' ');
}

export function searchHeadline({ fleets: [best], points, score, against }: OptimiseResult): string {
  const trick = best.experts?.verdict === 'fools-regulars' ? ', but not when experts fly' : '';
  return `The strongest fleet found at ${formatCount(points)} points scores ${rate(score)} against ${list.format(against)}${trick}.`;
}

export function foundHeading({ name, points, description }: FoundFleet): string {
  return `${name}, ${formatCount(points)} points: ${description}`;
}

export function foundNotes(fleet: FoundFleet): string[] {
  const { experts, outnumbered } = fleet;
  const odds = outnumbered.map(
    ({ times, score }) => `${formatRate(score.estimate, 0)} against ${times} times the points`,
  );
  return [
    `It scores ${rate(fleet.score)}${odds.length > 0 ? `, and about ${list.format(odds)}` : ''}.`,
    experts
      ? `${VERDICTS[experts.verdict]}: ${rate(experts.score)} in ${counted(experts.fights, 'fight')}.`
      : 'Experts were not asked.',
    weakness(fleet),
    why(fleet),
  ];
}

export function causesTable({ causes }: FoundFleet): { head: string[]; rows: string[][] } {
  return {
    head: ['The same points', 'Score', 'Margin lost'],
    rows: causes.map(({ change, score, marginLost }) => [change, rate(score), formatEstimate(marginLost, 'gain')]),
  };
}

export function searchNotes(result: OptimiseResult): string[] {
  return [
    `This is what a search of ${counted(result.tried, 'fleet')} found, and no proof that there is none stronger. ${result.scope}`,
    `Opponents were bought to the same points: ${result.conditions}${result.skill ? `, ${result.skill} pilots` : ''}.`,
    `${counted(result.fights, 'fight')}, seed ${result.seed}. Scores are from dice that the search did not see, with 95% intervals; a draw counts a half. The margin is the enemy's share of points lost, less the fleet's own.`,
  ];
}
