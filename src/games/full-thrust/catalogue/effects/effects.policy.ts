/** When pilots take an optional effect, and which targets suit a gun's effects. Their worth was settled in `worth.sheet.ts`. */
import { meanOf, onSizeUp, revalue } from '../../pilots/gunnery.js';
import { onPlanning } from '../../pilots/hooks.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Inch, Ship, Side, state, tables } from '../../resolver/state.js';
import type { ContactAt, ShipAt, SideAt, VolleyAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import type { PilotPolicy } from '../rule.js';
import { choicesFor } from './actions.js';
import { mayHold } from './conditions.js';
import { Box, effectsOf, On, Verb, When } from './form.js';
import { accept, fittedTo, offeredTarget, offerWithOrders, onOffer, RULE } from './interpreter.js';
import { scaled } from './lasting.js';
import { Action, Effect, fighting, Fitted, shipOf } from './records.js';

function fastestMove(ship: ShipAt): number {
  return (state[ship + Ship.Velocity] + state[ship + Ship.Thrust]) << Inch.Shift;
}

/** Whether the action has anything to act on: a system, a wound, or for this turn's gunnery a ship that may be in range. */
function serves(action: number, effect: number, fitted: number, target: ShipAt): boolean {
  const own = shipOf(fitted);
  const ship = tables[action + Action.On] === On.Target ? target : own;
  const verb = tables[action + Action.Verb];
  const box = tables[action + Action.Box];
  if (!fighting(ship)) return false;
  if (box !== Box.None) return box === Box.All || choicesFor(ship, action, fitted) > 0;
  if (verb === Verb.Repair) return state[ship + Ship.Damage] > 0;
  const thisTurn = tables[effect + Effect.When] === When.TurnStart && tables[action + Action.Turns] === 1;
  if (!thisTurn || (verb !== Verb.Rolls && verb !== Verb.Bands)) return true;
  // Bands grow to no more than double.
  const reach = state[ship + Ship.Reach] << (verb === Verb.Bands && ship === own ? 1 : 0);
  return target !== 0 && rangeBetween(own, target) <= reach + fastestMove(own) + fastestMove(target);
}

function weigh(fitted: number, effect: number): void {
  const ship = shipOf(fitted);
  const harm = tables[effect + Effect.Harm];
  const safe = harm === 0 || harm < boxesLeft(ship) - state[ship + Ship.Armour];
  let useful = false;
  for (let at = tables[effect + Effect.Actions]; tables[at] > 0; at++)
    useful ||= serves(tables[at], effect, fitted, offeredTarget());
  if (chooses(RULE, ship, safe && useful && tables[effect + Effect.Pays] !== 0)) accept();
}

function plan(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) offerWithOrders(ship);
}

/** The part of the volley's Mean that stands for this effect. */
function appealIn(volley: VolleyAt, effect: number): number {
  let scoring = 0;
  for (let face = 1; face <= 6; face++) if (tables[volley + Volley.Faces + face] !== 0) scoring++;
  const sixthsOfHits = Math.imul(scoring, tables[volley + Volley.Dice]);
  return tables[effect + Effect.ShotAppeal] + scaled(tables[effect + Effect.HitAppeal], sixthsOfHits, 6);
}

/** A volley's Mean counts all its gun's effects. This takes out those whose `if` the target fails. */
function allowForConditions(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  for (let each = fittedTo(ship); tables[each] > 0; each++) {
    const fitted = tables[each];
    const system = state[fitted + Fitted.System];
    if (system >= state[ship + Ship.WeaponsEnd] || meanOf(contact, system) === 0) continue;
    const volley = volleyAt(system, contact);
    let mean = meanOf(contact, system);
    for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++)
      if (!mayHold(tables[at], fitted, target)) mean -= appealIn(volley, tables[at]);
    const least = tables[volley + Volley.AverageSoft] + tables[volley + Volley.AverageThrough] === 0 ? 0 : 1;
    revalue(contact, system, mean < least ? least : mean);
  }
}

export const effectsPolicy: PilotPolicy = (build) => {
  listen(onOffer, weigh);
  listen(onPlanning, plan);
  const effects = build.ships.flatMap(({ systems }) => systems.flatMap((system) => effectsOf(system.plan)));
  if (build.skilled && effects.some(({ appeal, conditions }) => appeal && conditions.length > 0))
    listen(onSizeUp, allowForConditions, Priority.Early);
};
