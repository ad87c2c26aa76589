import type { EngagementResult } from '../../analysis/results.js';
import { exact } from '../../stats/estimate.js';
import { barsChart } from '../charts/bars.js';
import { NEUTRAL, SERIES } from '../charts/common.js';
import { lengthChart } from '../charts/length.js';
import { fightsToReplay } from '../commands.js';
import {
  counted,
  formatCount,
  formatEstimate,
  formatInterval,
  formatNumber,
  formatPoint,
  formatRate,
} from '../format.js';
import { type Outcome, outcomeOf, sideNames } from '../outcome.js';
import { type Figure, figure } from '../page/figure.js';
import { html } from '../page/markup.js';
import type { Status } from '../page/status.js';
import { onFile, type Section, standInAsides } from './section.js';

type Exhibit = (engagement: EngagementResult) => Omit<Figure, 'origin'>;

const CALLS: Record<Outcome['call'], Status> = {
  ahead: { sign: '▲', word: 'One ahead', tone: 'plain' },
  even: { sign: '≈', word: 'Near even', tone: 'plain' },
  open: { sign: '?', word: 'No call', tone: 'open' },
  stalemate: { sign: '–', word: 'Stalemate', tone: 'open' },
};

/** Rows of nothing are left to the data files, unless no weapon did anything, which is worth showing. */
function withoutIdleRows(engagement: EngagementResult): EngagementResult {
  const bloodless = engagement.sides.every(({ damage }) => damage.every(({ perFight }) => perFight === 0));
  const sides = engagement.sides.map((side) => ({
    ...side,
    damage: side.damage.filter(({ perFight }) => perFight > 0 || bloodless),
    uses: side.uses.filter(({ total }) => total > 0),
  }));
  return { ...engagement, sides };
}

const endings: Exhibit = (engagement) => {
  const names = sideNames(engagement);
  const rows = [
    ...engagement.sides.map(({ wins, winRate }, side) => ({
      label: `${names[side]} wins`,
      count: wins,
      value: winRate,
      colour: SERIES[side],
    })),
    { label: 'Draw', count: engagement.draws, value: engagement.drawRate, colour: NEUTRAL },
    { label: 'Timeout', count: engagement.timeouts, value: engagement.timeoutRate, colour: NEUTRAL },
  ];
  const bars = rows.map((row) => ({ ...row, whole: 1 }));
  return {
    title: 'Wins, draws and timeouts',
    note: 'Dark lines are 95% intervals. After many fights they are too short to see.',
    charts: [{ chart: barsChart(bars, { rows: 'Ending', values: 'Share of fights (%)', unit: 'rate' }) }],
    table: {
      head: ['Ending', 'Fights', 'Share', '95% interval'],
      rows: rows.map(({ label, count, value }) => [
        label,
        formatCount(count),
        formatPoint(value, 'rate'),
        formatInterval(value, 'rate'),
      ]),
    },
  };
};

const length: Exhibit = ({ length: { mean, median, fights: byTurn }, fights: all }) => {
  const ends = byTurn.flatMap((fights, turn) => (fights > 0 ? [{ turn, fights, share: fights / all }] : []));
  return {
    title: 'Fight length',
    note: `The median is ${counted(median, 'turn')}, and the mean ${formatEstimate(mean, 'number')}.`,
    charts: [{ chart: lengthChart(ends) }],
    table: {
      head: ['Ended on turn', 'Fights', 'Share'],
      rows: ends.map(({ turn, fights, share }) => [turn, formatCount(fights), formatRate(share)]),
    },
  };
};

const losses: Exhibit = (engagement) => {
  const names = sideNames(engagement);
  const bars = engagement.sides.map(({ points, pointsLost }, side) => ({
    label: names[side],
    value: pointsLost,
    whole: points,
    suffix: ` of ${formatNumber(points)}`,
    colour: SERIES[side],
  }));
  return {
    title: 'Points lost',
    note: 'The pale bar is the whole fleet.',
    tableOpen: true,
    charts: [{ chart: barsChart(bars, { rows: 'Fleet', values: 'Mean loss a fight (points)', unit: 'number' }) }],
    table: {
      head: ['Fleet', 'Points', 'Mean lost', '95% interval'],
      rows: bars.map(({ label, value, whole }) => [
        label,
        formatNumber(whole),
        formatPoint(value, 'number'),
        formatInterval(value, 'number'),
      ]),
    },
  };
};

const weapons: Exhibit = (engagement) => {
  const names = sideNames(engagement);
  const dealt = engagement.sides.flatMap(({ damage }, side) => damage.map((entry) => ({ ...entry, side })));
  const most = Math.max(0, ...dealt.map(({ perFight }) => perFight));
  const charts = engagement.sides.flatMap(({ damage }, side) => {
    if (damage.length === 0 || most === 0) return [];
    const bars = damage.map(({ weapon, perFight }) => ({
      label: weapon,
      value: exact(perFight),
      colour: SERIES[side],
    }));
    const chart = barsChart(bars, { rows: 'Weapon', values: 'Mean damage a fight', unit: 'number', most });
    return [{ name: `Dealt by ${names[side]}`, chart }];
  });
  const harmless = names.filter((_, side) => engagement.sides[side].damage.every(({ perFight }) => perFight === 0));
  return {
    title: 'Damage by weapon',
    note:
      harmless.length > 0
        ? `No weapon of ${harmless.join(' or ')} did any damage.`
        : 'All mounts of a kind together. These means have no intervals.',
    charts,
    table: {
      head: ['Fleet', 'Weapon', 'Mean damage a fight'],
      rows: dealt.map(({ side, weapon, perFight }) => [names[side], weapon, formatNumber(perFight)]),
      textColumns: [0, 1],
    },
  };
};

const uses: Exhibit = (engagement) => {
  const names = sideNames(engagement);
  return {
    title: 'Optional rules in play',
    note: 'A rule that is not listed was never used, and so has not been tested.',
    charts: [],
    table: {
      head: ['Fleet', 'Rule', 'Uses', 'Per fight'],
      rows: engagement.sides.flatMap((result, side) =>
        result.uses.map(({ rule, total, perFight }) => [names[side], rule, formatCount(total), formatNumber(perFight)]),
      ),
      textColumns: [0, 1],
    },
    tableOpen: true,
  };
};

export const engagements: Section = {
  id: 'engagements',
  title: 'Engagements',
  findings: ({ run }, anchor) =>
    (run?.engagements ?? []).map((engagement, index) => {
      const { call, headline, sentences } = outcomeOf(engagement);
      return {
        status: CALLS[call],
        headline: `${engagement.name}: ${headline}`,
        text: sentences.join(' '),
        asides: [`Conditions: ${engagement.conditions}.`, ...standInAsides(engagement.standIns)],
        anchor: `${anchor}-${index + 1}`,
      };
    }),
  evidence: (scenario, anchor) =>
    Promise.all(
      (scenario.run?.engagements ?? []).map(async (engagement, index) => {
        const { fights, standIns } = engagement;
        const origin = {
          fights,
          standIns,
          seed: scenario.run?.seed,
          command: [...onFile('run', scenario), ...scenario.flags],
        };
        const exhibits = [endings, length, losses, weapons, uses]
          .map((exhibit) => exhibit(withoutIdleRows(engagement)))
          .filter(({ table }) => table.rows.length > 0);
        const figures = await Promise.all(exhibits.map((exhibit) => figure({ ...exhibit, origin })));
        return html`<h4 id="${anchor}-${index + 1}">${engagement.name}: ${sideNames(engagement).join(' against ')}</h4>
          <p class="aside">Conditions: ${engagement.conditions}.</p>
          <div class="figures">${figures}</div>
          ${fightsToReplay(engagement, scenario.file, scenario.run!.seed).map(
            ({ label, command }) => html`<p class="aside">${label}: <code>${command}</code></p>`,
          )}`;
      }),
    ),
};
