/** The dice expressions of the loaded plan, for a game that has no tables of its own. */
import type { Term } from '../../core/dice-expression/expression.js';
import { compileTerm, rollTerm } from '../../core/dice-expression/roll.js';
import { integers } from '../../core/memory.js';
import { NoRoom } from '../../core/no-room.js';

/** The most that one of them may come to. */
export const LARGEST_ROLL = 500;

const rows = integers(1 << 13);
const places = new Map<string, number>();
/** Place 0 stands for no expression. */
let end = 1;

export function forgetTerms(): void {
  places.clear();
  end = 1;
}

export function placeTerm(term: Term | undefined): number {
  if (!term) return 0;
  const row = compileTerm(term);
  const key = row.join();
  if (!places.has(key)) {
    if (end + row.length > rows.length) throw new NoRoom('The fleets have too many kinds of dice roll');
    rows.set(row, end);
    places.set(key, end);
    end += row.length;
  }
  return places.get(key)!;
}

export function rollPlaced(place: number): number {
  return rollTerm(rows, place);
}
