import type { OddsResult } from '../../analysis/results.js';
import { formatNumber } from '../../stats/format.js';
import { oddsFigures, oddsTable } from '../../report/odds.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

const LONGEST_BAR = 30;

export function oddsText(result: OddsResult): string {
  const { head, rows } = oddsTable(result);
  const likeliest = result.distribution.reduce((most, chance) => Math.max(most, chance));
  const barred = rows.map(({ cells, chance }) => [
    ...cells,
    '█'.repeat(Math.round((LONGEST_BAR * chance) / likeliest)),
  ]);
  return blocks([
    paragraph(result.description),
    lines(oddsFigures(result).map(([name, value]) => paragraph(`${name}: ${formatNumber(value)}`, '  '))),
    table([...head, ''], 'lrrl', barred),
    standInNotes(result.standIns),
  ]);
}
