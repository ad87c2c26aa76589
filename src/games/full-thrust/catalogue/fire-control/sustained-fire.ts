import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileMount } from '../../compile/weapons.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import {
  listen,
  onActivation,
  onAttack,
  onBlow,
  onTargetsDeclared,
  onTurnStart,
  onWeaponFired,
  Priority,
} from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  shipField,
  state,
  System,
  SystemSpacing,
  tables,
  type ContactAt,
  type ShipAt,
  type SystemAt,
  type VolleyAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber, Use, uses } from '../../resolver/uses.js';
import { blow, Blow, onDie, Volley } from '../../resolver/volley.js';
import { checkStrained } from '../../services/boxes.js';
import { natureOf, rollsToHit, screenRule, type Weapon } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { AIM, Aim, aimOf, dedicate, isDedicated, meanWith } from './aim.js';

export const ID = 'sustained-fire';
const RAKING = 'raking-fire';
export const RULE = ruleNumber(ID);
export const BONUS = 2;

/** Firecons set aside this turn. */
const HELD = shipField();
/** Set while a ship with no other firecon borrows one, so that its turn to fire is not skipped. */
const BORROWED = shipField();

/** The weapon now firing. */
const enum Shot {
  HighestDie,
  Damage,
  Size,
}
const shot = integers(Shot.Size);

function clearShot(): void {
  shot[Shot.HighestDie] = 0;
  shot[Shot.Damage] = 0;
}

function watchDie(_: VolleyAt, natural: number): void {
  shot[Shot.HighestDie] = Math.max(shot[Shot.HighestDie], natural);
}

function watchBlow(): void {
  shot[Shot.Damage] += blow[Blow.Rolled];
}

/** A die that screens stopped is still a hit. */
function hasHit(system: SystemAt, contact: ContactAt): boolean {
  if (shot[Shot.Damage] > 0) return true;
  const screens = contacts[contact + Contact.Screens];
  if (screens === 0 || shot[Shot.HighestDie] === 0) return false;
  contacts[contact + Contact.Screens] = 0;
  const unscreened = volleyAt(system, contact);
  contacts[contact + Contact.Screens] = screens;
  return unscreened !== 0 && tables[unscreened + Volley.Faces + shot[Shot.HighestDie]] !== 0;
}

export function sustaining(system: SystemAt): boolean {
  const aim = state[system + AIM];
  return aim !== 0 && state[aim + Aim.SustainedTurn] === state[Fight.Turn];
}

function afterShot(system: SystemAt, contact: ContactAt): void {
  const aim = state[system + AIM];
  if (aim !== 0 && state[aim + Aim.SteadyMount] !== 0) {
    const raked = tables[volleyAt(system, contact) + Volley.Mode] === state[aim + Aim.Raking];
    if (!raked && hasHit(system, contact)) {
      state[aim + Aim.Target] = contacts[contact + Contact.Target];
      state[aim + Aim.Turn] = state[Fight.Turn];
      state[aim + Aim.Arc] = contacts[contact + Contact.Arc];
      state[aim + Aim.Screens] = contacts[contact + Contact.Screens];
      state[aim + Aim.ExtraRange] = contacts[contact + Contact.Range] - contacts[contact + Contact.Distance];
    }
    if (sustaining(system) && state[aim + Aim.Circuitry] === 0) checkStrained(system, 'may burn out');
  }
  clearShot();
}

/** Whether the beam hit last turn, and its target is still there. It also needs a free firecon. */
export function maySustain(system: SystemAt): boolean {
  const aim = state[system + AIM];
  if (aim === 0 || state[aim + Aim.Target] === 0 || state[aim + Aim.Turn] !== state[Fight.Turn] - 1) return false;
  return ready(system) && !sustaining(system) && state[state[aim + Aim.Target] + Ship.Fighting] !== 0;
}

/** Sets a firecon aside for the beam, before any ship moves. */
export function sustain(system: SystemAt): void {
  const ship = state[system + System.Ship];
  state[state[system + AIM] + Aim.SustainedTurn] = state[Fight.Turn];
  state[ship + Ship.FireconsInUse]++;
  state[ship + HELD]++;
}

export function narrateSustaining(system: SystemAt): void {
  note(`${nameOf(state[system + System.Ship])} sets a firecon aside to sustain the fire of its ${nameOf(system)}.`);
}

function freeHeldFirecons(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) state[ship + HELD] = state[ship + BORROWED] = 0;
}

function activate(ship: ShipAt): void {
  if (state[ship + HELD] === 0) return;
  // Firecons knocked out since the turn began are the spare ones first.
  const lost = Math.min(state[ship + HELD], Math.max(0, 0 - freeFirecons(ship)));
  state[ship + HELD] -= lost;
  state[ship + Ship.FireconsInUse] -= lost;
  if (state[ship + HELD] === 0 || freeFirecons(ship) > 0) return;
  state[ship + BORROWED] = 1;
  state[ship + Ship.FireconsInUse]--;
}

function contactWith(target: ShipAt, end: ContactAt): ContactAt {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
    if (contacts[contact + Contact.Target] === target) return contact;
  }
  return 0;
}

function aimSustained(ship: ShipAt, end: ContactAt): void {
  const borrowed = state[ship + BORROWED] !== 0;
  if (borrowed) {
    state[ship + Ship.FireconsInUse] = state[ship + Ship.Firecons];
    for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
      contacts[contact + Contact.Groups] = 0;
  }
  let held = state[ship + HELD];
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (borrowed) state[system + System.Contact] = 0;
    if (!sustaining(system)) continue;
    const aim = state[system + AIM];
    const contact = held > 0 && ready(system) ? contactWith(state[aim + Aim.Target], end) : 0;
    if (contact !== 0 && meanWith(system, contact, state[aim + Aim.SteadyMount], BONUS) > 0) {
      held--;
      dedicate(system, state[aim + Aim.SteadyMount], BONUS);
      state[system + System.Contact] = contact;
      contacts[contact + Contact.Groups] |= 1 << state[system + System.FireconGroup];
      countUse(RULE, ship);
      if (tracing()) note(`${nameOf(ship)} sustains the fire of its ${nameOf(system)}, at +${BONUS}.`);
    }
    if (!isDedicated(system)) state[aim + Aim.SustainedTurn] = 0;
  }
}

export function isBeam(weapon: Weapon | undefined): boolean {
  return (
    weapon !== undefined && !rollsToHit(weapon) && natureOf(weapon) === 'energy' && screenRule(weapon) !== 'ignore'
  );
}

function install(build: Build): void {
  // Ahead of the listener that takes the bonus off again.
  listen(onWeaponFired, afterShot, Priority.First);
  for (const system of build.ships.flatMap((ship) => ship.systems)) {
    const { plan, ship } = system;
    const { policies, fireModes } = build.plan.sides[ship.side];
    const circuitry = plan.rules.includes(ID);
    const allowed = policies[ID] === undefined ? circuitry : policies[ID] !== 'never';
    if (!allowed || !isBeam(plan.weapon)) continue;
    if (policies[ID] === undefined) uses[2 * RULE + ship.side] = Use.WhenItPays;
    const aim = aimOf(build, system);
    state[aim + Aim.Circuitry] = Number(circuitry);
    state[aim + Aim.SteadyMount] = compileMount(build, ship.side, plan, { [RAKING]: 'never' });
    const rakes = fireModes.some(({ id }) => id === RAKING);
    state[aim + Aim.Raking] = rakes ? build.counter('uses', ship.side, RAKING) + 1 : -1;
  }
  listen(onTurnStart, freeHeldFirecons, Priority.First);
  listen(onActivation, activate);
  // Before spare firecons are dedicated.
  listen(onTargetsDeclared, aimSustained, Priority.Early);
  listen(onAttack, clearShot);
  listen(onDie, watchDie);
  listen(onBlow, watchBlow);
}

export const sustainedBeams: Mechanics = { install, modifiesRolls: true };
