import type { PriceResult } from '../../analysis/price/result.js';
import { GROUPINGS, MATCHUP_INTERVALS } from '../../analysis/price/figures.js';
import { summaryLines, todoOf } from '../../analysis/price/summary.js';
import type { Report } from '../../analysis/results.js';
import type { Estimate } from '../../stats/estimate.js';
import { intervalsChart } from '../charts/intervals.js';
import { fileWord } from '../../analysis/commands.js';
import { counted, formatEstimate, formatNumber, formatRate } from '../../stats/format.js';
import { type Figure, figure } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { COLOURS, type Status } from '../page/status.js';
import { ledgerCosts } from './costs.js';
import { edgeText, gistOf, ledgerName, listedAndWorth } from './ledger.js';
import { entriesOf, tallySentence, type Entry, type Finding, type Section, standInMarks, tally } from './section.js';
import { flownBy } from '../pilots.js';

type FigureContent = Omit<Figure, 'origin'>;

const BOUNDS = { 'at-least': 'lower bounds', 'at-most': 'upper bounds', unknown: 'rough guides' };

function costText(fair: Estimate | null): string {
  return fair ? formatEstimate(fair, 'number') : 'none';
}

function overall(price: PriceResult): FigureContent {
  const { fair, listed, bands, breakdown, confirmation, readings, bound } = price;
  const rows = [
    { ...price, name: 'All matchups' },
    ...Object.entries(breakdown).flatMap(([kind, groups]) =>
      groups.length > 1
        ? groups.map((group) => ({
            ...group,
            listed,
            name: `${GROUPINGS[kind as keyof typeof GROUPINGS]}: ${group.name}`,
          }))
        : [],
    ),
    ...(confirmation ? [confirmation] : []),
    ...readings.map((reading) => ({ ...reading, name: `reading: ${reading.name}` })),
  ];
  // The chart marks one listed cost, so rows with another are left out.
  const costs = rows.flatMap((row) =>
    row.fair && row.listed === listed ? [{ label: row.name, value: row.fair }] : [],
  );
  const reach = Math.max(bands.fair * Math.abs(listed), bands.fairPoints);
  const chart = fair
    ? intervalsChart(costs, {
        rows: 'Measured over',
        values: 'Fair price (points)',
        unit: 'number',
        mark: listed,
        reach,
      })
    : intervalsChart(
        rows.map(({ name, edge }) => ({ label: name, value: edge })),
        { rows: 'Measured over', values: 'Edge (%)', unit: 'gain', mark: 0, reach: bands.edge },
      );
  return {
    title:
      (fair ? `Fair price against the listed ${formatNumber(listed)}` : 'Edge') +
      (bound ? ` (${BOUNDS[bound]} only)` : ''),
    note: `The dark line is ${fair ? 'the listed cost' : 'no edge'}, and the pale band counts as balanced. Blue lines are 95% intervals.`,
    charts: [{ chart }],
    table: {
      head: ['Measured over', 'Listed', 'Fair price', 'Edge'],
      rows: rows.map((row) => [
        row.name,
        formatNumber(row.listed),
        costText(row.fair),
        formatEstimate(row.edge, 'gain'),
      ]),
    },
  };
}

function byContext({ contexts, bands }: PriceResult): FigureContent {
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
    title: 'Edge by matchup',
    note: `The edge is how much more a fleet with it is worth, point for point. Green needs every matchup inside the pale band, ±${formatRate(bands.context, 0)}. ${MATCHUP_INTERVALS}`,
    charts: [...new Set(contexts.map(({ host }) => host))].map((host) => ({
      name: `On the ${host} hull`,
      chart: intervalsChart(
        contexts
          .filter((context) => context.host === host)
          .map(({ opponent, doctrine, edge }) => ({ label: `${opponent} (${doctrine})`, value: edge })),
        axes,
      ),
    })),
    table: {
      head: ['Hull', 'Opponent', 'Tactics', 'Edge', 'Fair price', 'Uses per fight', 'No winner'],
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

function marksOf(price: PriceResult): string[] {
  const { bound, situational, survivesReadings, standIns, enoughFights, bySkill, confirmed } = price;
  return [
    ...(enoughFights === false ? ['too few fights'] : []),
    ...(bySkill && confirmed === null ? ['unconfirmed'] : []),
    ...(confirmed === false ? ['skill matters'] : []),
    ...(bound ? ['bound only'] : []),
    ...(situational ? ['situational'] : []),
    ...(survivesReadings === false ? ['reading matters'] : []),
    ...standInMarks(standIns),
  ];
}

async function priceFold({ item: price, scenario, id, where }: Entry<PriceResult>, open: boolean): Promise<Markup> {
  const { title, fights, seed, standIns, bound, fairMass } = price;
  const { file, flags } = scenario;
  const command = ['price', price.id, ...(file === '' ? [] : ['--in', fileWord(file)]), ...flags];
  const shared = { subject: title, origin: { fights, seed, standIns, command } };
  const notes = [
    `Priced: ${price.priced}. Yardstick, whose listed cost is taken as fair: ${price.yardstick}.`,
    'The edge is how much more a fleet with it is worth, point for point.',
    ...(price.field ? [price.field] : []),
    ...flownBy([{ skill: price.skill?.[0] }]),
    ...(fairMass
      ? [`Fair mass: ${formatEstimate(fairMass, 'number')}, against the listed ${formatNumber(price.mass)}.`]
      : []),
    ...(bound
      ? [`An even fight lay beyond the budgets that can be fielded, so the figures are only ${BOUNDS[bound]}.`]
      : []),
  ];
  const contexts = fold(
    { title: 'Each hull against each opponent', gist: counted(price.contexts.length, 'matchup') },
    await figure({ ...byContext(price), ...shared }),
  );
  const beside = html`<div>${summaryLines(price).map((line) => html`<p>${line}</p>`)} ${asides(notes)}</div>`;
  const status = statusOf(price);
  return fold({ id, open, status, title, where, gist: gistOf(price), marks: marksOf(price) }, [
    await figure({ ...overall(price), ...shared, beside }),
    folds([contexts]),
  ]);
}

function pricesOf(report: Report): Entry<PriceResult>[] {
  return entriesOf(report, 'price', (scenario) => scenario.prices);
}

/** The colour, with what it means for this rule. */
function statusOf({ status, fair, edge }: PriceResult): Status {
  if (status === null) return COLOURS.none;
  const fault =
    edge.low > 0 ? (fair ? 'too cheap' : 'too strong') : fair && edge.high < 0 ? 'too dear' : 'not balanced';
  const meaning = { red: fault, blue: 'not settled', green: 'balanced' }[status];
  return { ...COLOURS[status], word: `${COLOURS[status].word}: ${meaning}` };
}

function findingOf({ item, id }: Entry<PriceResult>): Finding {
  const { fair, edge, bound } = item;
  const text = fair
    ? `${listedAndWorth(item)}.`
    : ` is free, and changes what a fleet is worth by ${edgeText(edge, bound)}.`;
  // What to do says that already.
  const marks = marksOf(item).filter((mark) => mark !== 'unconfirmed');
  const todo = todoOf(item) || item.reasons.join(' ');
  return { status: statusOf(item), name: item.title, anchor: id, text, marks, todo };
}

export const prices: Section = {
  id: 'prices',
  label: 'Prices',
  title: 'Fair prices',
  summaries(report) {
    const entries = pricesOf(report).sort((a, b) => Math.abs(b.item.edge.estimate) - Math.abs(a.item.edge.estimate));
    const [red, blue, green, none] = ['red', 'blue', 'green', null].map((status) =>
      entries.filter(({ item }) => item.status === status),
    );
    const counts = tally([
      [red.length, 'is red', 'are red'],
      [blue.length, 'is blue', 'are blue'],
      [green.length, 'is green', 'are green'],
      [none.length, 'has no status', 'have no status'],
    ]);
    const findings = [red, blue, none, green].flat().map(findingOf);
    if (entries.length === 0) return [];
    const own = entries.every(({ scenario }) => !scenario.example);
    const yardsticks = [...new Set(entries.flatMap(({ item }) => (item.fair ? item.yardstick : [])))];
    const caveat = [
      !own && `From the example “${entries[0].scenario.title}”.`,
      yardsticks.length > 0 &&
        `Worth is measured against a yardstick whose listed cost is taken as fair: ${yardsticks.join('; ')}.`,
    ]
      .filter(Boolean)
      .join(' ');
    const headline = tallySentence(`${counted(entries.length, 'rule')} priced for this report`, counts);
    return [{ own, headline: entries.length > 1 ? headline : undefined, findings, caveat: caveat || undefined }];
  },
  async evidence(report) {
    const charts: Content[] = [];
    const rest: Markup[] = [];
    for (const ledger of report.ledgers ?? []) {
      const { priced, free, count } = await ledgerCosts(ledger);
      const title = `Free rules in ${ledgerName(ledger)}`;
      charts.push(priced);
      if (free) rest.push(fold({ title, gist: counted(count, 'rule'), open: !priced }, free));
    }
    // Below a long ledger's charts, every price starts folded.
    const crowded = (report.ledgers ?? []).some(({ board }) => board.rules.length > 10);
    for (const entry of pricesOf(report)) rest.push(await priceFold(entry, entry.open && !crowded));
    return [charts, folds(rest)];
  },
};
