import type { PriceListResult } from '../../analysis/pricelist/result.js';
import type { Report } from '../../analysis/results.js';
import type { Estimate } from '../../stats/estimate.js';
import { counted, formatEstimate, formatNumber } from '../../stats/format.js';
import { intervalsChart, type IntervalRow } from '../charts/intervals.js';
import { figure, type Figure } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import type { Status } from '../page/status.js';
import { flownBy } from '../pilots.js';
import { buysTable, evennessTable, metagameTable, MIX_NOTE, notableBuys, priceListTable } from '../price-list.js';
import { commandOn, entriesOf, standInMarks, type Entry, type Section } from './section.js';

const STATUS: Status = { sign: '≡', word: 'Fitted', tone: 'plain' };

function mapped({ estimate, low, high }: Estimate, change: (value: number) => number): Estimate {
  return { estimate: change(estimate), low: change(low), high: change(high) };
}

function pricesFigure(list: PriceListResult): Omit<Figure, 'origin'> {
  const rows = list.prices
    .filter(({ status, listed }) => status === 'fitted' && listed > 0)
    .map(({ id, listed, fair, recommended }): IntervalRow => ({
      label: id,
      value: mapped(fair, (price) => price / listed - 1),
      figure: `${formatNumber(listed)} → ${formatNumber(recommended)}`,
      detail: `Listed at ${formatNumber(listed)}, and worth ${formatEstimate(fair, 'number')}`,
    }))
    .sort((a, b) => b.value.estimate - a.value.estimate);
  return {
    title: 'Listed against fitted prices',
    note: `A part to the right of the line is too cheap, if "${list.anchor}" is rightly priced. Those listed at 0 are only in the table.`,
    charts: [
      { chart: intervalsChart(rows, { rows: 'Part', values: 'Fair price over listed', unit: 'gain', mark: 0 }) },
    ],
    table: priceListTable(list),
  };
}

function evennessFigure(list: PriceListResult): Omit<Figure, 'origin'> {
  const table = evennessTable(list);
  const { listed, rival, fitted } = list.check.distance;
  const rows = [listed, rival, fitted].map((value, index) => ({ label: table.rows[index][0], value }));
  return {
    title: 'How far equal points are from an even fight',
    note: `${counted(list.check.pairs, 'pair')} of random fleets for each list, which the fit had not seen. Less is better.`,
    charts: [{ chart: intervalsChart(rows, { rows: 'List', values: table.head[1], unit: 'rate', mark: 0 }) }],
    table,
  };
}

function buysFigure(list: PriceListResult): Omit<Figure, 'origin'> {
  const rows = notableBuys(list).map(({ name, listed, fair }) => ({
    label: name,
    value: mapped(fair, (worth) => worth - listed),
  }));
  return {
    title: 'The best and worst buys among the published ships',
    note: 'Each is judged against the other published ships, by the worth of its parts.',
    charts: [
      { chart: intervalsChart(rows, { rows: 'Ship', values: 'Worth less cost (points)', unit: 'number', mark: 0 }) },
    ],
    table: buysTable(list.ships),
  };
}

function metagameFigure({ metagames }: PriceListResult, key: 'listed' | 'fitted'): Omit<Figure, 'origin'> {
  const rows = metagames[key].fleets.flatMap(({ description, score }) =>
    score ? [{ label: description, value: score }] : [],
  );
  return {
    title: `The best fleets found at ${key} prices, and the stable mix`,
    note: MIX_NOTE,
    charts: [
      { chart: intervalsChart(rows, { rows: 'Fleet', values: 'Score against the field', unit: 'rate', mark: 0.5 }) },
    ],
    table: metagameTable(metagames[key]),
    tableOpen: true,
  };
}

async function listFold({ item: list, scenario, id, open }: Entry<PriceListResult>): Promise<Markup> {
  const movement = scenario.flags.indexOf('--movement');
  const command = [
    ...commandOn('pricelist', scenario),
    ...(movement < 0 ? [] : scenario.flags.slice(movement, movement + 2)),
    ...['--points', String(list.points), '--effort', String(list.effort), '--seed', String(list.seed)],
    ...(list.houseRules ? ['--house-rules'] : []),
    ...(list.skill === null || !scenario.flags.includes('--skill') ? [] : ['--skill', list.skill]),
  ];
  const origin = { fights: list.fights, seed: list.seed, standIns: list.standIns, command };
  const drafts = [
    ...[pricesFigure(list), evennessFigure(list)],
    ...[metagameFigure(list, 'listed'), metagameFigure(list, 'fitted'), buysFigure(list)],
  ];
  const figures = await Promise.all(drafts.map((draft) => figure({ ...draft, subject: scenario.title, origin })));
  return fold(
    { id, open, status: STATUS, title: scenario.title, marks: standInMarks(list.standIns) },
    html`${list.summary.map((sentence) => html`<p>${sentence}</p>`)} ${figures}
    ${asides([`Conditions: ${list.conditions}.`, ...flownBy([{ skill: list.skill }])])}`,
  );
}

function listsOf(report: Report): Entry<PriceListResult>[] {
  return entriesOf(report, 'pricelist', ({ pricelist }) => pricelist);
}

export const priceLists: Section = {
  id: 'price-list',
  label: 'Price list',
  title: 'The whole price list',
  summaries(report) {
    const findings = listsOf(report).map(({ item, scenario, id }) => ({
      status: STATUS,
      name: scenario.title,
      anchor: id,
      text: `: ${item.summary[0]}`,
      marks: standInMarks(item.standIns),
    }));
    return findings.length > 0 ? [{ findings }] : [];
  },
  evidence: async (report) => folds(await Promise.all(listsOf(report).map(listFold))),
};
