/** The effects of a gun's own fire, and those that change the fire aimed at a ship. */
import { integers } from '../../../../core/memory.js';
import { tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { landVolley } from '../../resolver/fire.js';
import * as hooks from '../../resolver/hooks.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { ready } from '../../resolver/ships.js';
import { Fight, Ship, state, System, SystemSpacing, tables } from '../../resolver/state.js';
import type { ContactAt, ShipAt, SystemAt, VolleyAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { blow, Blow, diceFired, onDie, onScore, rollDice, Volley } from '../../resolver/volley.js';
import { narrateChange } from './actions.js';
import { allHold, amountOf, streakOf } from './conditions.js';
import { actionsOf, effectsOf, Verb, When } from './form.js';
import { consider, fittedTo, has, listensFor, RULE, triggerSystem, works } from './interpreter.js';
import { bandPercent, scaled } from './lasting.js';
import { Action, AFFECTED, Affected, Effect, Fitted } from './records.js';

/** The first dice of the weapon now firing. A face, from 1 to 6, is added to each offset. */
const enum Dice {
  Showing = -1,
  Scoring = 5,
  /** The face of a die that has just scored, until a hit of its passes the target's defences or all are stopped. */
  Unmet = 12,
  /** Its hits that have yet to meet them, and the damage of the one that is meeting them. */
  Hits,
  Damage,
  Size,
}
const dice = integers(Dice.Size);

function clearDice(): void {
  for (let at = 0; at < Dice.Size; at++) dice[at] = 0;
}

function watchDie(volley: VolleyAt, natural: number): void {
  dice[Dice.Showing + natural]++;
  dice[Dice.Unmet] = tables[volley + Volley.Faces + natural] === 0 ? 0 : natural;
  dice[Dice.Hits] = tables[volley + Volley.DamageTable] === 0 ? 1 : tables[volley + Volley.Faces + natural];
  if (dice[Dice.Unmet] !== 0) dice[Dice.Scoring + natural]++;
}

function beforeDefences(): void {
  dice[Dice.Damage] = blow[Blow.Hit];
}

/** A die whose damage is wholly stopped, as by a save, has not hit. */
function afterDefences(): void {
  const stopped = dice[Dice.Unmet] !== 0 && dice[Dice.Damage] !== 0 && blow[Blow.Hit] === 0;
  if (stopped && --dice[Dice.Hits] > 0) return;
  if (stopped) dice[Dice.Scoring + dice[Dice.Unmet]]--;
  dice[Dice.Unmet] = 0;
}

/** The system's Fitted record, or 0. */
export function fittedOf(system: SystemAt): number {
  let at = fittedTo(state[system + System.Ship]);
  while (tables[at] > 0 && state[tables[at] + Fitted.System] !== system) at++;
  return tables[at];
}

function actsOnFace(effect: number, face: number): boolean {
  return ((tables[effect + Effect.Faces] >> face) & 1) !== 0;
}

function rolledDouble(effect: number): boolean {
  for (let face = 1; face <= 6; face++) if (dice[Dice.Showing + face] > 1 && actsOnFace(effect, face)) return true;
  return false;
}

function afterDie(fitted: number, target: ShipAt, face: number, scored: boolean): void {
  for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++) {
    const when = tables[tables[at] + Effect.When];
    if (when === When.Hit ? scored : when === When.Roll && actsOnFace(tables[at], face))
      consider(tables[at], fitted, target);
  }
}

function afterShot(fitted: number, target: ShipAt): void {
  let hits = 0;
  for (let face = 1; face <= 6; face++) hits += dice[Dice.Scoring + face];
  state[fitted + Fitted.Hits] = hits;
  for (let face = 1; face <= 6; face++)
    for (let die = 0; die < dice[Dice.Showing + face]; die++)
      afterDie(fitted, target, face, die < dice[Dice.Scoring + face]);
  for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++) {
    const when = tables[tables[at] + Effect.When];
    if (when === When.Shot || (when === When.Double && rolledDouble(tables[at]))) consider(tables[at], fitted, target);
  }
  if (hits === 0) return;
  state[fitted + Fitted.Streak] = streakOf(fitted, target) + 1;
  state[fitted + Fitted.LastTarget] = target;
  state[fitted + Fitted.LastTurn] = state[Fight.Turn];
}

function weaponFired(system: SystemAt, contact: ContactAt): void {
  const fitted = fittedOf(system);
  if (fitted !== 0) afterShot(fitted, contacts[contact + Contact.Target]);
  clearDice();
}

/** Ordinary fire. A gun that is fired through `hooks.effects` never shares a die with others, as focused fire would have it. */
function fireAlone(system: SystemAt, contact: ContactAt): void {
  const volley = volleyAt(system, contact);
  const target = contacts[contact + Contact.Target];
  landVolley(system, volley, rollDice(volley, diceFired(volley, target), target), target);
}

function aim(ship: ShipAt): void {
  if (!listensFor(ship, When.Aiming)) return;
  for (let at = fittedTo(ship); tables[at] > 0; at++) {
    const system = state[tables[at] + Fitted.System];
    const contact = state[system + System.Contact];
    if (contact !== 0 && ready(system)) triggerSystem(tables[at], When.Aiming, contacts[contact + Contact.Target]);
  }
}

/** Applies one system's `targeted` effects to the contact's rolls, and returns what they add to the range bands. */
function shield(fitted: number, attacker: ShipAt, contact: ContactAt): number {
  let bands = 0;
  for (let each = state[fitted + Fitted.Effects]; tables[each] > 0; each++) {
    const effect = tables[each];
    if (tables[effect + Effect.When] !== When.Targeted || !allHold(effect, fitted, attacker)) continue;
    for (let at = tables[effect + Effect.Actions]; tables[at] > 0; at++) {
      const amount = amountOf(tables[at], fitted, attacker);
      if (tables[tables[at] + Action.Verb] === Verb.Bands) bands += amount;
      else contacts[contact + Contact.Modifier] += amount;
    }
  }
  return bands;
}

/** Pilots sight targets that they never fire at, so this rolls no die and changes only the contact. */
function sight(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  let bands = state[state[ship + AFFECTED] + Affected.Bands];
  if (listensFor(target, When.Targeted))
    for (let at = fittedTo(target); tables[at] > 0; at++)
      if (works(tables[at])) bands += shield(tables[at], ship, contact);
  // Stretching the range, rounded up, is exactly the same as shrinking every band.
  if (bands !== 0)
    contacts[contact + Contact.Range] = scaled(contacts[contact + Contact.Range], 100, bandPercent(bands));
}

function anyGunBears(ship: ShipAt, contact: ContactAt): boolean {
  const end = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride)
    if (ready(system) && volleyAt(system, contact) !== 0) return true;
  return false;
}

/** `targeted` effects did their work as the target was sighted. Only now that it is fired at have they been used. */
function creditShields(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  if (!listensFor(target, When.Targeted) || !anyGunBears(ship, contact)) return;
  for (let one = fittedTo(target); tables[one] > 0; one++) {
    const fitted = tables[one];
    for (let each = state[fitted + Fitted.Effects]; tables[each] > 0 && works(fitted); each++) {
      const effect = tables[each];
      if (tables[effect + Effect.When] !== When.Targeted || !allHold(effect, fitted, ship)) continue;
      countUse(RULE, target);
      for (let at = tables[effect + Effect.Actions]; tracing() && tables[at] > 0; at++)
        narrateChange(ship, tables[at], fitted, amountOf(tables[at], fitted, ship), 'for this attack');
    }
  }
}

export function installShots(build: Build, whens: number): void {
  const systems = build.ships.flatMap((ship) => ship.systems).filter(({ plan }) => effectsOf(plan).length > 0);
  const guns = systems.filter(({ plan }) => plan.weapon);
  const changesBands = systems.some(({ plan }) => actionsOf(effectsOf(plan)).some(({ verb }) => verb === 'bands'));
  if (changesBands || has(whens, When.Targeted)) listen(hooks.onSighting, sight, Priority.Late);
  if (has(whens, When.Targeted)) listen(hooks.onAttack, creditShields);
  if (has(whens, When.Aiming)) listen(hooks.onTargetsDeclared, aim, Priority.Last);
  if (guns.length === 0) return;
  const alone = hooks.effects.push(fireAlone);
  for (const { at } of guns) state[at + System.Effect] ||= alone;
  listen(hooks.onAttack, clearDice, Priority.First);
  listen(onDie, watchDie);
  // Effects are installed last, so any defence has hooked in by now.
  for (const defences of [hooks.onHit, onScore].filter(({ length }) => length > 0)) {
    listen(defences, beforeDefences, Priority.First);
    listen(defences, afterDefences, Priority.Last);
  }
  listen(hooks.onWeaponFired, weaponFired, Priority.Late);
}
