/** The builder's arcs, and what the Fleet Books allow of them. */
import { Arc, ARC_NAMES, arcNames, forwardArcs } from '../weapons/arcs.js';
import type { Item, Note } from './format.js';

function clockwise(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, step) => (first + step + Arc.Count) % Arc.Count);
}

function offBow(arcs: number[]): number {
  return arcs.reduce((sum, arc) => sum + Math.min(arc, Arc.Count - arc), 0);
}

/** `count` arcs about the same middle. Of two choices, the one nearer the bow. */
function resized(given: number[], count: number): number[] {
  if (given.length === Arc.Count) return clockwise(-Math.floor((count - 1) / 2), count);
  const shift = (given.length - count) / 2;
  const [left, right] = [Math.floor(shift), Math.ceil(shift)].map((step) => clockwise(given[0] + step, count));
  const chosen = offBow(right) < offBow(left) ? right : left;
  // A single arc astern could never fire.
  return count === 1 && chosen[0] === Arc.A ? [given[0]] : chosen;
}

/** The arcs of a mount that must have from `least` to `most` of them. With none in the file, it faces forward. */
export function arcsOf(item: Item, title: string, [least, most]: [number, number], note: Note): string[] {
  const first = item.leftArc ?? item.arc;
  const count = item.numArcs ?? least;
  const given = clockwise(ARC_NAMES.indexOf(first ?? arcNames(forwardArcs(count))[0]), count);
  const allowed = Math.min(most, Math.max(least, count));
  const names = (arcs: number[]): string[] => arcs.map((arc) => ARC_NAMES[arc]);
  if (allowed === count) return names(given);
  const arcs = names(resized(given, allowed));
  note(
    `The ${title} with arcs ${names(given).join(', ')} is ${allowed < count ? 'narrowed' : 'widened'} to ${arcs.join(', ')}: ` +
      `the Fleet Books give it ${least < most ? 'at most ' : ''}${allowed} ${allowed === 1 ? 'arc' : 'arcs'}.`,
  );
  return arcs;
}
