import type { FoundFleet, OptimiseResult } from '../../analysis/optimise/result.js';
import { causesTable, foundHeading, foundNotes, searchHeadline, searchNotes } from '../../analysis/optimise/summary.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

function fleetText(fleet: FoundFleet): string {
  const { head, rows } = causesTable(fleet);
  return lines([
    paragraph(foundHeading(fleet)),
    ...foundNotes(fleet).map((note) => paragraph(note, '  ')),
    rows.length > 0 && table(head, 'lll', rows),
  ]);
}

export function optimiseText(result: OptimiseResult, out?: string): string {
  const notes = [...searchNotes(result), out === undefined && 'To keep these fleets as a scenario, add --out FILE.'];
  return blocks([
    paragraph(searchHeadline(result)),
    ...result.fleets.map(fleetText),
    lines([...notes.map((note) => note && paragraph(note, '  ')), standInNotes(result.standIns)]),
  ]);
}
