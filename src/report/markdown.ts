/** Users' text in Markdown. */
import { harmless } from '../core/harmless.js';

/** GitHub finds mentions, issues, addresses and emoji after it has read the escapes, so these are split instead. */
const LIVE = /@(?=\S)|#(?=\d)|\bGH-(?=\d)|\bwww(?=\.)|:(?=\/\/|[\w+\\-]+:)/gi;
const WORD_JOINER = '&#8288;';

/** Text that makes no markup, link or mention, and stays in its table cell. It must not start a line. */
export function plain(text: string): string {
  return harmless(text)
    .replace(/[\\`*_[\]<>|&~$]/g, '\\$&')
    .replace(LIVE, `$&${WORD_JOINER}`);
}
