/** The shell of a page that is meant for paper. It has no scripts, and loads nothing. */
import { html, Markup } from '../page/markup.js';
import { STYLE } from './style.js';

export function printedPage(title: string, main: Markup): string {
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Shakedown</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${main}
        </main>
      </body>
    </html>`;
  return `${page.source}\n`;
}
