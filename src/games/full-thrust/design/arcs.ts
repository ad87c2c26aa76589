/** The six fire arcs. A set of arcs is a bit mask. */
import { didYouMean, Mistake } from '../../../core/problems.js';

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

/** Reads a list of arcs, one arc, `all`, or a number of arcs centred on the bow. */
export function readArcs(value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= Arc.Count)
    return forwardArcs(value);
  const words: unknown[] = typeof value === 'string' ? value.trim().split(/[\s,]+/) : Array.isArray(value) ? value : [];
  if (words.length === 0)
    throw new Mistake('These are not arcs.', 'Write a list such as [FP, F, FS], or a number from 1 to 6.');
  if (words.length === 1 && String(words[0]).toLowerCase() === 'all') return ALL_ARCS;
  return words.reduce<number>((arcs, word, index) => {
    const arc = ARC_NAMES.indexOf(String(word).trim().toUpperCase());
    if (arc < 0) throw new Mistake(`"${String(word)}" is not an arc.`, didYouMean(String(word), ARC_NAMES), [index]);
    if (covers(arcs, arc)) throw new Mistake(`Arc ${ARC_NAMES[arc]} is listed twice.`, 'List each arc once.', [index]);
    return arcs | (1 << arc);
  }, 0);
}
