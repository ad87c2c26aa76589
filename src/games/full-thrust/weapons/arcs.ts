/** The six fire arcs. A set of arcs is a bit mask. */
import { didYouMean, Mistake } from '../../../core/problems.js';
import { loosely, loosePattern } from '../../../core/spelling.js';

export const enum Arc {
  F,
  FS,
  AS,
  A,
  AP,
  FP,
  Count,
}

export const ARC_NAMES = ['F', 'FS', 'AS', 'A', 'AP', 'FP'];
export const ALL_ARCS = 0b111111;
const WIDENING = [Arc.F, Arc.FS, Arc.FP, Arc.AS, Arc.AP, Arc.A];

export function covers(arcs: number, arc: number): boolean {
  return ((arcs >> arc) & 1) === 1;
}

/** The same arc on the other side of the ship. */
export function mirrored(arc: number): number {
  return arc === Arc.F ? Arc.F : Arc.Count - arc;
}

export function countArcs(arcs: number): number {
  return ARC_NAMES.filter((_, arc) => covers(arcs, arc)).length;
}

/** That many arcs, centred on the bow. */
export function forwardArcs(count: number): number {
  return WIDENING.slice(0, count).reduce((arcs, arc) => arcs | (1 << arc), 0);
}

function firstArcs(arcs: number): number[] {
  return ARC_NAMES.map((_, arc) => arc).filter((arc) => covers(arcs, arc) && !covers(arcs, (arc + 5) % Arc.Count));
}

export function adjacent(arcs: number): boolean {
  return firstArcs(arcs).length <= 1;
}

/** Clockwise, starting from the mount's left edge. */
export function arcNames(arcs: number): string[] {
  const [first = Arc.F] = firstArcs(arcs);
  return ARC_NAMES.map((_, step) => (first + step) % Arc.Count)
    .filter((arc) => covers(arcs, arc))
    .map((arc) => ARC_NAMES[arc]);
}

const LONG_NAMES = ['fore', 'fore-starboard', 'aft-starboard', 'aft', 'aft-port', 'fore-port'];
const SPELLINGS = new Map([...ARC_NAMES, ...LONG_NAMES].map((word, index) => [loosely(word), index % Arc.Count]));
const SEPARATOR = /[,;/+&]/;
const ANY_ARC = loosePattern([...ARC_NAMES, ...LONG_NAMES, 'all']).slice(1, -1);
/** For editors. */
export const ARC_PATTERN = `^ *${ANY_ARC}([ ,;/+&]+${ANY_ARC})* *$`;

function arcCalled(word: string): number | undefined {
  return SPELLINGS.get(loosely(word).replace(/^(forward|front)/, 'fore'));
}

/** Spaces part arcs too, unless the words make one arc, as "Fore Port" does. */
function wordsOf(text: string): string[] {
  const pieces = text.split(SEPARATOR).map((piece) => piece.trim());
  return pieces.flatMap((piece) => (arcCalled(piece) === undefined ? piece.split(/\s+/) : piece)).filter(Boolean);
}

/** Reads a list of arcs, one arc, `all`, or a number of arcs centred on the bow. */
export function readArcs(value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= Arc.Count)
    return forwardArcs(value);
  const items: unknown[] = typeof value === 'string' ? [value] : Array.isArray(value) ? value : [];
  const words = items.flatMap((item, index) =>
    (typeof item === 'string' ? wordsOf(item) : [JSON.stringify(item)]).map((word) => ({
      word,
      at: item === value ? [] : [index],
    })),
  );
  if (words.length === 0)
    throw new Mistake('These are not arcs.', 'Write a list such as [FP, F, FS], or a number from 1 to 6.');
  if (words.length === 1 && words[0].word.toLowerCase() === 'all') return ALL_ARCS;
  return words.reduce((arcs, { word, at }) => {
    const arc = arcCalled(word);
    if (arc === undefined) throw new Mistake(`"${word}" is not an arc.`, didYouMean(word, ARC_NAMES), at);
    if (covers(arcs, arc)) throw new Mistake(`Arc ${ARC_NAMES[arc]} is listed twice.`, 'List each arc once.', at);
    return arcs | (1 << arc);
  }, 0);
}
