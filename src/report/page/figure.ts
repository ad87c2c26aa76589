/** A figure: charts, the table behind them, and where the numbers came from. */
import type { StandIn } from '../../core/game.js';
import type { Chart } from '../charts/common.js';
import { draw } from '../charts/draw.js';
import { commandLine } from '../commands.js';
import { counted } from '../format.js';
import { type Content, html, jsonScript, Markup, table, type Table } from './markup.js';

export interface Origin {
  /** 0 when the figure is exact. */
  fights: number;
  seed?: number;
  /** Replaces the count of fights where one number would not say it. */
  basis?: string;
  standIns: StandIn[];
  /** The words after `shakedown`. */
  command: string[];
}

export interface Figure {
  title: string;
  /** What to take from it, or how to read it. */
  note?: Content;
  /** Several charts are laid out side by side, each under its name. */
  charts: { name?: string; chart: Chart }[];
  table: Table;
  /** Shows the table without a click. */
  tableOpen?: boolean;
  origin: Origin;
}

export function distinctStandIns(standIns: StandIn[]): StandIn[] {
  return [...new Map(standIns.map((standIn) => [`${standIn.rule}\n${standIn.text}`, standIn])).values()];
}

export function originNote({ fights, seed, basis, standIns, command }: Origin): Markup {
  const invented = distinctStandIns(standIns);
  const sample =
    fights > 0 ? `${basis ?? counted(fights, 'fight')}, seed ${seed}.` : `${basis ?? 'Exact: no fights, no seed'}.`;
  return html`<div class="origin">
    <p>${sample} ${invented.length > 0 ? html`<strong>Stand-ins:</strong>` : 'No stand-ins.'}</p>
    ${
      invented.length > 0 &&
      html`<ul>
        ${invented.map(({ rule, text }) => html`<li>${rule}: ${text}</li>`)}
      </ul>`
    }
    <code>${commandLine(command)}</code>
  </div>`;
}

export async function panel(
  title: string,
  { name, chart }: Figure['charts'][number],
  instead = 'Its numbers are in the table below.',
): Promise<Markup> {
  const { svg, compiled } = await draw(chart);
  return html`<div class="panel">
    ${name !== undefined && html`<p class="panel-name">${name}</p>`}
    <div class="chart" role="img" aria-label="Chart of ${name ?? title}. ${instead}">${new Markup(svg)}</div>
    ${jsonScript(compiled)}
  </div>`;
}

export async function figure({ title, note, charts, table: numbers, tableOpen, origin }: Figure): Promise<Markup> {
  const panels = await Promise.all(charts.map((chart) => panel(title, chart)));
  const body = tableOpen
    ? html`<div class="panels">${panels}${table(numbers)}</div>`
    : html`<div class="panels">${panels}</div>
        <details>
          <summary>Table</summary>
          ${table(numbers)}
        </details>`;
  return html`<figure>
    <figcaption><strong>${title}</strong>${note !== undefined && html`<span>${note}</span>`}</figcaption>
    ${body} ${originNote(origin)}
  </figure>`;
}
