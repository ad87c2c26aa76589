import type { Report } from '../../analysis/results.js';
import { html } from '../page/markup.js';
import type { Section } from './section.js';

function termsOf({ scenarios, ledgers = [] }: Report): [string, string | false][] {
  const priced = ledgers.length > 0 || scenarios.some(({ prices }) => prices?.length);
  const claimed = scenarios.some(({ claims }) => claims);
  return [
    [
      'Intervals',
      'A range is a 95% interval. It measures the luck of the dice and nothing else: other tactics, fleets or ' +
        'tables can move a result much further.',
    ],
    [
      'Pilots',
      scenarios.some(({ run }) => run?.engagements.some(({ sides }) => sides[0].skill)) &&
        'The program plays both sides, as a novice, a regular or an expert. Better play can change a verdict.',
    ],
    ['Stand-ins', 'A stand-in is a number that Shakedown had to invent because the rules give none.'],
    [
      'Edge and fair price',
      priced &&
        'The edge is how much more a fleet with the system is worth, point for point, than one with the yardstick, a system whose listed cost is taken as fair; or how much a free rule helps the side that may use it. ' +
          'The fair price, or what it is worth, is the cost at which the edge would vanish. Below 0, the system is not worth its room.',
    ],
    ['Bounds', priced && '“At least” and “at most” mean that an even fight lay beyond the fleets that can be fielded.'],
    [
      'Reading matters',
      (priced || claimed) && 'The rule or claim can be read in another way, which gives another result.',
    ],
    ['No status', priced && 'The rule’s own figures are stand-ins, so its test cannot make it red or green.'],
    ['Matchup', priced && 'One hull that the system was fitted to, against one opponent.'],
    ['Unconfirmed', priced && 'Expert pilots have not flown it. A colour is confirmed when they give it too.'],
    ['Skill matters', priced && 'Regular and expert pilots gave it different colours, so it is blue.'],
    ['Situational', priced && 'Fair on average, but not on every hull or against every opponent.'],
    [
      'Priced on few ships',
      ledgers.length > 0 && 'It is worth more, and is priced, when only a few of a fleet’s ships carry it.',
    ],
    [
      'Stale',
      ledgers.length > 0 &&
        'The rule, its cost or the way of testing it has changed since it was measured, so its figures may not hold.',
    ],
    [
      'Claims',
      claimed &&
        'A claim holds when its whole interval is inside what it allows, fails when it is wholly outside, and is ' +
          'undecided otherwise. Where its words have rival readings, the first decides and all are shown.',
    ],
    [
      'Engagements',
      scenarios.some(({ run }) => run) &&
        'A fleet is ahead only when the two intervals do not overlap, and a fight is lopsided when one fleet surely ' +
          'wins twice as often. A timeout reached the turn limit with no result, and is counted apart from draws.',
    ],
  ];
}

export const glossary: Section = {
  id: 'glossary',
  label: 'How to read this',
  title: 'How to read this',
  evidence: async (report) =>
    html`<dl>
      ${termsOf(report).map(
        ([term, meaning]) =>
          meaning &&
          html`<div>
            <dt>${term}</dt>
            <dd>${meaning}</dd>
          </div>`,
      )}
    </dl>`,
};
