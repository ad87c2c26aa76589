import type { Card } from '../../analysis/card.js';
import { contentOf, type Part } from './content.js';

/** On one line, and with nothing that would move a terminal's cursor or reverse the text. */
function flat(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

function inline(text: string): string {
  return flat(text).replace(/[\\`*_[\]<>|&~$#]/g, '\\$&');
}

/** At the start of a line, more things are markup: lists, rules and underlines. */
function leading(text: string): string {
  return inline(text)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

function written(part: Part): string {
  if ('heading' in part) return `### ${inline(part.heading)}`;
  if ('text' in part) return leading(part.text);
  if ('facts' in part) return part.facts.map(([label, text]) => `- **${label}:** ${inline(text)}`).join('\n');
  if ('list' in part) return part.list.map((text) => `- ${leading(text)}`).join('\n');
  // It starts with a word and has one line, so nothing in it can close the fence.
  if ('command' in part) return `\`\`\`\n${flat(part.command)}\n\`\`\``;
  const row = (cells: string[]): string => `| ${cells.map(inline).join(' | ')} |`;
  const rule = `|${part.head.map((_, column) => (column < part.words ? '---' : '--:')).join('|')}|`;
  return [row(part.head), rule, ...part.rows.map(row)].join('\n');
}

export function cardMarkdown(card: Card): string {
  const { title, origin, status, parts } = contentOf(card);
  return [`## ${inline(title)}`, `**${status.word}** · ${inline(origin)}`, ...parts.map(written)].join('\n\n');
}
