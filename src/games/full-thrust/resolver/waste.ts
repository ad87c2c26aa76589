/** Which weapons' damage came to nothing. */
import { damageListed, Fate, shareOut } from '../../../core/waste.js';
import { hasListeners, onDamage } from './hooks.js';
import { Ship, state, type ShipAt } from './state.js';

/** Empties the ship's list of hits. `arrived` is what its shields left of them, and `overkill` is part of that. */
export function closeHits(ship: ShipAt, arrived: number, overkill: number): void {
  const start = state[ship + Ship.Hits];
  const end = state[ship + Ship.HitsEnd];
  if (hasListeners(onDamage)) {
    const listed = damageListed(start, end);
    shareOut(start, end, listed - arrived, listed, Fate.Stopped);
  }
  shareOut(start, end, overkill, arrived, Fate.Wasted);
  state[ship + Ship.HitsEnd] = start;
}

/** The same for an attack that the ship outlives. Unless a shield took some, every point told. */
export function closeSurvived(ship: ShipAt, arrived: number): void {
  if (hasListeners(onDamage)) closeHits(ship, arrived, 0);
  else state[ship + Ship.HitsEnd] = state[ship + Ship.Hits];
}
