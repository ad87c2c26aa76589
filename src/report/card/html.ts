/** A card as one small page, with no scripts and nothing to load. */
import type { Card } from '../../analysis/card.js';
import { html, table, type Markup } from '../page/markup.js';
import { plainPage } from '../page/plain.js';
import { badge, TONES } from '../page/status.js';
import { contentOf, type Part } from './content.js';

const STYLE = `
:root { --muted: #55616e; --line: #dbe1e7; color-scheme: only light; }
body { margin: 0; padding: 1.5rem 0.5rem; color: #1b2530; background: #f5f6f8; font: 1rem/1.5 system-ui, sans-serif; }
main {
  box-sizing: border-box; max-width: 46rem; margin: auto; padding: 1.25rem min(1.75rem, 3.5vw); overflow-wrap: break-word;
  border: 1px solid var(--line); border-top: 6px solid; border-radius: 8px; background: white;
}
main > * { color: #1b2530; }
header { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; align-items: center; justify-content: space-between; }
h1 { min-width: 0; margin: 0; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 1.5rem 0 0.5rem; padding-bottom: 0.2rem; border-bottom: 1px solid var(--line); font-size: 1.1rem; }
p, ul, dl { margin: 0.6rem 0; }
ul { padding-left: 1.2rem; font-size: 0.9rem; }
.aside { color: var(--muted); font-size: 0.85rem; }
.badge { padding: 0.1rem 0.7rem; border: 1.5px solid; border-radius: 1rem; font-size: 0.9rem; font-weight: 600; }
dl { display: grid; grid-template-columns: min(8rem, 30%) minmax(0, 1fr); gap: 0.25rem 0.75rem; }
dt { font-weight: 600; }
dd { margin: 0; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: min(0.9rem, 3vw); font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.35em; text-align: left; }
th { color: var(--muted); vertical-align: bottom; }
td { border-top: 1px solid var(--line); }
.number { text-align: right; background: #f5f6f8; }
pre { margin: 0; padding: 0.5rem 0.7rem; border-radius: 6px; background: #f5f6f8; white-space: pre-wrap; user-select: all; }
${Object.entries(TONES)
  .map(([tone, colour]) => `.${tone} { color: ${colour}; }`)
  .join('\n')}
@media screen and (max-width: 30rem) {
  dl { display: block; }
  dt { float: left; margin-right: 0.4em; }
  dt::after { content: ':'; }
  dd { margin-bottom: 0.3rem; }
  th, td { padding-inline: 0.2em; font-weight: normal; }
}
@media print { body { padding: 0; background: white; } }
`;

function shown(part: Part): Markup {
  if ('heading' in part) return html`<h2>${part.heading}</h2>`;
  if ('text' in part) return part.aside ? html`<p class="aside">${part.text}</p>` : html`<p>${part.text}</p>`;
  if ('command' in part) return html`<pre>${part.command}</pre>`;
  if ('head' in part) return table({ ...part, textColumns: [...part.head.keys()].slice(0, part.words) });
  if ('list' in part)
    return html`<ul>
      ${part.list.map((text) => html`<li>${text}</li>`)}
    </ul>`;
  return html`<dl>
    ${part.facts.map(
      ([label, text]) =>
        html`<dt>${label}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}

export function cardHtml(card: Card): string {
  const { title, origin, status, parts } = contentOf(card);
  const body = html`<main class="${status.tone}">
    <header>
      <h1>${title}</h1>
      ${badge(status)}
    </header>
    <p class="aside">${origin}</p>
    ${parts.map(shown)}
  </main>`;
  return plainPage(`${title} · ${card.gameTitle}`, STYLE, body);
}
