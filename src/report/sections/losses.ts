import type { EngagementResult, WeaponDamage } from '../../analysis/results.js';
import { exact } from '../../stats/estimate.js';
import { barsChart } from '../charts/bars.js';
import { SERIES } from '../charts/common.js';
import { lengthChart } from '../charts/length.js';
import { fightsToReplay, skillIn } from '../../analysis/commands.js';
import {
  counted,
  formatCount,
  formatEstimate,
  formatInterval,
  formatNumber,
  formatPoint,
  formatRate,
} from '../../stats/format.js';
import { byDamageTold, FATE_HEADINGS, fatesIn, fatesNote, hasHit, OUTCOME_WORDS } from '../losses.js';
import { sideNames } from '../../analysis/side-names.js';
import { type Figure, figure } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import { entriesOf, type Entry, commandOn, type Section } from './section.js';

type FigureOf = (engagement: EngagementResult) => Omit<Figure, 'origin'>;

/** Drops unused rules and weapons that never hit. If no weapon hit, all are kept to show that. */
function withoutIdleRows(engagement: EngagementResult): EngagementResult {
  const noDamage = engagement.sides.every(({ damage }) => !damage.some(hasHit));
  const sides = engagement.sides.map((side) => ({
    ...side,
    damage: byDamageTold(side.damage.filter((dealt) => hasHit(dealt) || noDamage)),
    uses: side.uses.filter(({ total }) => total > 0),
  }));
  return { ...engagement, sides };
}

const length: FigureOf = ({ length: { mean, median, fights: byTurn }, fights: all }) => {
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

const pointsLost: FigureOf = (engagement) => {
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

const byOutcome: FigureOf = (engagement) => {
  const names = sideNames(engagement);
  return {
    title: 'Points lost by outcome',
    note: 'What a win costs, apart from what a defeat does. An outcome that never came about is not listed.',
    charts: [],
    table: {
      head: ['Fleet', 'In', 'Fights', 'Mean lost', '95% interval'],
      rows: engagement.sides.flatMap(({ lossesByOutcome = [] }, side) =>
        lossesByOutcome.map(({ outcome, fights, pointsLost }) => [
          names[side],
          OUTCOME_WORDS[outcome],
          formatCount(fights),
          formatPoint(pointsLost, 'number'),
          formatInterval(pointsLost, 'number'),
        ]),
      ),
      textColumns: [0, 1],
    },
    tableOpen: true,
  };
};

const survivors: FigureOf = (engagement) => {
  const names = sideNames(engagement);
  return {
    title: 'Survivors by design',
    note: 'The mean number left at the end of a fight, however damaged.',
    charts: [],
    table: {
      head: ['Fleet', 'Design', 'Fielded', 'Mean left', '95% interval'],
      rows: engagement.sides.flatMap((result, side) =>
        (result.survivors ?? []).map(({ design, fielded, left }) => [
          names[side],
          design,
          formatCount(fielded),
          formatPoint(left, 'number'),
          formatInterval(left, 'number'),
        ]),
      ),
      textColumns: [0, 1],
    },
    tableOpen: true,
  };
};

const weapons: FigureOf = (engagement) => {
  const fates = fatesIn(engagement);
  const [charted] = fates;
  const inAll = (entry: WeaponDamage): number => fates.reduce((sum, fate) => sum + entry[fate]!, 0);
  const names = sideNames(engagement);
  const dealt = engagement.sides.flatMap(({ damage }, side) => damage.map((entry) => ({ ...entry, side })));
  const most = Math.max(0, ...dealt.map(inAll));
  const charts = engagement.sides.flatMap(({ damage }, side) => {
    if (damage.length === 0 || most === 0) return [];
    const bars = damage.map((entry) => ({
      label: entry.weapon,
      value: exact(entry[charted]!),
      whole: inAll(entry),
      colour: SERIES[side],
    }));
    const chart = barsChart(bars, {
      rows: 'Weapon',
      values: `Mean damage a fight${charted === 'told' ? ' that told' : ''}`,
      unit: 'number',
      most,
    });
    return [{ name: `Dealt by ${names[side]}`, chart }];
  });
  const harmless = names.filter((_, side) => !engagement.sides[side].damage.some(hasHit));
  const notes = [
    harmless.length > 0 && `No weapon of ${harmless.join(' or ')} did any damage.`,
    most > 0 && 'All mounts of a kind together. These means have no intervals.',
    most > 0 && fates.length > 1 && `The pale bar adds the damage that did not tell. ${fatesNote(fates)}`,
  ];
  return {
    title: 'Damage by weapon',
    note: notes.filter(Boolean).join(' '),
    charts,
    table: {
      head: ['Fleet', 'Weapon', ...fates.map((fate) => FATE_HEADINGS[fate])],
      rows: dealt.map((entry) => [names[entry.side], entry.weapon, ...fates.map((fate) => formatNumber(entry[fate]!))]),
      textColumns: [0, 1],
    },
  };
};

const uses: FigureOf = (engagement) => {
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

async function engagementFold({ item, scenario, id, open, where }: Entry<EngagementResult>): Promise<Markup> {
  const { name, fights, standIns, sides, conditions } = item;
  const { seed } = scenario.run!;
  const origin = { fights, standIns, seed, command: [...commandOn('run', scenario), ...scenario.flags] };
  const contents = [length, pointsLost, byOutcome, survivors, weapons, uses]
    .map((figureOf) => figureOf(withoutIdleRows(item)))
    .filter(({ table }) => table.rows.length > 0);
  const figures = await Promise.all(contents.map((content) => figure({ ...content, subject: name, origin })));
  const lost = sides.map(({ points, pointsLost }) => formatRate(points > 0 ? pointsLost.estimate / points : 0, 0));
  const gist = `median ${counted(item.length.median, 'turn')}, losing ${lost.join(' v ')} of points`;
  return fold(
    { id, open, title: name, where, gist },
    html`${asides([`${sideNames(item).join(' v ')}. Conditions: ${conditions}.`])}
      <div class="figures">${figures}</div>
      ${fightsToReplay(item, scenario.file, seed, skillIn(scenario.flags)).map(
        ({ label, command }) => html`<p class="aside">${label}: <code>${command}</code></p>`,
      )}`,
  );
}

export const losses: Section = {
  id: 'losses',
  label: 'Length and losses',
  title: 'Fight length and losses',
  async evidence(report) {
    const entries = entriesOf(report, 'losses', ({ run }) => run?.engagements);
    return folds(await Promise.all(entries.map(engagementFold)));
  },
};
