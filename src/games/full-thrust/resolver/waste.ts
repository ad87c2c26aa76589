/** Which weapons' damage came to nothing. */
import { damageListed, shareOut, stopped, wasted } from '../../../core/waste.js';
import { Ship, state } from './state.js';

/** Empties the ship's list of hits. `arrived` is what its shields left of them, and `overkill` is part of that. */
export function closeHits(ship: number, arrived: number, overkill: number): void {
  const start = state[ship + Ship.Hits];
  const end = state[ship + Ship.HitsEnd];
  shareOut(start, end, damageListed(start, end) - arrived, stopped);
  shareOut(start, end, overkill, wasted);
  state[ship + Ship.HitsEnd] = start;
}
