/** The ships' firing step. */
import { nonZero } from '../../../core/branchless.js';
import { counters } from '../../../core/engine.js';
import { note, routine, tracing } from '../../../core/trace.js';
import { Arc, ARC_NAMES } from '../weapons/arcs.js';
import { Solution, solutionFor, Shot } from './solutions.js';
import { Contact, contacts, Contacts, sightTargets, volleyAt } from './contacts.js';
import { expend, settle, settleAll } from './damage.js';
import { effects, hooked, onActivation, onAttack, onReaction } from './hooks.js';
import { onShipFired, onTargetsDeclared, onWeaponFired, run } from './hooks.js';
import { inches, nameOf, names } from './narration.js';
import { barred, freeFirecons, readiness, ready } from './ships.js';
import { narrateShot } from './shot-narration.js';
import {
  Bar,
  Fight,
  Ship,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type SystemAt,
  type ContactAt,
  type VolleyAt,
} from './state.js';
import { blow, Blow, damageIn, diceFired, land, Packed, rollDice, Volley } from './volley.js';

/** The ship's turn to fire has come. Lists its possible targets, and returns the end of the list. */
export function activate(ship: ShipAt): ContactAt {
  run(onActivation, ship, 0);
  return freeFirecons(ship) <= 0 || barred(ship, Bar.Fire) ? Contacts.First : sightTargets(ship);
}

/** Fires every weapon that bears at one contact. */
export function fireEverything(ship: ShipAt, contact: ContactAt): void {
  attack(ship, contact, true);
  run(onShipFired, ship, 0);
}

/** Fires each weapon at the contact that it was given, with this many firecons. */
export function fireAsDeclared(ship: ShipAt, end: ContactAt, firecons: number): void {
  if (hooked()) state[ship + Ship.FireconsInUse] += firecons;
  run(onTargetsDeclared, ship, end);
  run(onReaction, ship, end);
  for (let contact: number = Contacts.First; contact < end; contact += Contact.Size) {
    if (contacts[contact + Contact.Groups] !== 0) attack(ship, contact, false);
  }
  run(onShipFired, ship, 0);
}

export function endFire(): void {
  if (state[Fight.SimultaneousFire] !== 0) settleAll();
}

/** All of one ship's fire at one target. */
function attack(ship: ShipAt, contact: ContactAt, everything: boolean): void {
  const target = contacts[contact + Contact.Target];
  if (tracing()) narrateAttack(ship, contact, everything);
  if (hooked()) {
    blow[Blow.FromX] = state[ship + Ship.X];
    blow[Blow.FromY] = state[ship + Ship.Y];
    run(onAttack, ship, contact);
  }
  const last = state[ship + Ship.WeaponsEnd];
  let shot = solutionFor(ship, contact) + Solution.Shots;
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride, shot += Shot.Size) {
    const aimed = everything ? -1 : ~nonZero(state[system + System.Contact] ^ contact);
    const volley = tables[shot + Shot.Volley] & aimed & readiness(system);
    if (volley === 0) continue;
    const effect = state[system + System.Effect];
    if (effect !== 0) effects[effect - 1](system, contact);
    else landVolley(system, volley, rollDice(volley, diceFired(volley, target), target), target);
    finishFiring(system, volley, contact);
  }
  if (state[Fight.SimultaneousFire] === 0) settle(target);
}

/** Adds a weapon's packed damage to the attack. */
export function landVolley(system: SystemAt, volley: VolleyAt, packed: number, target: ShipAt): void {
  if (tracing()) narrateVolley(system, volley, packed, target);
  land(volley, packed, target, state[system + System.Counter]);
}

export function finishFiring(system: SystemAt, volley: VolleyAt, contact: ContactAt): void {
  const mode = tables[volley + Volley.Mode];
  if (mode !== 0) counters[mode - 1]++;
  if (state[system + System.Ammo] !== 0 && --state[system + System.Ammo] === 0) expend(system);
  run(onWeaponFired, system, contact);
}

function narrateAttack(ship: ShipAt, contact: ContactAt, everything: boolean): void {
  let bears = !everything;
  for (
    let system = state[ship + Ship.Systems];
    system < state[ship + Ship.WeaponsEnd];
    system += SystemSpacing.Stride
  ) {
    bears ||= ready(system) && volleyAt(system, contact) !== 0;
  }
  if (!bears) return;
  const [distance, range] = [contacts[contact + Contact.Distance], contacts[contact + Contact.Range]];
  const [screens, modifier] = [contacts[contact + Contact.Screens], contacts[contact + Contact.Modifier]];
  const details = [
    `range ${inches(distance)}${range === distance ? '' : ` counting as ${inches(range)}`}`,
    `arc ${ARC_NAMES[contacts[contact + Contact.Arc] % Arc.Count]}`,
    screens === 0 ? '' : `screen ${screens}`,
    modifier === 0 ? '' : `${modifier} to rolls`,
  ];
  note(
    `${nameOf(ship)} fires at ${nameOf(contacts[contact + Contact.Target])}: ${details.filter(Boolean).join(', ')}.`,
  );
}

/** Fire modes are named in `names` under the negative of a volley's Mode. */
function narrateVolley(system: SystemAt, volley: VolleyAt, packed: number, target: ShipAt): void {
  narrateShot('guns', state[system + System.Ship], target, state[system + System.Counter]);
  const mode = names.get(-tables[volley + Volley.Mode]);
  const through = packed >> Packed.ThroughShift;
  const result =
    packed === 0 ? 'no damage' : `${damageIn(packed)} damage${through > 0 ? `, ${through} of it past armour` : ''}`;
  routine(`The ${nameOf(system)}${mode ? `, using ${mode},` : ''} does ${result}.`);
}
