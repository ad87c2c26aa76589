/** What every page has round its body. */
import { html, Markup } from './markup.js';

/** `policy` says what the page may run and load. It and `style` are ours, and are not escaped. */
export function shell(title: string, policy: string, style: string, body: Markup): string {
  // The style is built outside the template, which trims white space, since a policy may hold its hash.
  const rules = new Markup(`<style>${style}</style>`);
  const whole = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${rules}
      </head>
      <body>
        ${body}
      </body>
    </html>`;
  return `${whole.source}\n`;
}
