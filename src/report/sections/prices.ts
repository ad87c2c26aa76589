import type { PriceResult } from '../../analysis/price/result.js';
import type { ScenarioReport } from '../../analysis/results.js';
import type { Estimate } from '../../stats/estimate.js';
import { intervalsChart } from '../charts/intervals.js';
import { fileWord } from '../commands.js';
import { formatEstimate, formatNumber, formatRate } from '../format.js';
import { type Figure, figure } from '../page/figure.js';
import { html, type Markup } from '../page/markup.js';
import { badge, type Status } from '../page/status.js';
import { type Section, standInAsides } from './section.js';

type Exhibit = Omit<Figure, 'origin'>;

const STATUSES: Record<NonNullable<PriceResult['status']> | 'none', Status> = {
  green: { sign: '✓', word: 'Green', tone: 'good' },
  red: { sign: '✗', word: 'Red', tone: 'bad' },
  blue: { sign: '?', word: 'Blue', tone: 'trial' },
  none: { sign: '–', word: 'No status', tone: 'plain' },
};
const BOUNDS = { 'at-least': 'lower bounds', 'at-most': 'upper bounds', unknown: 'rough guides' };

function costText(fair: Estimate | null): string {
  return fair ? formatEstimate(fair, 'number') : 'none';
}

function overall(price: PriceResult): Exhibit {
  const { fair, listed, bands, breakdown, confirmation, readings } = price;
  const rows = [
    { ...price, name: 'All contexts' },
    ...Object.entries(breakdown).flatMap(([kind, groups]) =>
      groups.length > 1 ? groups.map((group) => ({ ...group, listed, name: `${kind}: ${group.name}` })) : [],
    ),
    ...(confirmation ? [confirmation] : []),
    ...readings.map((reading) => ({ ...reading, name: `reading: ${reading.name}` })),
  ];
  // A row with another listed cost cannot be read against this one's mark.
  const costs = rows.flatMap((row) =>
    row.fair && row.listed === listed ? [{ label: row.name, value: row.fair }] : [],
  );
  const reach = Math.max(bands.fair * Math.abs(listed), bands.fairPoints);
  const chart = fair
    ? intervalsChart(costs, {
        rows: 'Measured over',
        values: 'Fair cost (points)',
        unit: 'number',
        mark: listed,
        reach,
      })
    : intervalsChart(
        rows.map(({ name, edge }) => ({ label: name, value: edge })),
        { rows: 'Measured over', values: 'Edge (%)', unit: 'gain', mark: 0, reach: bands.edge },
      );
  return {
    title: fair ? `Fair cost against the listed ${formatNumber(listed)}` : 'Edge',
    note: `The dark tick is ${fair ? 'the listed cost' : 'no edge'}, and the pale box counts as balanced. Lines are 95% intervals.`,
    charts: [{ chart }],
    table: {
      head: ['Measured over', 'Listed', 'Fair cost', 'Edge'],
      rows: rows.map((row) => [
        row.name,
        formatNumber(row.listed),
        costText(row.fair),
        formatEstimate(row.edge, 'gain'),
      ]),
    },
    tableOpen: true,
  };
}

function byContext({ contexts, bands }: PriceResult): Exhibit {
  const beside = contexts.map(({ edge }) => edge);
  const axes = {
    rows: 'Opponent',
    values: 'Edge at the listed cost (%)',
    unit: 'gain',
    mark: 0,
    reach: bands.context,
    beside,
  } as const;
  return {
    title: 'Edge by context',
    note: `The pale box is ±${formatRate(bands.context, 0)}. These intervals all hold together 95% of the time.`,
    charts: [...new Set(contexts.map(({ host }) => host))].map((host) => ({
      name: `Host: ${host}`,
      chart: intervalsChart(
        contexts
          .filter((context) => context.host === host)
          .map(({ opponent, doctrine, edge }) => ({ label: `${opponent} (${doctrine})`, value: edge })),
        axes,
      ),
    })),
    table: {
      head: ['Host', 'Opponent', 'Doctrine', 'Edge', 'Fair cost', 'Uses per fight', 'No winner'],
      rows: contexts.map(({ host, opponent, doctrine, edge, fair, usesPerFight, undecided }) => [
        host,
        opponent,
        doctrine,
        formatEstimate(edge, 'gain'),
        costText(fair),
        formatNumber(usesPerFight),
        formatRate(undecided),
      ]),
      textColumns: [0, 1, 2],
    },
  };
}

async function priceEvidence(price: PriceResult, { file, flags }: ScenarioReport, id: string): Promise<Markup> {
  const { fights, seed, standIns, bound, fairMass } = price;
  const command = ['price', price.id, ...(file === '' ? [] : ['--in', fileWord(file)]), ...flags];
  const origin = { fights, seed, standIns, command };
  const notes = [
    `Priced: ${price.priced}. Yardstick: ${price.yardstick}.`,
    ...(fairMass
      ? [`Fair mass: ${formatEstimate(fairMass, 'number')}, against the listed ${formatNumber(price.mass)}.`]
      : []),
    ...(bound
      ? [`An even fight lay beyond the budgets that can be fielded, so the figures are only ${BOUNDS[bound]}.`]
      : []),
    ...price.reasons,
  ];
  return html`<h4 id="${id}">${price.title} ${badge(STATUSES[price.status ?? 'none'])}</h4>
    ${notes.map((note) => html`<p class="aside">${note}</p>`)} ${await figure({ ...overall(price), origin })}
    <div class="small">${await figure({ ...byContext(price), origin })}</div>`;
}

export const prices: Section = {
  id: 'prices',
  title: 'Prices',
  findings: (scenario, anchor) =>
    (scenario.prices ?? []).map((price, index) => ({
      status: STATUSES[price.status ?? 'none'],
      headline: `${price.title}${price.situational ? ' (situational)' : ''}`,
      text: price.summary,
      asides: standInAsides(price.standIns),
      anchor: `${anchor}-${index + 1}`,
    })),
  evidence: (scenario, anchor) =>
    Promise.all(
      (scenario.prices ?? []).map((price, index) => priceEvidence(price, scenario, `${anchor}-${index + 1}`)),
    ),
};
