import { Contact, contacts, Contacts } from '../../resolver/contacts.js';
import { listen, onTargetsDeclared } from '../../resolver/hooks.js';
import { boxesLeft, enemyOf } from '../../resolver/ships.js';
import { Expected, Ship, Side, state, type ContactAt, type ShipAt } from '../../resolver/state.js';
import { addGamble, volleysSteadied } from '../../resolver/steadying.js';
import { chooses } from '../../resolver/uses.js';
import { FOCUS, UNDER_FOCUS } from './focused-fire.js';

/** Mass that is still fighting, counting each ship by the share of its hull that is left, in quarters. */
function strengthOf(side: number): number {
  let strength = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    strength += state[ship + Ship.Mass] * (4 - state[ship + Ship.RowsLost]);
  }
  return strength;
}

/** A gamble suits the side that is losing, but not against a ship that steady fire would finish. */
function gamblePays(ship: ShipAt, contact: ContactAt): boolean {
  const finishes =
    contacts[contact + Contact.Promised] >> Expected.Shift >= boxesLeft(contacts[contact + Contact.Target]);
  return !finishes && 3 * strengthOf(state[ship + Ship.Side]) < 2 * strengthOf(enemyOf(ship));
}

/** Every attack's mode is declared with its target, before any is rolled. It leaves the mean as it is, so steadied play goes without. */
function declareFocus(ship: ShipAt, end: number): void {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
    state[contacts[contact + Contact.Target] + UNDER_FOCUS] = Number(
      !volleysSteadied() && chooses(FOCUS, ship, gamblePays(ship, contact)),
    );
}

export function focusPolicy(): void {
  addGamble(FOCUS);
  listen(onTargetsDeclared, declareFocus);
}
