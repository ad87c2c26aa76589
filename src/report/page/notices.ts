/** The licences of the packages that a page embeds, which ask that their notices go with every copy. */
import { platform } from '../../core/platform.js';

/** An HTML comment with the licence of each package and of all that it is built from. Equal texts are given once. */
export function noticesOf(packages: string[]): string {
  const holders = new Map<string, Set<string>>();
  for (const { name, text } of platform().assets.licences(packages))
    holders.set(text, (holders.get(text) ?? new Set<string>()).add(name));
  const notices = [...holders].map(([text, names]) => `== ${[...names].sort().join(', ')} ==\n\n${text}`);
  const body = notices.join('\n\n').replace(/--(?=!?>)/g, '-- ');
  return `<!--\nThe scripts below include these packages, under these licences.\n\n${body}\n-->`;
}
