import type { Report } from '../../analysis/results.js';
import { counted } from '../../stats/format.js';
import { html } from '../page/markup.js';
import type { Section } from './section.js';

function warningsOf({ scenarios }: Report): string[] {
  return [...new Set(scenarios.flatMap(({ check }) => check?.warnings ?? []))];
}

export const warnings: Section = {
  id: 'warnings',
  label: 'Warnings',
  title: 'Warnings',
  summaries(report) {
    const { length } = warningsOf(report);
    const headline = `The files were accepted with ${counted(length, 'warning')}. Check that they say what you meant.`;
    return length > 0 ? [{ headline, findings: [] }] : [];
  },
  async evidence(report) {
    const lines = warningsOf(report).map((warning) => html`<p>${warning}</p>`);
    return lines.length > 0 && html`<div class="card">${lines}</div>`;
  },
};
