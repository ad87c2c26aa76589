import type { CheckResult } from '../../analysis/results.js';
import type { DesignSheet } from '../../core/game.js';
import { formatNumber } from '../format.js';
import { originNote } from '../page/figure.js';
import { type Content, html, type Markup, table } from '../page/markup.js';
import { onFile, type Section } from './section.js';

function fleetsTable({ fleets }: CheckResult): Content {
  const rows = Object.entries(fleets).map(([name, { ships, points }]) => [
    name,
    ships.map(({ design, count }) => `${count} × ${design}`).join(', '),
    formatNumber(points),
  ]);
  return rows.length > 0 && table({ head: ['Fleet', 'Ships', 'Points'], rows, textColumns: [0, 1] });
}

function costing(name: string, { parts, usedMass, points, figures }: DesignSheet): Markup {
  const bold = (text: string): Markup => html`<strong>${text}</strong>`;
  const rows = [
    ...parts.map((part) => [part.name, formatNumber(part.mass), formatNumber(part.points)]),
    ['Total', formatNumber(usedMass), formatNumber(points)].map(bold),
  ];
  const others = Object.entries(figures).map(([title, value]) => `${title}: ${formatNumber(value)}`);
  return html`<details>
    <summary>${name}, part by part</summary>
    ${table({ head: ['Part', 'Mass', 'Points'], rows })}
    ${others.length > 0 && html`<p class="aside">${others.join('; ')}</p>`}
  </details>`;
}

export const designs: Section = {
  id: 'designs',
  title: 'Fleets, designs and their costs',
  async evidence(scenario) {
    const { check } = scenario;
    const sheets = Object.entries(check?.designs ?? {});
    if (!check || sheets.length + Object.keys(check.fleets).length === 0) return undefined;
    const rows = sheets.map(([name, { mass, usedMass, points }]) => [
      name,
      ...[mass, usedMass, points].map((value) => formatNumber(value)),
    ]);
    const standIns = sheets.flatMap(([, sheet]) => sheet.standIns);
    return html`<div class="card">
      <div class="panels">
        ${fleetsTable(check)} ${table({ head: ['Design', 'Mass', 'Mass used', 'Points'], rows })}
      </div>
      <div class="panels">${sheets.map(([name, sheet]) => costing(name, sheet))}</div>
      ${originNote({ fights: 0, standIns, command: onFile('check', scenario) })}
    </div>`;
  },
};
