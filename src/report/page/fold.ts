/** Detail that is folded away behind one line, which must itself tell the reader the outcome. */
import { type Content, html, type Markup } from './markup.js';
import { badge, type Status } from './status.js';

export interface Fold {
  /** A link to it unfolds it. */
  id?: string;
  status?: Status;
  title: string;
  /** The scenario that it comes from. */
  where?: string;
  /** What it is, on a line of its own. */
  about?: string;
  /** The main figure, opposite the title. */
  gist?: string;
  /** What qualifies it, such as "stale". */
  marks?: string[];
  open?: boolean;
}

export function tags(marks: string[]): Content {
  return marks.map((mark) => html` <span class="tag">${mark}</span>`);
}

export function fold({ id, status, title, where, about, gist, marks = [], open }: Fold, body: Content): Markup {
  // prettier-ignore
  return html`<details class="fold"${open && ' open'}>
    <summary>
      ${status && badge(status)}
      <span class="what">${title}${where !== undefined && html` <small>${where}</small>`}${tags(marks)}</span>
      ${gist !== undefined && html`<span class="gist">${gist}</span>`}
      ${about !== undefined && html`<span class="about">${about}</span>`}
    </summary>
    <div class="unfolded"${id !== undefined && html` id="${id}"`}>${body}</div>
  </details>`;
}

export function folds(list: Content[]): Content {
  return list.length > 0 && html`<div class="folds">${list}</div>`;
}

export function asides(notes: string[]): Content {
  return notes.map((note) => html`<p class="aside">${note}</p>`);
}
