/** Numbers as people type them, in files and flags. */

const GROUPED = /^[+-]?[1-9]\d{0,2}([,_'’\s])\d{3}(\1\d{3})*(\.\d+)?$/;
const DOTTED = /^[1-9]\d{0,2}(\.\d{3}){2,}$/;
const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** What to write in place of a number that is read differently in different countries. Undefined if it is not one. */
export function doubtAbout(text: string): string | undefined {
  // Nobody pads a fraction to three places, but much of the world writes thousands so.
  if (/^[1-9]\d{0,2}\.\d\d0$/.test(text)) return `Write ${text.replace('.', '')} or ${Number(text)}.`;
  if (/^[+-]?\d+,\d+$/.test(text) && !GROUPED.test(text))
    return `Write decimals with a point, as ${text.replace(',', '.')}, and a list in square brackets.`;
  return undefined;
}

/** Plain decimals, 1e6, and thousands marked as in 1,000,000 or 1_000_000. Anything else is undefined. */
export function readNumber(typed: string): number | undefined {
  const text = typed.trim().replace(/^[−–]/, '-');
  if (doubtAbout(text)) return undefined;
  const mark = DOTTED.test(text) ? '.' : GROUPED.exec(text)?.[1];
  const plain = mark ? text.replaceAll(mark, '') : text;
  return PLAIN.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}
