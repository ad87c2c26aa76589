/** A page that has no scripts, and loads nothing. */
import type { Markup } from './markup.js';
import { shell } from './shell.js';

export function plainPage(title: string, style: string, body: Markup): string {
  return shell(title, "default-src 'none'; style-src 'unsafe-inline'", style, body);
}
