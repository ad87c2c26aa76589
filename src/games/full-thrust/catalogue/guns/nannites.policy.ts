/** How pilots rate nannites as a weapon, and crews as a repair. */
import type { Build } from '../../compile/build.js';
import { onSizeUp, revalue } from '../../pilots/gunnery.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { listen } from '../../resolver/hooks.js';
import { Ship, state, System, SystemSpacing, type ContactAt, type ShipAt } from '../../resolver/state.js';
import { firesNannites, isImmune } from './nannites.js';

/** What pilots expect of one hit before it is stamped out or the fight ends. */
export const NANNITE_MEAN = 4;
/** More than any other repair but a last firecon. */
const REPAIR_WORTH = 400;

function passOverImmune(ship: ShipAt, contact: ContactAt): void {
  if (!isImmune(contacts[contact + Contact.Target])) return;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride)
    if (firesNannites(system)) revalue(contact, system, 0);
}

export function nanniteFirePolicy(build: Build): void {
  if (build.skilled) listen(onSizeUp, passOverImmune);
}

export function nannitePolicy(build: Build): void {
  for (const { at } of build.systemsOf('invasion')) state[at + System.RepairWorth] = REPAIR_WORTH;
}
