/** What damage to an enemy is worth to a regular who is aiming fighters or a blast. */
import { FleetNote, focusOf, Note, notesOf } from '../pilots/regular/notes.js';
import { boxesLeft } from '../resolver/ships.js';
import { Expected, state, type ShipAt } from '../resolver/state.js';
import { inRatio } from './vectors.js';

export const enum Prize {
  Shift = 6,
  Usual = 1 << Shift,
  Most = 4 * Usual,
  /** How many times as much the fleet's focus counts. */
  Focus = 4,
}

/** What a box of the enemy is worth to this ship's fleet, beside the Usual box of the enemy's. */
export function prizeOf(ship: ShipAt, enemy: ShipAt): number {
  const prize = inRatio(state[enemy + Note.Worth], Prize.Usual, state[notesOf(enemy) + FleetNote.MeanWorth] + 1);
  return Math.min(1 + prize, Prize.Most) * (focusOf(ship) === enemy ? Prize.Focus : 1);
}

/** How much of this expected damage the ship has boxes for. Near its last box, the dice may fall short or be wasted. */
export function usefulHarm(ship: ShipAt, harm: number): number {
  const boxes = Math.max(0, boxesLeft(ship)) << Expected.Shift;
  return Math.min(harm, boxes) - (Math.max(0, boxes - (boxes >> 2) - Math.abs(harm - boxes)) >> 2);
}
