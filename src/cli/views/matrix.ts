import type { MatrixResult } from '../../analysis/matrix/result.js';
import { alignmentOf, boughtText, matchupTable, standingTable } from '../../report/grids.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

export function matrixText(result: MatrixResult): string {
  return blocks([
    lines([
      paragraph(`${result.title} (seed ${result.seed}): ${result.conditions}`),
      result.pilots && paragraph(result.pilots),
    ]),
    ...[standingTable(result), matchupTable(result)].map((grid) => table(grid.head, alignmentOf(grid), grid.rows)),
    lines(result.fleets.map((standing) => paragraph(boughtText(standing), '  '))),
    lines([...result.summary.map((sentence) => paragraph(sentence)), standInNotes(result.standIns)]),
  ]);
}
