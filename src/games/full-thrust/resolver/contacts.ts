/** What the firing ship can see: a short list of enemies, each with its range, arc and screens. */
import { below, choose, least, most, nonZero } from '../../../core/branchless.js';
import { integers } from '../../../core/memory.js';
import { Arc } from '../weapons/arcs.js';
import { arcOfFire, distance, squared } from './geometry.js';
import { hasListeners, onSighting, run } from './hooks.js';
import { barred, boxesLeft, firstEnemy, screensOf } from './ships.js';
import { Bar, Fight, Inch, Ship, state, System, tables, type ShipAt, type SystemAt, type ContactAt } from './state.js';

export const enum Contact {
  Target,
  /** As measured. */
  Distance,
  /** As it counts for range bands. */
  Range,
  /** An Arc, plus Arc.Count if a mount may bear through either side of the ship. */
  Arc,
  Screens,
  /** Added to every roll against it. */
  Modifier,
  Hidden,
  /** Set while the ban on firing aft applies to it. */
  Astern,
  /** What a point of damage to it is worth. */
  Worth,
  /** The expected damage of the weapons told to fire at it. */
  Promised,
  /** A bit for each firecon group that is aimed at it. */
  Groups,
  /** The ship's Solution on it, and how much more expected damage would be of use. */
  Solution,
  Wanted,
  /** How good a target it looks, when there are more than the list holds. */
  Appeal,
  Size,
}

export const enum Contacts {
  Most = 8,
  /** Offset 0 is left empty, so that 0 can mean no contact. */
  First = Contact.Size,
  /** One past the list: where a further enemy waits to be compared with it. */
  Spare = First + Most * Contact.Size,
}

/** A weapon's record in `tables`. */
export const enum WeaponTable {
  /** How many rows it has: none at offset 0, which stands for no weapon. */
  Steps,
  /** By quarter inch: the middle of a row of volleys, which runs by modifier and then screen level. */
  Rows,
}

export const enum Row {
  ScreenLevels = 3,
  MostModifier = 4,
}

/** A design's expected damage, by arc and then whole inches. */
export const enum Firepower {
  Ranges = 96,
}

export const contacts = integers(Contacts.Spare + Contact.Size);

/** The row of a weapon's table that a range falls in. */
export function stepOf(contact: ContactAt): number {
  return (contacts[contact + Contact.Range] + (1 << Inch.StepShift) - 1) >> Inch.StepShift;
}

/** The volley that a mount would fire, or 0 if it does not bear or reach. */
export function volleyIn(system: SystemAt, arc: number, step: number, screens: number, modifier: number): number {
  const weapon = tables[(state[system + System.Mount] + arc) | 0];
  const reaches = below(step, tables[weapon + WeaponTable.Steps]);
  let column = screens;
  const sum = (modifier + state[system + System.Bonus]) | 0;
  if (sum !== 0) column += Row.ScreenLevels * Math.max(-Row.MostModifier, Math.min(sum, Row.MostModifier));
  return tables[(tables[((weapon + WeaponTable.Rows + step) | 0) & reaches] + column) & reaches];
}

export function volleyAt(system: SystemAt, contact: ContactAt): number {
  const screens = contacts[contact + Contact.Screens];
  return volleyIn(
    system,
    contacts[contact + Contact.Arc],
    stepOf(contact),
    screens,
    contacts[contact + Contact.Modifier],
  );
}

/** Fills in one contact. Returns all bits set if the ship may fire at it, and else none. */
function sight(ship: ShipAt, target: ShipAt, contact: ContactAt): number {
  const dx = state[target + Ship.X] - state[ship + Ship.X];
  const dy = state[target + Ship.Y] - state[ship + Ship.Y];
  const reach = state[ship + Ship.Reach];
  if (squared(dx, dy) > Math.imul(reach, reach) || barred(target, Bar.BeingAttacked)) return 0;
  const moving = state[Fight.Moving] !== 0;
  const arc = moving ? arcOfFire(ship, dx, dy) : Arc.F;
  const range = moving ? distance(dx, dy) : Math.abs(dx);
  const astern = ~nonZero(arc - Arc.A) & nonZero(state[ship + Ship.ThrustUsed] | (state[Fight.AftFire] ^ 1));
  contacts[contact + Contact.Target] = target;
  contacts[contact + Contact.Distance] = range;
  contacts[contact + Contact.Range] = range;
  contacts[contact + Contact.Arc] = arc;
  contacts[contact + Contact.Screens] = screensOf(target);
  contacts[contact + Contact.Modifier] = 0;
  if (!hasListeners(onSighting)) return ~astern;
  contacts[contact + Contact.Hidden] = 0;
  contacts[contact + Contact.Astern] = astern & 1;
  run(onSighting, ship, contact);
  return ~nonZero(contacts[contact + Contact.Hidden] | contacts[contact + Contact.Astern]);
}

/** Fills in one contact. Returns whether the ship may fire at it. */
export function sightTarget(ship: ShipAt, target: ShipAt, contact: ContactAt): boolean {
  return sight(ship, target, contact) !== 0;
}

/** Lists the ship's possible targets from Contacts.First, and returns the end of the list. */
export function sightTargets(ship: ShipAt): number {
  let end: number = Contacts.First;
  let worst = 0;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    const seen = sight(ship, target, end);
    if (end < Contacts.Spare) end += Contact.Size & seen;
    else if (seen !== 0) worst = keepIfBetter(ship, worst || rankAll(ship));
  }
  return end;
}

/**
 * What a point of damage to a ship is worth: its size for each box that it has left. That finishes off wounded
 * ships, and prefers those with few boxes behind their guns. One that cannot aim is worth half.
 */
export function worthOf(target: ShipAt): number {
  const boxes = most(0, boxesLeft(target)) + (state[target + Ship.Hull] >> 2) + 1;
  const worth = ((state[target + Ship.Mass] << 6) / boxes) | 0;
  return 1 + (worth >> (~nonZero(state[target + Ship.Firecons]) & 1));
}

function rank(ship: ShipAt, contact: ContactAt): void {
  const inches = Math.min((contacts[contact + Contact.Range] + Inch.Units - 1) >> Inch.Shift, Firepower.Ranges - 1);
  const arc = contacts[contact + Contact.Arc] % Arc.Count;
  const expected = tables[state[ship + Ship.Firepower] + arc * Firepower.Ranges + inches];
  contacts[contact + Contact.Appeal] = Math.imul(
    Math.min(expected, 1 << 14),
    worthOf(contacts[contact + Contact.Target]),
  );
}

function leastAppealing(): number {
  let worst: number = Contacts.First;
  let lowest = contacts[worst + Contact.Appeal];
  for (let contact = worst + Contact.Size; contact < Contacts.Spare; contact += Contact.Size) {
    const appeal = contacts[contact + Contact.Appeal];
    worst = choose(below(appeal, lowest), contact, worst);
    lowest = least(appeal, lowest);
  }
  return worst;
}

/** Both return the worst contact of the list. */
function rankAll(ship: ShipAt): number {
  for (let contact: ContactAt = Contacts.First; contact < Contacts.Spare; contact += Contact.Size) rank(ship, contact);
  return leastAppealing();
}

function keepIfBetter(ship: ShipAt, worst: number): number {
  rank(ship, Contacts.Spare);
  if (contacts[Contacts.Spare + Contact.Appeal] <= contacts[worst + Contact.Appeal]) return worst;
  for (let field = 0; field < Contact.Size; field++) contacts[worst + field] = contacts[Contacts.Spare + field];
  return leastAppealing();
}
