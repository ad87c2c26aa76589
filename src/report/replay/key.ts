/** The words above and below a replay's map. They are part of the picture, so that it can be saved whole. */
import type { Point, Shot } from '../../core/trace.js';
import { clipped } from '../../stats/format.js';
import { MUTED, NEUTRAL } from '../charts/common.js';
import { textWidth } from '../charts/text-width.js';
import type { Content, Markup } from '../page/markup.js';
import type { MapData } from './scene.js';
import {
  arrow,
  courseMark,
  type Lettering,
  line,
  SIDE_INKS,
  strengthBar,
  symbol,
  TEXT_SIZE,
  words,
} from './symbols.js';

export interface Entry extends Lettering {
  text: string;
  /** Draws what the text explains, about this middle. */
  sample?: (at: Point) => Markup;
}

const SAMPLE_WIDTH = 32;
const ROW = 20;
const FIRE: Record<Shot['kind'], string> = {
  guns: 'gunfire',
  ordnance: 'ordnance, from the ship that launched it',
  fighters: 'fighter attack',
  defence: 'fire at fighters or ordnance',
  other: 'other damage',
};

/** Sets entries in rows, as words are set in a paragraph. */
export function flow(entries: Entry[], top: number, width: number): { drawn: Content; bottom: number } {
  let [x, y] = [0, top + ROW / 2];
  const drawn = entries.map(({ text, sample, ...lettering }) => {
    const indent = sample ? SAMPLE_WIDTH + 4 : 0;
    const length = indent + textWidth(text, lettering.size ?? TEXT_SIZE) * (lettering.bold ? 1.15 : 1.03);
    if (x > 0 && x + length > width) [x, y] = [0, y + ROW];
    const entry = [sample?.({ x: x + SAMPLE_WIDTH / 2, y }), words(text, { x: x + indent, y }, lettering)];
    x += length + 12;
    return entry;
  });
  return { drawn, bottom: y + ROW / 2 };
}

/** A sentence as entries of at most this width. */
export function rowsOf(text: string, width: number, lettering: Lettering): Entry[] {
  const rows: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && textWidth(longer, TEXT_SIZE) * 1.15 <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows.map((row) => ({ text: row, ...lettering }));
}

export function sideEntries({ sides, marks }: MapData): Entry[] {
  return sides.map((name, side) => {
    const { kind } = marks.find((mark) => mark.side === side)!;
    const sample = (at: Point): Markup => symbol({ kind, side, heading: 90, strength: 1 }, at);
    // The end of the name tells a mirror's sides apart.
    const text = name.length > 36 ? `${clipped(name, 26)}${name.slice(-10)}` : name;
    return { text, sample, colour: SIDE_INKS[side], bold: true, italic: side === 1 };
  });
}

export function drifts({ course, heading, velocity }: MapData['marks'][number]): boolean {
  return course !== undefined && velocity !== 0 && Math.cos(((course - heading) * Math.PI) / 180) < 0.999;
}

/** Explains only what this fight has, and the same on every turn. */
export function keyEntries({ marks, shots }: MapData): Entry[] {
  const ends = ({ x, y }: Point): [Point, Point] => [
    { x: x - 14, y },
    { x: x + 14, y },
  ];
  const shot = (kind: Shot['kind'], weight: number) => (at: Point) => arrow(kind, MUTED, ...ends(at), weight, 0);
  const piece = (kind: string, strength: number) => (at: Point) => symbol({ kind, side: 0, heading: 90, strength }, at);
  const launched = new Set(marks.flatMap(({ owner, kind }) => (owner === undefined ? [] : [kind])));
  const fighters = launched.delete('fighters');
  const fired = new Set(shots.flatMap(({ side, kind }) => (side === null ? [] : [kind])));
  const entries: (Entry | false)[] = [
    ...(Object.keys(FIRE) as Shot['kind'][])
      .filter((kind) => fired.has(kind))
      .map((kind) => ({ text: FIRE[kind], sample: shot(kind, kind === 'defence' ? 0 : 0.3) })),
    fired.size > 0 && { text: 'no damage', sample: shot('guns', 0) },
    fired.size > 0 && {
      text: 'damage taken this turn',
      sample: (at) => words('−5', at, { bold: true, anchor: 'middle' }),
    },
    { text: 'strength left', sample: ({ x, y }) => strengthBar({ x: x - 15, y }, 0.6, MUTED) },
    fighters && { text: 'fighters', sample: piece('fighters', 1) },
    launched.size > 0 && { text: [...launched].join(', '), sample: piece('ordnance', 1) },
    marks.some(drifts) && {
      text: 'course, where not the facing',
      sample: ({ x, y }) => courseMark({ x: x - 17, y }, 90),
    },
    { text: 'track', sample: (at) => line(ends(at), NEUTRAL, 0.5) },
    { text: 'lost or out', sample: piece('ship', 0) },
  ];
  return entries.filter((entry) => entry !== false).map((entry) => ({ ...entry, colour: MUTED, size: 11 }));
}
