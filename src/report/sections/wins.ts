import type { EngagementResult, Report } from '../../analysis/results.js';
import { sharesChart } from '../charts/shares.js';
import { counted, formatCount, formatEstimate, formatPoint } from '../../stats/format.js';
import { type Outcome, outcomeOf } from '../outcome.js';
import { sideNames, sideTerms } from '../../analysis/side-names.js';
import { figure } from '../page/figure.js';
import { tags } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import { badge, type Status } from '../page/status.js';
import { engagementNotes } from '../pilots.js';
import {
  entriesOf,
  byScenario,
  tallySentence,
  type Entry,
  commandOn,
  type Finding,
  type Section,
  standInMarks,
  tally,
} from './section.js';

type Call = Outcome['call'] | 'lopsided';

/** The most important first. */
const CALLS: Record<Call, Status & { counts: [string, string] }> = {
  lopsided: { sign: '▲', word: 'Lopsided', tone: 'open', counts: ['is lopsided', 'are lopsided'] },
  stalemate: { sign: '–', word: 'Stalemate', tone: 'open', counts: ['is a stalemate', 'are stalemates'] },
  ahead: { sign: '△', word: 'One ahead', tone: 'plain', counts: ['leans one way', 'lean one way'] },
  open: { sign: '?', word: 'No call', tone: 'open', counts: ['is too close to call', 'are too close to call'] },
  even: { sign: '≈', word: 'Near even', tone: 'plain', counts: ['is near even', 'are near even'] },
};

function callOf(engagement: EngagementResult): Call {
  const { call } = outcomeOf(engagement);
  const [ahead, behind] = engagement.sides.toSorted((a, b) => b.wins - a.wins);
  return call === 'ahead' && ahead.winRate.low >= 2 * behind.winRate.high ? 'lopsided' : call;
}

/** Points this far apart move an even fight by more than most rules do. */
const UNEQUAL = 1.02;

function marksOf({ sides, standIns }: EngagementResult): string[] {
  const points = sides.map((side) => side.points);
  return [
    ...(Math.max(...points) > UNEQUAL * Math.min(...points) ? ['unequal points'] : []),
    ...(sides[0].skill === sides[1].skill ? [] : ['unequal skill']),
    ...standInMarks(standIns),
  ];
}

function findingOf({ item, id }: Entry<EngagementResult>): Finding {
  const names = sideNames(item);
  const [ahead, behind] = item.sides[1].wins > item.sides[0].wins ? [1, 0] : [0, 1];
  const won = (side: number): string => formatPoint(item.sides[side].winRate, 'rate');
  const named = (side: number): string => `${names[side]} (${sideTerms(item)[side]})`;
  return {
    status: CALLS[callOf(item)],
    name: item.name,
    anchor: id,
    text: `: ${named(ahead)} won ${won(ahead)} and ${named(behind)} ${won(behind)}.`,
    marks: marksOf(item),
  };
}

function verdict({ item, id }: Entry<EngagementResult>): Markup {
  const { headline, sentences } = outcomeOf(item);
  return html`<li id="${id}">
    <p>${badge(CALLS[callOf(item)])} <strong>${item.name}</strong>: ${headline}.${tags(marksOf(item))}</p>
    <p class="aside">${sentences.join(' ')} Conditions: ${item.conditions}. ${engagementNotes(item).join(' ')}</p>
  </li>`;
}

function fought(report: Report): Entry<EngagementResult>[] {
  return entriesOf(report, 'engagement', ({ run }) => run?.engagements);
}

export const wins: Section = {
  id: 'wins',
  label: 'Win rates',
  title: 'Win rates',
  summaries(report) {
    const entries = fought(report);
    if (entries.length === 0) return [];
    const calls = Object.keys(CALLS) as Call[];
    const gap = ({ item: { sides } }: Entry<EngagementResult>): number =>
      Math.abs(sides[0].winRate.estimate - sides[1].winRate.estimate);
    const called = calls.map((call) =>
      entries.filter(({ item }) => callOf(item) === call).sort((a, b) => gap(b) - gap(a)),
    );
    const counts = tally(calls.map((call, index) => [called[index].length, ...CALLS[call].counts]));
    const headline = tallySentence(counted(entries.length, 'engagement'), counts);
    const findings = (entries.length > 3 ? called.slice(0, 2) : called).flat().map(findingOf);
    return [entries.length > 1 ? { headline, findings } : { findings }];
  },
  evidence: (report) =>
    Promise.all(
      byScenario(fought(report)).map(({ scenario, own }) => {
        const engagements = own.map(({ item }) => item);
        const rows = engagements.flatMap((engagement) => {
          const { name, sides, draws, timeouts, drawRate, timeoutRate } = engagement;
          const endings = [
            ...sideNames(engagement).map(
              (fleet, side) =>
                [`${fleet} (${sideTerms(engagement)[side]}) wins`, sides[side].wins, sides[side].winRate] as const,
            ),
            ['Draw', draws, drawRate] as const,
            ['Timeout', timeouts, timeoutRate] as const,
          ];
          return endings.map(([ending, count, rate]) => [
            name,
            ending,
            formatCount(count),
            formatEstimate(rate, 'rate'),
          ]);
        });
        const fights = engagements.reduce((sum, engagement) => sum + engagement.fights, 0);
        return figure({
          subject: 'Win rates',
          title: scenario.title,
          note: 'Each bar runs from the first fleet’s wins to the second’s. Dark lines are 95% intervals, often too short to see.',
          charts: [{ chart: sharesChart(engagements) }],
          beside: html`<ul class="calls">
            ${own.map(verdict)}
          </ul>`,
          table: { head: ['Engagement', 'Ending', 'Fights', 'Share'], rows, textColumns: [0, 1] },
          origin: {
            fights,
            basis: own.length > 1 ? `${counted(fights, 'fight')} in all` : undefined,
            seed: scenario.run!.seed,
            standIns: engagements.flatMap(({ standIns }) => standIns),
            command: [...commandOn('run', scenario), ...scenario.flags],
          },
        });
      }),
    ),
};
