/** Builds HTML. Everything but `Markup` is escaped, so users' text stays text. */
import type { SavedChart } from '../charts/files.js';
import { harmlessJson, harmlessLines } from '../../core/harmless.js';

export class Markup {
  constructor(
    readonly source: string,
    /** The charts that it shows, in order, so that they can be written as files without being drawn again. */
    readonly charts: readonly SavedChart[] = [],
  ) {}
}

/** `undefined` and `false` give nothing, so that a part can be optional. */
export type Content = Markup | string | number | undefined | false | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === undefined || content === false) return '';
  if (typeof content === 'object') return content.map(sourceOf).join('');
  return harmlessLines(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

function chartsOf(content: Content): readonly SavedChart[] {
  if (content instanceof Markup) return content.charts;
  return typeof content === 'object' ? content.flatMap(chartsOf) : [];
}

/** A tagged template that escapes what is put into it. Attribute values must be in quotes. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(
    parts.map((part, index) => part.replace(/\n\s+/g, '\n') + sourceOf(contents[index])).join(''),
    chartsOf(contents),
  );
}

/** Data for the page's script. With no "<" in it, no name can close the element. */
export function jsonScript(data: unknown): Markup {
  return new Markup(`<script type="application/json">${harmlessJson(data).replaceAll('<', '\\u003c')}</script>`);
}

export interface Table {
  head: string[];
  rows: Content[][];
  /** The columns that hold words; the others hold figures. The first, unless given. */
  textColumns?: number[];
}

export function table({ head, rows, textColumns = [0] }: Table): Markup {
  const kind = (column: number): string => (textColumns.includes(column) ? 'text' : 'number');
  const row = (cells: Content[]): Markup =>
    html`<tr>
      ${cells.map((cell, column) => html`<td class="${kind(column)}">${cell}</td>`)}
    </tr>`;
  // A wide table scrolls, which a keyboard can make it do only if it takes the focus.
  return html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head.map((title, column) => html`<th scope="col" class="${kind(column)}">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}
