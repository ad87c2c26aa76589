import type { GroupResult, PriceResult } from '../../analysis/price/result.js';
import { edgeRange, GROUPINGS, MATCHUP_INTERVALS } from '../../analysis/price/figures.js';
import { summaryLines } from '../../analysis/price/summary.js';
import { formatCount, formatNumber, formatRate } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

function fairCell({ fair, edge }: Pick<GroupResult, 'fair' | 'edge'>): string {
  if (!fair) return '';
  const [low, high] = [fair.low, fair.high].map((end) => formatNumber(end, Math.abs(end) < 1000 ? 1 : 0));
  if (edge.low <= -1) return Number.isFinite(fair.high) ? `at most ${high}` : 'unknown';
  return Number.isFinite(fair.high) ? `${low} to ${high}` : `at least ${low}`;
}

function method(result: PriceResult): string {
  const { fair, precision } = result;
  const notes = [
    `Measured: ${result.priced}.${fair ? ` Yardstick, whose listed cost is taken as fair: ${result.yardstick}.` : ''} ${formatCount(result.fights)} fights, seed ${result.seed}.`,
    `The edge is how much more a fleet is worth, point for point, with it than ${fair ? 'with the yardstick' : 'without'}. Ranges are 95% intervals.`,
    result.field,
    result.pilots,
    !precision.reached && `The cap on fights came before the edge was known to ±${formatRate(precision.asked)}.`,
    !fair && `Uses per fight: ${formatNumber(result.usesPerFight)}.`,
  ];
  return lines([...notes.map((note) => note && paragraph(note, '  ')), standInNotes(result.standIns)]);
}

export function priceText(result: PriceResult, details = false): string {
  return blocks([
    lines(summaryLines(result).map((line) => paragraph(line))),
    method(result),
    details ? breakdownText(result) : 'Add --details for the figures on each hull and against each opponent.',
  ]);
}

function breakdownText(result: PriceResult): string {
  const { breakdown, contexts, confirmation, readings } = result;
  const fairHead = result.fair ? 'Fair price' : '';
  const groups = Object.entries(breakdown).flatMap(([by, rows]) =>
    rows.map((row, index) => [
      index === 0 ? GROUPINGS[by as keyof typeof GROUPINGS] : '',
      row.name,
      edgeRange(row.edge),
      fairCell(row),
    ]),
  );
  const rechecks = [...(confirmation ? [confirmation] : []), ...readings];
  return blocks([
    paragraph(
      `A matchup is one hull that it was fitted to, against one opponent. Apart from the luck of the dice, a matchup's edge is typically ${formatRate(result.spread)} from the average.`,
      '  ',
    ),
    table(['By', '', 'Edge (95% interval)', fairHead], 'llll', groups),
    table(
      ['Hull', 'Opponent', 'Tactics', 'Theirs', 'Edge', fairHead],
      'llllll',
      contexts.map((context) => [
        context.host,
        context.opponent,
        `${context.doctrine}${(context.policy ?? 'auto') === 'auto' ? '' : `, ${context.policy}`}`,
        context.opponentDoctrine,
        edgeRange(context.edge),
        fairCell(context),
      ]),
    ),
    paragraph(MATCHUP_INTERVALS, '  '),
    rechecks.length > 0 &&
      table(
        ['Measured another way', 'Status', 'Edge', result.fair ? 'Listed' : '', fairHead],
        'lllrl',
        rechecks.map((one) => [
          one.name,
          one.status ?? 'none',
          edgeRange(one.edge),
          one.fair ? formatNumber(one.listed) : '',
          fairCell(one),
        ]),
      ),
  ]);
}
