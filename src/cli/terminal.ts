/** Text for a terminal. Whatever a user wrote passes through `harmless` on its way out. */
import stringWidth from 'string-width';
import type { StandIn } from '../core/game.js';
import { harmless } from '../core/harmless.js';

export { harmless };

const WIDEST = 110;
const NARROWEST = 40;

export function width(): number {
  return Math.max(NARROWEST, Math.min(WIDEST, process.stdout.columns || WIDEST));
}

/** Writes a message, which may have several lines, to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${message.split('\n').map(harmless).join('\n')}\n`);
}

/** Prose folded to the terminal's width. */
export function paragraph(text: string, indent = ''): string {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/).map(harmless)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width()) lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join('\n');
}

/** `align` has a letter for each column: l for left, r for right. */
export function table(head: string[], align: string, rows: string[][]): string {
  const grid = [head, ...rows].map((row) => row.map(harmless).map((text) => ({ text, width: stringWidth(text) })));
  const widths: number[] = [];
  for (const row of grid) row.forEach(({ width }, column) => (widths[column] = Math.max(widths[column] ?? 1, width)));
  const padded = ({ text, width }: (typeof grid)[0][0], column: number): string => {
    const gap = ' '.repeat(widths[column] - width);
    return align[column] === 'r' ? gap + text : text + gap;
  };
  return grid.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd()).join('\n');
}

export function standInNotes(standIns: StandIn[]): string {
  const notes = standIns.map(({ rule, text }) => paragraph(`Rests on a stand-in (${rule}): ${text}`, '  '));
  return [...new Set(notes)].join('\n');
}

/** Joins the parts that have something in them. */
export function lines(parts: (string | false | undefined)[], gap = '\n'): string {
  return parts.filter(Boolean).join(gap);
}

export function blocks(parts: (string | false | undefined)[]): string {
  return lines(parts, '\n\n');
}
