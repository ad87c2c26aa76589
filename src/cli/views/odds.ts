import type { OddsResult } from '../../analysis/results.js';
import { formatNumber, formatRate } from '../../report/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

/** A tail that is less likely than this becomes one row. */
const RARE = 0.0005;
const LONGEST_BAR = 30;

export function oddsText({ description, unit = 'damage', mean, distribution, figures, standIns }: OddsResult): string {
  const atLeast = [...distribution, 0];
  for (let damage = distribution.length - 1; damage >= 0; damage--) atLeast[damage] += atLeast[damage + 1];
  const first = atLeast.findIndex((chance) => chance < 1 - RARE) - 1;
  const last = atLeast.findLastIndex((chance) => chance >= RARE);
  const likeliest = distribution.reduce((most, chance) => Math.max(most, chance));

  const rows: string[][] = [];
  for (let damage = first; damage <= last; damage++) {
    const lower = damage === first && distribution.slice(0, first).some(Boolean);
    const higher = damage === last && atLeast[last + 1] > 0;
    const from = lower ? 0 : damage;
    // The cut tail of an endless distribution belongs to every "at least", so certainty is stated and not summed.
    const reached = damage === first ? 1 : atLeast[damage];
    const chance = atLeast[from] - (higher ? 0 : atLeast[damage + 1]);
    rows.push([
      lower && higher ? `about ${damage}` : `${damage}${lower ? ' or less' : higher ? ' or more' : ''}`,
      formatRate(chance, 2),
      lower ? '' : formatRate(reached, 2),
      '█'.repeat(Math.round((LONGEST_BAR * chance) / likeliest)),
    ]);
  }
  return blocks([
    paragraph(description),
    lines(
      [[`Mean ${unit}`, mean] as const, ...Object.entries(figures)].map(([name, value]) =>
        paragraph(`${name}: ${formatNumber(value)}`, '  '),
      ),
    ),
    table([unit[0].toUpperCase() + unit.slice(1), 'Chance', 'At least', ''], 'lrrl', rows),
    standInNotes(standIns),
  ]);
}
