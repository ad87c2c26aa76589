import type { SweepResult } from '../../analysis/sweep/result.js';
import { alignmentOf, illegalNotes, sweepTable } from '../../report/grids.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

export function sweepText(result: SweepResult): string {
  const cells = sweepTable(result);
  return blocks([
    lines([paragraph(`${result.title} (seed ${result.seed})`), result.pilots && paragraph(result.pilots)]),
    paragraph(`${result.engagement}: ${result.sides.join(' against ')}; in the file, ${result.conditions}`),
    table(cells.head, alignmentOf(cells), cells.rows),
    lines(illegalNotes(result).map((note) => paragraph(note, '  '))),
    lines([...result.summary.map((sentence) => paragraph(sentence)), standInNotes(result.standIns)]),
  ]);
}
