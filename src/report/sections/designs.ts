import type { CheckResult } from '../../analysis/results.js';
import type { DesignSheet } from '../../core/game.js';
import { counted, formatNumber, formatShips } from '../../stats/format.js';
import { figureName, figureNote } from '../figure-names.js';
import { originNote } from '../page/figure.js';
import { asides, fold, folds } from '../page/fold.js';
import { type Content, html, type Markup, table } from '../page/markup.js';
import { entriesOf, type Entry, commandOn, type Section } from './section.js';

function fleetsTable({ fleets }: CheckResult): Content {
  const rows = Object.entries(fleets).map(([name, { ships, points }]) => [
    name,
    formatShips(ships),
    formatNumber(points),
  ]);
  return rows.length > 0 && table({ head: ['Fleet', 'Ships', 'Points'], rows, textColumns: [0, 1] });
}

/** Leaves out the columns of a game that has no mass. */
type Masses = (...cells: string[]) => string[];

function costing(name: string, { parts, usedMass, points, figures }: DesignSheet, masses: Masses): Markup {
  const bold = (text: string): Markup => html`<strong>${text}</strong>`;
  const rows = [
    ...parts.map((part) => [part.name, ...masses(formatNumber(part.mass)), formatNumber(part.points)]),
    ['Total', ...masses(formatNumber(usedMass)), formatNumber(points)].map(bold),
  ];
  const others = Object.entries(figures).map(([title, value]) => `${figureName(title)}: ${formatNumber(value)}`);
  return html`<details>
    <summary>${name}, part by part</summary>
    ${table({ head: ['Part', ...masses('Mass'), 'Points'], rows })}
    ${others.length > 0 && html`<p class="aside">${others.join('; ')}</p>`}
  </details>`;
}

function designsFold({ item: check, scenario, id }: Entry<CheckResult>, open: boolean): Markup {
  const sheets = Object.entries(check.designs);
  const hasMass = sheets.some(([, { mass }]) => mass > 0);
  const masses: Masses = (...cells) => (hasMass ? cells : []);
  const rows = sheets.map(([name, { mass, usedMass, points }]) => [
    ...[name, ...masses(formatNumber(mass), formatNumber(usedMass))],
    formatNumber(points),
  ]);
  const standIns = sheets.flatMap(([, sheet]) => sheet.standIns);
  const gist = `${counted(Object.keys(check.fleets).length, 'fleet')}, ${counted(sheets.length, 'design')}${check.currency ? `, costed in ${check.currency.toUpperCase()}` : ''}`;
  return fold(
    { id, open, title: scenario.title, gist },
    html`<div class="panels">
        ${fleetsTable(check)}
        ${rows.length > 0 && table({ head: ['Design', ...masses('Mass', 'Mass used'), 'Points'], rows })}
      </div>
      <div class="panels">${sheets.map(([name, sheet]) => costing(name, sheet, masses))}</div>
      ${asides([figureNote(sheets.flatMap(([, { figures }]) => Object.keys(figures))) ?? []].flat())}
      ${originNote({ fights: 0, standIns, command: commandOn('check', scenario) })}`,
  );
}

export const designs: Section = {
  id: 'designs',
  label: 'Designs',
  title: 'Fleets, designs and their costs',
  async evidence(report) {
    const entries = entriesOf(report, 'designs', ({ check }) =>
      Object.keys({ ...check?.designs, ...check?.fleets }).length > 0 ? check : undefined,
    );
    return folds(entries.map((entry) => designsFold(entry, entries.length === 1)));
  },
};
