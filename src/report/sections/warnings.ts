import { counted } from '../format.js';
import { html } from '../page/markup.js';
import type { Section } from './section.js';

export const warnings: Section = {
  id: 'warnings',
  title: 'Warnings',
  findings({ check }, anchor) {
    if (!check?.warnings.length) return [];
    return [
      {
        status: { sign: '!', word: 'Warning', tone: 'open' },
        headline: `The scenario has ${counted(check.warnings.length, 'warning')}`,
        text: 'It was accepted, but check that it says what you meant.',
        asides: [],
        anchor,
      },
    ];
  },
  async evidence({ check }) {
    if (!check?.warnings.length) return undefined;
    return html`<div class="card">${check.warnings.map((warning) => html`<p>${warning}</p>`)}</div>`;
  },
};
