/** A figure: charts, the table behind them, and where the numbers came from. */
import { distinct } from '../../core/distinct.js';
import type { StandIn } from '../../core/game.js';
import type { Chart } from '../charts/common.js';
import { saveable } from '../charts/saved.js';
import { commandLine } from '../../analysis/commands.js';
import { counted } from '../../stats/format.js';
import { type Content, html, jsonScript, Markup, table, type Table } from './markup.js';

export interface Origin {
  /** 0 when the figure is exact. */
  fights: number;
  seed?: number | string;
  /** Replaces the count of fights where one number would not say it. */
  basis?: string;
  standIns: StandIn[];
  /** The words after `shakedown`. */
  command: string[];
}

export interface Figure {
  /** What it is about, where only the headings above it say so. A saved chart has no such headings. */
  subject?: string;
  title: string;
  /** What to take from it, or how to read it. */
  note?: Content;
  /** Several charts are laid out side by side, each under its name. */
  charts: { name?: string; chart: Chart }[];
  table: Table;
  /** Shows the table without a click. */
  tableOpen?: boolean;
  /** Goes beside the charts, when the table does not. */
  beside?: Content;
  origin: Origin;
}

function sampleText({ fights, seed, basis }: Origin): string {
  return fights > 0
    ? `${basis ?? counted(fights, 'fight')}, seed ${seed}.`
    : `${basis ?? 'Exact: no fights, no seed'}.`;
}

function standInRules(standIns: StandIn[]): string {
  const rules = [...new Set(standIns.map(({ rule }) => rule))];
  return rules.length > 6 ? `${rules.slice(0, 5).join(', ')} and ${rules.length - 5} more` : rules.join(', ');
}

export function originNote(origin: Origin): Markup {
  const invented = distinct(origin.standIns);
  return html`<div class="origin">
    <p>${sampleText(origin)} ${invented.length === 0 && 'No stand-ins.'}</p>
    ${
      invented.length > 0 &&
      html`<details>
        <summary><strong>Stand-ins:</strong> ${standInRules(invented)}</summary>
        <ul>
          ${invented.map(({ rule, text }) => html`<li>${rule}: ${text}</li>`)}
        </ul>
      </details>`
    }
    <code>${commandLine(origin.command)}</code>
  </div>`;
}

export async function panel(
  title: string,
  { name, chart }: Figure['charts'][number],
  origin: Origin,
  instead = 'Its numbers are in the table below.',
): Promise<Markup> {
  const caption = name === undefined ? title : `${title}: ${name}`;
  const invented = origin.standIns.length > 0 ? ' Rests on stand-ins.' : '';
  const saved = await saveable(chart, caption, sampleText(origin) + invented, commandLine(origin.command));
  const { svg, ...data } = saved;
  return html`<div class="panel">
    ${name !== undefined && html`<p class="panel-name">${name}</p>`}
    <div class="chart" role="img" aria-label="Chart: ${caption}. ${instead}">${new Markup(svg, [saved])}</div>
    ${jsonScript(data)}
  </div>`;
}

export async function figure(given: Figure): Promise<Markup> {
  const { subject, title, note, charts, table: numbers, tableOpen, beside, origin } = given;
  const caption = subject === undefined ? title : `${subject}. ${title}`;
  const panels = await Promise.all(charts.map((chart) => panel(caption, chart, origin)));
  const body = tableOpen
    ? html`<div class="panels">${panels}${table(numbers)}</div>`
    : html`<div class="panels">${panels}${beside}</div>
        <details>
          <summary>Table</summary>
          ${table(numbers)}
        </details>`;
  return html`<figure>
    <figcaption><strong>${title}</strong>${note !== undefined && html`<span>${note}</span>`}</figcaption>
    ${body} ${originNote(origin)}
  </figure>`;
}
