/**
 * Choosing targets. A ship declares all its fire before it rolls. Each firecon in turn goes where its weapons
 * are worth most, and takes only as many as should make sure of the kill; any left over then join in where they can.
 */
import { integers } from '../../../core/memory.js';
import { Contact, contacts, Contacts, volleyAt, worthOf } from '../resolver/contacts.js';
import { boxesLeft, ready } from '../resolver/ships.js';
import { Expected, Ship, state, System, SystemSpacing, tables } from '../resolver/state.js';
import { Volley } from '../resolver/volley.js';

export const enum FireconGroup {
  Shared,
  Torpedo,
  Needle,
  Count,
}

const enum Battery {
  System,
  Mounts,
  Size,
}

const batteries = integers(256 * Battery.Size);
const expectedByGroup = integers(FireconGroup.Count);
/** Keeps a product of expected damage and worth within 32 bits. */
const MOST_EXPECTED = 1 << 14;

/** The expected damage that makes a kill very likely: half as much again as the boxes left, and 2 more. */
function enoughFor(contact: number): number {
  const boxes = boxesLeft(contacts[contact + Contact.Target]);
  return boxes <= 0 ? 0 : (boxes + (boxes >> 1) + 2) << Expected.Shift;
}

function unassigned(system: number): boolean {
  return state[system + System.Contact] === 0 && ready(system);
}

/** Lists the free weapons in `batteries`, like mounts together so that each kind is looked up once. Returns the end. */
function listBatteries(ship: number): number {
  let end = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (!unassigned(system)) continue;
    if (end > 0 && alike(batteries[end - Battery.Size + Battery.System], system))
      batteries[end - Battery.Size + Battery.Mounts]++;
    else {
      batteries[end + Battery.System] = system;
      batteries[end + Battery.Mounts] = 1;
      end += Battery.Size;
    }
  }
  return end;
}

function alike(a: number, b: number): boolean {
  return state[a + System.Mount] === state[b + System.Mount] && state[a + System.Bonus] === state[b + System.Bonus];
}

/** The contact and group for which one more firecon does most, as contact x FireconGroup.Count + group; or 0. */
function bestUseOfFirecon(ship: number, end: number): number {
  const last = listBatteries(ship);
  let best = 0;
  let bestValue = 0;
  for (let contact: number = Contacts.First; contact < end; contact += Contact.Size) {
    expectedByGroup[FireconGroup.Shared] = 0;
    expectedByGroup[FireconGroup.Torpedo] = 0;
    expectedByGroup[FireconGroup.Needle] = 0;
    for (let battery = 0; battery < last; battery += Battery.Size) {
      const system = batteries[battery + Battery.System];
      const mean = tables[volleyAt(system, contact) + Volley.Mean];
      expectedByGroup[state[system + System.FireconGroup]] += Math.imul(mean, batteries[battery + Battery.Mounts]);
    }
    const boxes = boxesLeft(contacts[contact + Contact.Target]) << Expected.Shift;
    const wanted = Math.max(1, Math.min(boxes + (boxes >> 2) - contacts[contact + Contact.Promised], MOST_EXPECTED));
    for (let group = 0; group < FireconGroup.Count; group++) {
      const value = Math.imul(Math.min(expectedByGroup[group], wanted), contacts[contact + Contact.Worth]);
      if (value <= bestValue || ((contacts[contact + Contact.Groups] >> group) & 1) !== 0) continue;
      best = contact * FireconGroup.Count + group;
      bestValue = value;
    }
  }
  return best;
}

/** Tells the group's free weapons to fire at the contact, up to `limit`. Returns how many weapons are still free. */
function assign(ship: number, contact: number, groups: number, limit: number): number {
  let free = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (!unassigned(system)) continue;
    const aimed = ((groups >> state[system + System.FireconGroup]) & 1) !== 0;
    const volley = aimed && contacts[contact + Contact.Promised] < limit ? volleyAt(system, contact) : 0;
    if (volley === 0) free++;
    else {
      state[system + System.Contact] = contact;
      contacts[contact + Contact.Promised] += tables[volley + Volley.Mean];
    }
  }
  return free;
}

/** Sets each weapon's Contact, and each contact's Groups. Returns the firecons left over. */
export function declareTargets(ship: number, end: number, firecons: number): number {
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride)
    state[system + System.Contact] = 0;
  for (let contact: number = Contacts.First; contact < end; contact += Contact.Size) {
    contacts[contact + Contact.Worth] = worthOf(contacts[contact + Contact.Target]);
    contacts[contact + Contact.Promised] = 0;
    contacts[contact + Contact.Groups] = 0;
  }

  let left = firecons;
  let free = 1;
  while (left > 0 && free > 0) {
    const choice = bestUseOfFirecon(ship, end);
    if (choice === 0) break;
    const group = choice % FireconGroup.Count;
    const contact = ((choice - group) / FireconGroup.Count) | 0;
    contacts[contact + Contact.Groups] |= 1 << group;
    free = assign(ship, contact, 1 << group, enoughFor(contact));
    left--;
  }
  for (let contact: number = Contacts.First; free > 0 && contact < end; contact += Contact.Size) {
    const groups = contacts[contact + Contact.Groups];
    if (groups !== 0) free = assign(ship, contact, groups, 1 << 30);
  }
  return left;
}
