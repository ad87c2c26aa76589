/** The ships' firing step. */
import { nonZero } from '../../../core/branchless.js';
import { counters } from '../../../core/engine.js';
import { note, tracing } from '../../../core/trace.js';
import { Arc, ARC_NAMES } from '../weapons/arcs.js';
import { chooseTarget, declareTargets } from '../pilots/gunnery.js';
import { Solution, solutionFor, Shot } from './solutions.js';
import { Contact, contacts, Contacts, sightTargets, volleyAt } from './contacts.js';
import { expend, settle, settleAll } from './damage.js';
import { effects, hasListeners, hooked, onActivation, onAttack, onReaction } from './hooks.js';
import { onTargetsDeclared, onWeaponFired, run } from './hooks.js';
import { inches, nameOf, names } from './narration.js';
import { barred, freeFirecons, nextInSide, readiness, ready } from './ships.js';
import { Bar, Fight, Ship, Side, state, System, SystemSpacing, tables } from './state.js';
import { blow, Blow, damageIn, land, Packed, rollDice, Volley } from './volley.js';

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
  if (state[Fight.SimultaneousFire] !== 0) settleAll();
}

export function fireShip(ship: number): void {
  run(onActivation, ship, 0);
  const firecons = freeFirecons(ship);
  if (firecons <= 0 || barred(ship, Bar.Fire)) return;
  const end = sightTargets(ship);
  if (end === Contacts.First) return;

  const nothingToChoose = end === Contacts.First + Contact.Size && firecons >= state[ship + Ship.FireconGroups];
  if (nothingToChoose && !hasListeners(onTargetsDeclared) && !hasListeners(onReaction))
    return attack(ship, Contacts.First, true);
  const oneTarget = firecons === 1 && state[ship + Ship.FireconGroups] === 1;
  if (oneTarget && !hooked()) {
    const contact = chooseTarget(ship, end);
    if (contact !== 0) attack(ship, contact, true);
    return;
  }
  const spare = declareTargets(ship, end, firecons);
  if (hooked()) state[ship + Ship.FireconsInUse] += firecons - spare;
  run(onTargetsDeclared, ship, end);
  run(onReaction, ship, end);
  for (let contact: number = Contacts.First; contact < end; contact += Contact.Size) {
    if (contacts[contact + Contact.Groups] !== 0) attack(ship, contact, false);
  }
}

/** All of one ship's fire at one target. */
function attack(ship: number, contact: number, everything: boolean): void {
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
    else landVolley(system, volley, rollDice(volley, tables[volley + Volley.Dice], target), target);
    finishFiring(system, volley, contact);
  }
  if (state[Fight.SimultaneousFire] === 0) settle(target);
}

/** Adds a weapon's packed damage to the attack. */
export function landVolley(system: number, volley: number, packed: number, target: number): void {
  if (tracing()) narrateVolley(system, volley, packed);
  land(volley, packed, target, state[system + System.Counter]);
}

export function finishFiring(system: number, volley: number, contact: number): void {
  const mode = tables[volley + Volley.Mode];
  if (mode !== 0) counters[mode - 1]++;
  if (state[system + System.Ammo] !== 0 && --state[system + System.Ammo] === 0) expend(system);
  run(onWeaponFired, system, contact);
}

function narrateAttack(ship: number, contact: number, everything: boolean): void {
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
function narrateVolley(system: number, volley: number, packed: number): void {
  const mode = names.get(-tables[volley + Volley.Mode]);
  const through = packed >> Packed.ThroughShift;
  const result =
    packed === 0 ? 'no damage' : `${damageIn(packed)} damage${through > 0 ? `, ${through} of it past armour` : ''}`;
  note(`The ${nameOf(system)}${mode ? `, using ${mode},` : ''} does ${result}.`);
}
