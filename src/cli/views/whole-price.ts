import type { WholePriceResult } from '../../analysis/price/whole-result.js';
import { fairText, multiplierText, wholeSummary } from '../../analysis/price/whole-summary.js';
import { formatCount, formatRate } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

export function wholePriceText(result: WholePriceResult): string {
  const { precision } = result;
  const notes = [
    result.field,
    `${formatCount(result.fights)} fights, seed ${result.seed}. Ranges are 95% intervals, and those in the table are widened so that, 95 times in 100, not one misses.`,
    result.pilots,
    !precision.reached && `The cap on fights came before the multiplier was known to ±${formatRate(precision.asked)}.`,
  ];
  return blocks([
    lines(wholeSummary(result).map((line) => paragraph(line))),
    table(
      ['Opponent', 'Its points', 'Yours for an even fight', 'Multiplier', 'Fair price', 'Doctrine'],
      'lrrlll',
      result.opponents.map((one) => [
        one.name,
        formatCount(one.points),
        one.multiplier.low > 0 && Number.isFinite(one.multiplier.high) ? formatCount(one.evenPoints) : 'not found',
        multiplierText(one),
        fairText(one),
        one.doctrine,
      ]),
    ),
    lines([...notes.map((note) => note && paragraph(note, '  ')), standInNotes(result.standIns)]),
  ]);
}
