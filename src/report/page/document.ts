/** A page with scripts: one file that loads nothing. */
import { hashBase64 } from '../../core/hash.js';
import { html, Markup } from './markup.js';
import { noticesOf } from './notices.js';
import { EMBEDDED, type OwnScript, pageScripts } from './scripts.js';
import { shell } from './shell.js';
import { STYLE } from './style.js';

/** How a security policy names a script or a style that it allows. */
export function hashSource(source: string): string {
  return `'sha256-${hashBase64(source)}'`;
}

/** Lets the page run its own scripts and styles, and load nothing. */
function policy(style: string, scripts: string[]): string {
  const allowed = scripts.map(hashSource).join(' ');
  return `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashSource(style)}; script-src ${allowed}`;
}

/** A page with a script of its own draws for itself, and goes without Vega. */
export async function page(title: string, main: Markup, extra?: { style: string; script: OwnScript }): Promise<string> {
  const packages = extra ? [] : EMBEDDED;
  const scripts = await pageScripts(packages, extra?.script ?? 'page');
  const rules = STYLE + (extra?.style ?? '');
  // The hashed scripts are built outside the template, which trims white space.
  const code = scripts.map((source) => new Markup(`<script>${source}</script>`));
  const body = html`<main>${main}</main>
    ${packages.length > 0 && new Markup(noticesOf(packages))} ${code}`;
  return shell(`${title} · Shakedown`, policy(rules, scripts), rules, body);
}
