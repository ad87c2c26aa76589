/** The ships' firing step, with the pilots choosing. */
import { chooseTarget, declareTargets } from '../pilots/gunnery.js';
import { Contact, Contacts } from '../resolver/contacts.js';
import { activate, endFire, fireAsDeclared, fireEverything } from '../resolver/fire.js';
import { hasListeners, hooked, onReaction, onTargetsDeclared } from '../resolver/hooks.js';
import { freeFirecons, nextInSide } from '../resolver/ships.js';
import { Fight, Ship, Side, state, type ShipAt } from '../resolver/state.js';

/** The sides fire one ship each in turn, the initiative's winner first and each side's largest ship first. */
export function shipsFire(): void {
  const winner = state[Fight.Initiative];
  let next = state[winner + Side.FirstShip];
  let waiting = state[state[winner + Side.Enemy] + Side.FirstShip];
  while ((next | waiting) !== 0) {
    const ship = next !== 0 && state[next + Ship.Fighting] === 0 ? nextInSide(next) : next;
    if (ship !== 0) fireShip(ship);
    next = waiting;
    waiting = ship === 0 ? 0 : state[ship + Ship.Next];
  }
  endFire();
}

export function fireShip(ship: ShipAt): void {
  const end = activate(ship);
  if (end === Contacts.First) return;
  const firecons = freeFirecons(ship);
  const nothingToChoose = end === Contacts.First + Contact.Size && firecons >= state[ship + Ship.FireconGroups];
  if (nothingToChoose && !hasListeners(onTargetsDeclared) && !hasListeners(onReaction))
    return fireEverything(ship, Contacts.First);
  const oneTarget = firecons === 1 && state[ship + Ship.FireconGroups] === 1;
  if (!oneTarget || hooked()) return fireAsDeclared(ship, end, firecons - declareTargets(ship, end, firecons));
  const contact = chooseTarget(ship, end);
  if (contact !== 0) fireEverything(ship, contact);
}
