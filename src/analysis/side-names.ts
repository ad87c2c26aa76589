import { sideName } from '../core/names.js';
import { formatNumber } from '../stats/format.js';

/** A result's two sides, as its replays call them. */
export function sideNames({ sides }: { sides: { fleet: string }[] }): string[] {
  const fleets = sides.map(({ fleet }) => ({ name: fleet }));
  return fleets.map((_, side) => sideName(fleets, side));
}

interface Fielded {
  fleet: string;
  points: number;
  skill?: string | null;
}

/** Each side's "657 points, regular", without which its win rate means nothing. */
export function sideTerms({ sides }: { sides: Fielded[] }): string[] {
  return sides.map(({ points, skill }) => `${formatNumber(points)} points${skill ? `, ${skill}` : ''}`);
}

/** "trial (657 points, regular) against navy (876 points, expert)" */
export function lineUp(bout: { sides: Fielded[] }): string {
  const terms = sideTerms(bout);
  return bout.sides.map(({ fleet }, side) => `${fleet} (${terms[side]})`).join(' against ');
}

/** "657 v 876 points, regular pilots", for where the fleets need no names. */
function termsOf({ sides }: { sides: Fielded[] }): string {
  const skills = [...new Set(sides.flatMap(({ skill }) => skill ?? []))];
  const points = sides.map((side) => formatNumber(side.points)).join(' v ');
  return `${points} points${skills.length > 0 ? `, ${skills.join(' v ')} pilots` : ''}`;
}

/** " at 657 v 876 points, regular pilots", to follow a figure that is a share of one engagement's fights. */
export function rateTerms({ unit, engagements = [] }: { unit: string; engagements?: { sides: Fielded[] }[] }): string {
  return unit === 'rate' && engagements.length === 1 ? ` at ${termsOf(engagements[0])}` : '';
}
