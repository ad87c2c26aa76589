import type { Mark } from '../../core/trace.js';

/**
 * Each mark's track, numbered by the first mark on it. Marks that share a name and a turn are different pieces, as are
 * those of different launches, and one that comes back after a gap.
 */
export function tracksOf(marks: readonly Mark[]): number[] {
  const seen = new Map<string, number>();
  const latest = new Map<string, number>();
  const tracks: number[] = [];
  marks.forEach(({ side, kind, name, launched, turn }, index) => {
    const named = JSON.stringify([side, kind, name, launched]);
    const moment = `${named} ${turn}`;
    seen.set(moment, (seen.get(moment) ?? 0) + 1);
    const piece = `${named} ${seen.get(moment)}`;
    const before = latest.get(piece);
    latest.set(piece, index);
    const goesOn = before !== undefined && marks[before].turn === turn - 1 && marks[before].strength > 0;
    tracks.push(goesOn ? tracks[before] : index);
  });
  return tracks;
}
