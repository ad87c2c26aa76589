import { currencyNote } from '../../analysis/currency.js';
import type { CheckResult } from '../../analysis/results.js';
import type { DamageBand } from '../../core/game.js';
import { figureName, figureNote } from '../../report/figure-names.js';
import { alignmentOf, damageNotes, damageTable } from '../../report/grids.js';
import { counted, formatNumber, formatShips } from '../../stats/format.js';
import { blocks, paragraph, standInNotes, table } from '../terminal.js';

/** Costs are exact, so no digit that a designer could have typed is dropped. */
export function figure(value: number): string {
  return formatNumber(value, 3).replace(/\.?0+$/, '');
}

export function checkText(result: CheckResult, { parts }: { parts?: boolean }): string {
  const designs = Object.entries(result.designs);
  const fleets = Object.entries(result.fleets);
  const extras = [...new Set(designs.flatMap(([, { figures }]) => Object.keys(figures)))];
  const hasMass = designs.some(([, { mass }]) => mass > 0);
  const masses = (...cells: string[]): string[] => (hasMass ? cells : []);
  const designRows = designs.flatMap(([name, sheet]) => [
    [
      name,
      ...masses(figure(sheet.mass), figure(sheet.usedMass)),
      figure(sheet.points),
      ...extras.map((key) => (key in sheet.figures ? figure(sheet.figures[key]) : '')),
    ],
    ...(parts ? sheet.parts : []).map((part) => [
      `  ${part.name}`,
      ...masses('', figure(part.mass)),
      figure(part.points),
      ...extras.map(() => ''),
    ]),
  ]);
  const fleetRows = fleets.map(([name, { points, budget, ships }]) => [
    name,
    budget === undefined ? figure(points) : `${figure(points)} of ${figure(budget)}`,
    formatShips(ships),
  ]);
  const note = result.currency ? undefined : figureNote(extras);
  const warnings = result.warnings.length > 0 ? `, ${counted(result.warnings.length, 'warning')}` : '';
  return blocks([
    paragraph(`${result.title}: no mistakes${warnings}.`),
    currencyNote(result),
    designs.length > 0 &&
      table(
        ['Design', ...masses('Mass', 'Used'), 'Points', ...extras.map(figureName)],
        'lrrr' + 'r'.repeat(extras.length),
        designRows,
      ),
    note && paragraph(note, '  '),
    fleets.length > 0 && table(['Fleet', 'Points', 'Ships'], 'lrl', fleetRows),
    standInNotes(designs.flatMap(([, { standIns }]) => standIns)),
  ]);
}

export function damageText(bands: DamageBand[], rangeUnit: string): string {
  if (bands.length === 0) return 'No fleet here carries a weapon.';
  const grid = damageTable(bands, rangeUnit);
  return blocks([
    'Mean damage of one mount:',
    table(grid.head, alignmentOf(grid), grid.rows),
    damageNotes(bands)
      .map((note) => paragraph(note, '  '))
      .join('\n'),
  ]);
}
