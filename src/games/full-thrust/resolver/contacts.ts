/** What the firing ship can see: a short list of enemies, each with its range, arc and screens. */
import { Arc } from '../design/arcs.js';
import { arcOfFire, distance, squared } from './geometry.js';
import { onSighting, run } from './hooks.js';
import { barred, boxesLeft, firstEnemy, screensOf } from './ships.js';
import { Bar, Fight, Inch, Ship, state, System, tables } from './state.js';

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
  /** In quarter inches. It is -1 at offset 0, which stands for no weapon. */
  Reach,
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

export const contacts = new Int32Array(Contacts.Spare + Contact.Size);

/** The volley that a mount would fire at a contact, or 0 if it does not bear or reach. */
export function volleyAt(system: number, contact: number): number {
  const weapon = tables[state[system + System.Mount] + contacts[contact + Contact.Arc]];
  const step = (contacts[contact + Contact.Range] + (1 << Inch.StepShift) - 1) >> Inch.StepShift;
  if (step > tables[weapon + WeaponTable.Reach]) return 0;
  const row = tables[weapon + WeaponTable.Rows + step] + contacts[contact + Contact.Screens];
  const modifier = contacts[contact + Contact.Modifier] + state[system + System.Bonus];
  if (modifier === 0) return tables[row];
  return tables[row + Row.ScreenLevels * Math.max(-Row.MostModifier, Math.min(modifier, Row.MostModifier))];
}

/** Fills in one contact. Returns whether the ship may fire at it. */
export function sightTarget(ship: number, target: number, contact: number): boolean {
  const dx = state[target + Ship.X] - state[ship + Ship.X];
  const dy = state[target + Ship.Y] - state[ship + Ship.Y];
  const reach = state[ship + Ship.Reach];
  if (squared(dx, dy) > Math.imul(reach, reach) || barred(target, Bar.BeingAttacked)) return false;
  const moving = state[Fight.Moving] !== 0;
  const arc = moving ? arcOfFire(ship, dx, dy) : Arc.F;
  const range = moving ? distance(dx, dy) : Math.abs(dx);
  const astern = arc === Arc.A && (state[Fight.AftFire] === 0 || state[ship + Ship.ThrustUsed] !== 0);
  contacts[contact + Contact.Target] = target;
  contacts[contact + Contact.Distance] = range;
  contacts[contact + Contact.Range] = range;
  contacts[contact + Contact.Arc] = arc;
  contacts[contact + Contact.Screens] = screensOf(target);
  contacts[contact + Contact.Modifier] = 0;
  if (onSighting.length === 0) return !astern;
  contacts[contact + Contact.Hidden] = 0;
  contacts[contact + Contact.Astern] = astern ? 1 : 0;
  run(onSighting, ship, contact);
  return (contacts[contact + Contact.Hidden] | contacts[contact + Contact.Astern]) === 0;
}

/** Lists the ship's possible targets from Contacts.First, and returns the end of the list. */
export function sightTargets(ship: number): number {
  let end: number = Contacts.First;
  let ranked = false;
  for (let target = firstEnemy(ship); target !== 0; target = state[target + Ship.Next]) {
    if (!sightTarget(ship, target, end)) continue;
    if (end < Contacts.Spare) end += Contact.Size;
    else {
      for (let contact: number = Contacts.First; !ranked && contact < end; contact += Contact.Size) rank(ship, contact);
      ranked = true;
      keepIfBetter(ship);
    }
  }
  return end;
}

/**
 * What a point of damage to a ship is worth: its size for each box that it has left. That finishes off wounded
 * ships, and prefers those with few boxes behind their guns. One that cannot aim is worth half.
 */
export function worthOf(target: number): number {
  const boxes = Math.max(0, boxesLeft(target)) + (state[target + Ship.Hull] >> 2) + 1;
  const worth = ((state[target + Ship.Mass] << 6) / boxes) | 0;
  return 1 + (state[target + Ship.Firecons] === 0 ? worth >> 1 : worth);
}

function rank(ship: number, contact: number): void {
  const inches = Math.min((contacts[contact + Contact.Range] + Inch.Units - 1) >> Inch.Shift, Firepower.Ranges - 1);
  const arc = contacts[contact + Contact.Arc] % Arc.Count;
  const expected = tables[state[ship + Ship.Firepower] + arc * Firepower.Ranges + inches];
  contacts[contact + Contact.Appeal] = Math.imul(
    Math.min(expected, 1 << 14),
    worthOf(contacts[contact + Contact.Target]),
  );
}

function keepIfBetter(ship: number): void {
  rank(ship, Contacts.Spare);
  let worst: number = Contacts.First;
  for (let contact = worst + Contact.Size; contact < Contacts.Spare; contact += Contact.Size) {
    if (contacts[contact + Contact.Appeal] < contacts[worst + Contact.Appeal]) worst = contact;
  }
  if (contacts[Contacts.Spare + Contact.Appeal] <= contacts[worst + Contact.Appeal]) return;
  for (let field = 0; field < Contact.Size; field++) contacts[worst + field] = contacts[Contacts.Spare + field];
}
