/**
 * Choosing targets. A ship declares all its fire before it rolls. Each firecon in turn goes where its weapons
 * are worth most, and takes only as many as should make sure of the kill; any left over then join in where they can.
 */
import { below, choose, least, most } from '../../../core/branchless.js';
import { integers } from '../../../core/memory.js';
import { hasListeners, hook, run } from '../resolver/hooks.js';
import { Solution, solutionFor, Shot, spareSolutions } from '../resolver/solutions.js';
import { Contact, contacts, Contacts, worthOf } from '../resolver/contacts.js';
import { boxesLeft, readiness, ready } from '../resolver/ships.js';
import {
  Expected,
  Ship,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type ContactAt,
  type SystemAt,
} from '../resolver/state.js';
import { shotWorth } from './regular/firing.js';
import { isNovice } from './skill.js';

const MOST_WEAPONS = 256;
/** Keeps a product of expected damage and worth within 32 bits. */
const MOST_EXPECTED = 1 << 14;
const NO_LIMIT = 1 << 30;

/** A record in `withdrawn`: a weapon that is not free, and that a Solution still counts. */
const enum Withdrawn {
  /** The place of its expected damage in a Solution. */
  Mean,
  Group,
  Size,
}

/** A choice is a contact, with a FireconGroup below it. */
const enum Choice {
  Shift = 2,
  Group = (1 << Shift) - 1,
}

const withdrawn = integers((MOST_WEAPONS + 1) * Withdrawn.Size);

/** (ship, contact): a regular is sizing up a target, and a rule may `revalue` its weapons' shots at it. */
export const onSizeUp = hook<ShipAt, ContactAt>();

/** Whether the ship's gunners may find a shot not worth taking. */
export function weighsShots(ship: ShipAt): boolean {
  return hasListeners(onSizeUp) && !isNovice(ship);
}

/** The place of a weapon's Shot in a Solution; for the ship's WeaponsEnd, the size of one. */
function shotOf(ship: ShipAt, system: SystemAt): number {
  return Solution.Shots + Math.imul((system - state[ship + Ship.Systems]) / SystemSpacing.Stride, Shot.Size);
}

/** The expected damage that the gunners allow for the weapon's shot at a contact that they have sized up. */
export function meanOf(contact: ContactAt, system: SystemAt): number {
  return tables[contacts[contact + Contact.Solution] + shotOf(state[system + System.Ship], system) + Shot.Mean];
}

/** Changes that figure, in the contact's own copy of the Solution. At 0 the weapon is not fired at it. */
export function revalue(contact: ContactAt, system: SystemAt, mean: number): void {
  const ship = state[system + System.Ship];
  const change = mean - meanOf(contact, system);
  if (change === 0) return;
  const shared = contacts[contact + Contact.Solution];
  const own = (contacts[contact + Contact.Solution] = spareSolutions[contact]);
  if (own !== shared) tables.copyWithin(own, shared, shared + shotOf(ship, state[ship + Ship.WeaponsEnd]));
  tables[own + shotOf(ship, system) + Shot.Mean] = mean;
  tables[own + Solution.Total] += change;
  tables[own + Solution.Groups + state[system + System.FireconGroup]] += change;
}

/** Frees the weapons that are ready, and withdraws the rest. Returns the end of `withdrawn`. */
function muster(ship: ShipAt): number {
  let end = 0;
  const last = state[ship + Ship.WeaponsEnd];
  let mean = Solution.Shots + Shot.Mean;
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride, mean += Shot.Size) {
    state[system + System.Contact] = 0;
    if (ready(system)) continue;
    withdrawn[end + Withdrawn.Mean] = mean;
    withdrawn[end + Withdrawn.Group] = state[system + System.FireconGroup];
    end += Withdrawn.Size;
  }
  return end;
}

/** The Choice for which one more firecon does most, or 0. */
function bestUseOfFirecon(ship: ShipAt, end: number, lastWithdrawn: number): number {
  let best = 0;
  let bestValue = 0;
  for (let group = state[ship + Ship.LastGroup]; group >= 0; group--) {
    for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
      const solution = contacts[contact + Contact.Solution];
      let expected = tables[solution + Solution.Groups + group];
      for (let weapon = 0; weapon < lastWithdrawn; weapon += Withdrawn.Size) {
        const ofGroup = below(withdrawn[weapon + Withdrawn.Group] ^ group, 1);
        expected = (expected - (tables[(solution + withdrawn[weapon + Withdrawn.Mean]) | 0] & ofGroup)) | 0;
      }
      const open = ((contacts[contact + Contact.Groups] >> group) & 1) - 1;
      const wanted = contacts[contact + Contact.Wanted];
      const value = Math.imul(least(expected, wanted), contacts[contact + Contact.Worth]) & open;
      const choice = (contact << Choice.Shift) | group;
      // Of equals, the first contact and group.
      const better = below(bestValue + below(choice, best), value);
      best = choose(better, choice, best);
      bestValue = choose(better, value, bestValue);
    }
  }
  return best;
}

/** How much more expected damage is of use: up to a quarter more than the boxes left. */
function wantedFor(boxes: number, promised: number): number {
  const expected = boxes << Expected.Shift;
  return most(1, least(expected + (expected >> 2) - promised, MOST_EXPECTED));
}

function sizeUp(ship: ShipAt, end: number): void {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
    const target = contacts[contact + Contact.Target];
    contacts[contact + Contact.Solution] = solutionFor(ship, contact);
    if (weighsShots(ship)) run(onSizeUp, ship, contact);
    contacts[contact + Contact.Worth] = isNovice(ship)
      ? worthOf(target)
      : shotWorth(ship, target, tables[contacts[contact + Contact.Solution] + Solution.Total]);
    contacts[contact + Contact.Wanted] = wantedFor(boxesLeft(target), 0);
    contacts[contact + Contact.Promised] = 0;
    contacts[contact + Contact.Groups] = 0;
  }
}

/** The expected damage that makes a kill very likely: half as much again as the boxes left, and 2 more. */
export function enoughFor(boxes: number): number {
  return ((boxes + (boxes >> 1) + 2) << Expected.Shift) & below(0, boxes);
}

/** Tells the groups' free weapons to fire at the contact, up to `limit`, and withdraws them. Returns the new end of `withdrawn`. */
function assign(ship: ShipAt, contact: ContactAt, groups: number, limit: number, lastWithdrawn: number): number {
  const solution = contacts[contact + Contact.Solution];
  const last = state[ship + Ship.WeaponsEnd];
  let promised = contacts[contact + Contact.Promised];
  let end = lastWithdrawn;
  let mean = Solution.Shots + Shot.Mean;
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride, mean += Shot.Size) {
    const expected = tables[solution + mean];
    const group = state[system + System.FireconGroup];
    const earlier = state[system + System.Contact];
    const free = readiness(system) & below(earlier, 1);
    const fires = free & (0 - ((groups >> group) & 1)) & below(promised, limit) & below(0, expected);
    state[system + System.Contact] = earlier | (contact & fires);
    promised = (promised + (expected & fires)) | 0;
    withdrawn[end + Withdrawn.Mean] = mean;
    withdrawn[end + Withdrawn.Group] = group;
    end += Withdrawn.Size & fires;
  }
  contacts[contact + Contact.Promised] = promised;
  return end;
}

/** The contact at which a single firecon does most, or 0. It tells no weapon. */
export function chooseTarget(ship: ShipAt, end: number): number {
  sizeUp(ship, end);
  return bestUseOfFirecon(ship, end, muster(ship)) >> Choice.Shift;
}

/** Sets each weapon's Contact, and each contact's Groups. Returns the firecons left over. */
export function declareTargets(ship: ShipAt, end: number, firecons: number): number {
  const all = ((state[ship + Ship.WeaponsEnd] - state[ship + Ship.Systems]) / SystemSpacing.Stride) * Withdrawn.Size;
  sizeUp(ship, end);
  let lastWithdrawn = muster(ship);
  let left = firecons;
  let heldBack = 0;
  while (left > 0 && lastWithdrawn < all) {
    const choice = bestUseOfFirecon(ship, end, lastWithdrawn);
    if (choice === 0) break;
    const contact = choice >> Choice.Shift;
    const group = 1 << (choice & Choice.Group);
    const boxes = boxesLeft(contacts[contact + Contact.Target]);
    const limit = enoughFor(boxes);
    contacts[contact + Contact.Groups] |= group;
    lastWithdrawn = assign(ship, contact, group, limit, lastWithdrawn);
    contacts[contact + Contact.Wanted] = wantedFor(boxes, contacts[contact + Contact.Promised]);
    heldBack |= ~below(contacts[contact + Contact.Promised], limit);
    left--;
  }
  for (
    let contact: ContactAt = Contacts.First;
    heldBack !== 0 && lastWithdrawn < all && contact < end;
    contact += Contact.Size
  ) {
    const groups = contacts[contact + Contact.Groups];
    if (groups !== 0) lastWithdrawn = assign(ship, contact, groups, NO_LIMIT, lastWithdrawn);
  }
  return left;
}
