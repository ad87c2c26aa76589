/** Fits names into a chart's margins, so that names that differ still look different. */
import { textWidth } from './text-width.js';

/** `room` is in ems. */
function cut(text: string, room: number): string {
  if (textWidth(text, 1) <= room) return text;
  let used = textWidth('…', 1);
  return `${[...text]
    .filter((letter) => (used += textWidth(letter, 1)) <= room)
    .join('')
    .trimEnd()}…`;
}

/** The rest of a name, from the word in which it parts from the most similar of the others. */
function tellingEnd(name: string, others: string[], room: number): string {
  const letters = [...name];
  const shared = others
    .map((other) => [...other])
    .map((other) => letters.findIndex((letter, at) => letter !== other[at]));
  const parting = Math.max(...shared.map((at) => (at < 0 ? letters.length - 1 : at)));
  const word = letters.slice(0, parting).findLastIndex((letter) => /[\s_-]/.test(letter)) + 1;
  const isSeen = textWidth(`${letters.slice(word, parting + 1).join('')}…`, 1) <= room;
  return cut(letters.slice(isSeen ? word : parting).join(''), room);
}

/** Each name in about `pixels`. Names that would be cut to the same label lose their middles instead. */
export function fitLabels(names: string[], pixels: number, fontSize = 13): string[] {
  const room = pixels / fontSize;
  const rivalsOf = (labels: string[], index: number): string[] =>
    names.filter((name, other) => name !== names[index] && labels[other] === labels[index]);
  const short = names.map((name) => cut(name, room));
  const split = names.map((name, index) => {
    const rivals = rivalsOf(short, index);
    if (rivals.length === 0) return short[index];
    const end = tellingEnd(name, rivals, 0.6 * room);
    return cut(name, room - textWidth(end, 1)).replace(/…?$/, '…') + end;
  });
  // Names may differ in more places than a label has room for.
  return split.map((label, index) =>
    rivalsOf(split, index).length > 0 ? `${index + 1}. ${cut(label, room - 2)}` : label,
  );
}
