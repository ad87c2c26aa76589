/**
 * Orders as the changes that writing them made to `state`. Whatever a rule's policy wrote down beside an order is
 * among them, so they can be laid over any sample of the enemy's orders, and over the real fight.
 */
import { saved, Slot } from '../../resolver/saving.js';
import { state } from '../../resolver/state.js';

/** For one side's lists. */
export const SIDE_ROOM = 1 << 22;

/** Each list is its end, and then pairs of an offset and its new value. Untouched pages cost nothing. */
const changes = new Int32Array(2 * SIDE_ROOM);

/** Lists at `list` how `state` differs from the slot, and returns where the next list may start. */
export function listChanges(list: number, since: Slot): number {
  const before = saved(since);
  let end = list + 1;
  for (let at = 0; at < before.length; at++) {
    if (state[at] === before[at]) continue;
    changes[end++] = at;
    changes[end++] = state[at];
  }
  return (changes[list] = end);
}

export function applyChanges(list: number): void {
  for (let pair = list + 1; pair < changes[list]; pair += 2) state[changes[pair]] = changes[pair + 1];
}
