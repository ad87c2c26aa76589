/** Runs the effects of one system, or of one ship, for something that has happened. */
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { hook, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstEnemy } from '../../resolver/ships.js';
import { Ship, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { canPay, perform } from './actions.js';
import { allHold } from './conditions.js';
import { ID, Limit, When } from './form.js';
import { Action, AFFECTED, Affected, Effect, fighting, Fitted, shipOf } from './records.js';

export const RULE = ruleNumber(ID);

/** (fitted system, effect): an optional effect could be used now. A pilot who wants it calls `accept`. */
export const onOffer = hook<number, number>();

/** Neither outlives the step of the turn, so neither is in `state`. */
const enum Running {
  Chain,
  Accepted,
  Target,
  Size,
}
const running = integers(Running.Size);

export function accept(): void {
  running[Running.Accepted] = 1;
}

/** The target of the effect on offer, or 0. */
export function offeredTarget(): ShipAt {
  return running[Running.Target];
}

export function works(fitted: number): boolean {
  return state[state[fitted + Fitted.System] + System.Working] !== 0;
}

function mayAct(effect: number, fitted: number): boolean {
  const system = state[fitted + Fitted.System];
  return tables[effect + Effect.MendsSelf] === 0
    ? works(fitted)
    : state[system + System.Working] < state[system + System.Fitted];
}

export function has(whens: number, when: When): boolean {
  return (whens & (1 << when)) !== 0;
}

export function nearestEnemy(ship: ShipAt): ShipAt {
  let nearest = firstEnemy(ship);
  for (let enemy = nearest; enemy !== 0; enemy = state[enemy + Ship.Next])
    if (rangeBetween(ship, enemy) < rangeBetween(ship, nearest)) nearest = enemy;
  return nearest;
}

function isTaken(effect: number, fitted: number, target: ShipAt): boolean {
  for (let at = tables[effect + Effect.Cost]; tables[at] > 0; at++)
    if (!canPay(tables[at], fitted, target)) return false;
  running[Running.Accepted] = 0;
  running[Running.Target] = target;
  run(onOffer, fitted, effect);
  return running[Running.Accepted] !== 0;
}

function performAll(list: number, fitted: number, target: ShipAt, withOrders: boolean): void {
  for (let at = list; tables[at] > 0; at++)
    if ((tables[tables[at] + Action.WithOrders] !== 0) === withOrders) perform(tables[at], fitted, target, withOrders);
}

function carryOut(effect: number, fitted: number, target: ShipAt): void {
  countUse(RULE, shipOf(fitted));
  state[fitted + Fitted.Acts]++;
  running[Running.Chain]++;
  performAll(tables[effect + Effect.Cost], fitted, target, false);
  performAll(tables[effect + Effect.Actions], fitted, target, false);
  running[Running.Chain]--;
}

function withinLimits(fitted: number): boolean {
  if (state[fitted + Fitted.Acts] < Limit.Acts && running[Running.Chain] < Limit.Chain) return true;
  if (tracing())
    note(`${nameOf(shipOf(fitted))}'s ${nameOf(state[fitted + Fitted.System])} has reached the limit on effects.`);
  return false;
}

function narrateChoice(fitted: number, more: string): void {
  note(`${nameOf(shipOf(fitted))} chooses to use its ${nameOf(state[fitted + Fitted.System])}${more}.`);
}

/** The effect's moment has come. It acts if its conditions hold and, where it has a cost, its pilot wants it. */
export function consider(effect: number, fitted: number, target: ShipAt): void {
  if (!withinLimits(fitted) || !allHold(effect, fitted, target)) return;
  if (tables[effect + Effect.Cost] !== 0) {
    if (tables[effect + Effect.When] === When.TurnStart || !isTaken(effect, fitted, target)) return;
    if (tracing()) narrateChoice(fitted, '');
  }
  carryOut(effect, fitted, target);
}

export function triggerSystem(fitted: number, when: When, target: ShipAt): void {
  for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++)
    if (tables[tables[at] + Effect.When] === when) consider(tables[at], fitted, target);
}

export function listensFor(ship: ShipAt, when: When): boolean {
  return has(state[state[ship + AFFECTED] + Affected.Whens], when);
}

/** The list of the ship's Fitted records. */
export function fittedTo(ship: ShipAt): number {
  return state[state[ship + AFFECTED] + Affected.Fitted];
}

export function triggerShip(ship: ShipAt, when: When, target: ShipAt): void {
  for (let each = fittedTo(ship); tables[each] > 0 && fighting(ship); each++) {
    const fitted = tables[each];
    for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++)
      if (tables[tables[at] + Effect.When] === when && mayAct(tables[at], fitted)) consider(tables[at], fitted, target);
  }
}

/** Offers the ship's optional effects of the turn's start, as its orders are about to be written. It changes only `state`. */
export function offerWithOrders(ship: ShipAt): void {
  if (!listensFor(ship, When.TurnStart)) return;
  const target = nearestEnemy(ship);
  for (let each = fittedTo(ship); tables[each] > 0; each++) {
    const fitted = tables[each];
    for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++) {
      const effect = tables[at];
      const optional = tables[effect + Effect.When] === When.TurnStart && tables[effect + Effect.Cost] !== 0;
      if (!optional || (state[fitted + Fitted.Chosen] & tables[effect + Effect.Bit]) !== 0) continue;
      if (!mayAct(effect, fitted) || !allHold(effect, fitted, target) || !isTaken(effect, fitted, target)) continue;
      state[fitted + Fitted.Chosen] |= tables[effect + Effect.Bit];
      performAll(tables[effect + Effect.Cost], fitted, target, true);
      performAll(tables[effect + Effect.Actions], fitted, target, true);
    }
  }
}

/** Does the rest of what was chosen with the ship's orders. Returns whether there was any. */
export function carryOutChosen(ship: ShipAt): boolean {
  let any = false;
  for (let each = fittedTo(ship); tables[each] > 0; each++) {
    const fitted = tables[each];
    for (let at = state[fitted + Fitted.Effects]; tables[at] > 0; at++) {
      const target = (state[fitted + Fitted.Chosen] & tables[tables[at] + Effect.Bit]) === 0 ? 0 : nearestEnemy(ship);
      if (target === 0) continue;
      const thrust = state[ship + Ship.Thrust];
      if (tracing())
        narrateChoice(
          fitted,
          thrust === state[state[ship + AFFECTED] + Affected.UsualThrust] ? '' : `, and has thrust ${thrust}`,
        );
      carryOut(tables[at], fitted, target);
      any = true;
    }
  }
  return any;
}
