/** A ledger's fair prices against its listed ones, and the edges of its free rules. */
import type { LedgerReport } from '../../analysis/results.js';
import { fairBand } from '../../analysis/price/verdict.js';
import { type IntervalRow, intervalsChart } from '../charts/intervals.js';
import { fileWord } from '../../analysis/commands.js';
import { counted, formatCount, formatGain, formatNumber, formatRate } from '../../stats/format.js';
import { type Figure, figure, type Origin } from '../page/figure.js';
import type { Content } from '../page/markup.js';
import { edgeText, fairText, isTested, ledgerName, marksOf, possibleRange, mispricing, type Tested } from './ledger.js';

const SIGNS = { 'at-least': '≥ ', 'at-most': '≤ ', unknown: '?' };
const GROUPS = [
  ['cheap', 'Worth more than listed'],
  ['dear', 'Worth less than listed'],
  [undefined, 'Not called cheap or dear'],
] as const;

function rowOf({ title, stale, evidence }: Tested, figure: string): Omit<IntervalRow, 'value'> {
  return {
    label: title,
    figure: figure + (evidence.standIns.length > 0 ? '*' : ''),
    status: stale ? 'stale' : (evidence.status ?? 'none'),
  };
}

function originOf(rules: Tested[], { file, board }: LedgerReport): Origin {
  const seeds = [...new Set(rules.map(({ evidence }) => evidence.seed))];
  const fights = rules.reduce((sum, { evidence }) => sum + evidence.fights, 0);
  return {
    fights,
    seed: seeds.join(', '),
    basis: `From the ledger, where each rule has its own command. ${counted(fights, 'fight')} in all`,
    standIns: rules.flatMap(({ evidence }) => evidence.standIns),
    command: ['playtest', 'status', ...(file === '' ? ['--game', board.game] : ['--ledger', fileWord(file)])],
  };
}

function tableOf(rules: Tested[], priced: boolean): Figure['table'] {
  const costs = <T>(...cells: T[]): T[] => (priced ? cells : []);
  const head = ['Rule', ...costs('Listed', 'Fair price'), 'Edge', 'Fights', 'Seed', 'Status'];
  const rows = rules.map((rule) => {
    const { listed, fair, edge, bound, fights, seed } = rule.evidence;
    return [
      ...[rule.title, ...costs(formatNumber(listed), fairText(fair, bound)), edgeText(edge, bound)],
      ...[formatCount(fights), seed, [rule.status, ...marksOf(rule)].join(', ')],
    ];
  });
  return { head, rows, textColumns: [0, head.length - 1] };
}

function key(rules: Tested[]): string {
  const starred = rules.some(({ evidence }) => evidence.standIns.length > 0) ? ' A star marks stand-ins.' : '';
  const bounded = rules.some(({ evidence }) => evidence.bound) ? ' A line that runs to the edge is only a bound.' : '';
  return `Lines are 95% intervals, often too short to see. Shapes give the test's result.${starred}${bounded}`;
}

function pricedFigure(rules: Tested[], ledger: LedgerReport): Figure {
  const ratio = ({ evidence }: Tested): number => evidence.fair!.estimate / evidence.listed;
  const sorted = rules.toSorted((a, b) => ratio(b) - ratio(a));
  const row = (rule: Tested): IntervalRow => {
    const { fair, listed, bound } = rule.evidence;
    const { estimate, low, high } = possibleRange(fair!, bound);
    const shown = bound === 'at-least' ? low : bound === 'at-most' ? high : estimate;
    const worth = bound === 'unknown' ? '' : formatNumber(shown, Math.abs(shown) < 10 ? 1 : 0);
    return {
      ...rowOf(rule, `${formatNumber(listed)} → ${bound ? SIGNS[bound] : ''}${worth}`),
      value: { estimate: shown / listed, low: low / listed, high: high / listed },
      detail: `listed ${formatNumber(listed)}, worth ${fairText(fair, bound)} points`,
      reach: fairBand(listed, ledger.board.bands) / listed,
    };
  };
  const charts = GROUPS.flatMap(([side, name]) => {
    const rows = (side === 'dear' ? sorted.toReversed() : sorted).filter((rule) => mispricing(rule) === side).map(row);
    const axes = {
      rows: 'Rule',
      values: 'Fair price (% of listed)',
      unit: 'rate',
      mark: 1,
      reach: ledger.board.bands.fair,
    } as const;
    return rows.length > 0 ? [{ name, chart: intervalsChart(rows, axes) }] : [];
  });
  return {
    title: `Prices in ${ledgerName(ledger)}`,
    note: `Each row ends with its listed → fair price in points. The dark line is the listed cost, and the pale band counts as fair. Below 0, a system is not worth its room. ${key(rules)}`,
    charts,
    table: tableOf(sorted, true),
    origin: originOf(rules, ledger),
  };
}

function freeFigure(rules: Tested[], ledger: LedgerReport): Figure {
  const sorted = rules.toSorted((a, b) => b.evidence.edge.estimate - a.evidence.edge.estimate);
  const reach = ledger.board.bands.edge;
  const rows = sorted.map((rule) => {
    const { edge, bound } = rule.evidence;
    const detail = edgeText(edge, bound);
    return { ...rowOf(rule, bound ? detail : formatGain(edge.estimate)), value: possibleRange(edge, bound), detail };
  });
  const axes = { rows: 'Rule', values: 'Edge (%)', unit: 'gain', mark: 0, reach } as const;
  return {
    title: `Free rules in ${ledgerName(ledger)}`,
    note: `They have no cost to correct. The edge is how much more a fleet that may use one is worth. The pale band is an edge within ±${formatRate(reach, 0)}. ${key(rules)}`,
    charts: [{ chart: intervalsChart(rows, axes) }],
    table: tableOf(sorted, false),
    origin: originOf(rules, ledger),
  };
}

export async function ledgerCosts(ledger: LedgerReport): Promise<{ priced: Content; free: Content; count: number }> {
  const tested = ledger.board.rules.filter(isTested);
  const priced = tested.filter(({ evidence }) => evidence.fair && evidence.listed > 0);
  const free = tested.filter((rule) => !priced.includes(rule));
  return {
    priced: priced.length > 0 && (await figure(pricedFigure(priced, ledger))),
    free: free.length > 0 && (await figure(freeFigure(free, ledger))),
    count: free.length,
  };
}
