/** A page that is meant for paper. */
import { html, type Markup } from '../page/markup.js';
import { plainPage } from '../page/plain.js';
import { STYLE } from './style.js';

export function printedPage(title: string, main: Markup): string {
  const body = html`<main>
    <h1>${title}</h1>
    ${main}
  </main>`;
  return plainPage(`${title} · Shakedown`, STYLE, body);
}
