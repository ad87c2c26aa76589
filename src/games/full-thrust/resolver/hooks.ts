/**
 * Where rules join the fight. Loading a plan empties every hook, and then each rule in play adds its listeners.
 * A rule that is not in play costs the check of an empty list.
 */
import { anyPerPlan, perPlan } from './per-plan.js';
import type { ContactAt, ShipAt, SystemAt, VolleyAt } from './state.js';

/** A hook passes up to two offsets. One that it does not use is 0. */
export type Listener<A = 0, B = 0> = (a: A, b: B) => void;
export type Hook<A = 0, B = 0> = readonly Listener<A, B>[];

/** Listeners run in this order. Those of one priority run in the catalogue's order, and no rule may rely on that. */
export const enum Priority {
  First,
  Early,
  Usual,
  Late,
  Last,
}

const priorities = new Map<unknown, Priority[]>();

/** V8 takes a field that has never been changed for a constant, so until a rule hooks in, the checks compile to nothing. */
const plan = { hooked: false };

/** A family of rules may make hooks of its own. */
export function hook<A = 0, B = 0>(): Hook<A, B> {
  const listeners = perPlan<Listener<A, B>>();
  priorities.set(listeners, perPlan());
  return listeners;
}

/** Adding a listener that the hook already has does nothing, so rules can share one. */
export function listen<A, B>(to: Hook<A, B>, listener: NoInfer<Listener<A, B>>, priority = Priority.Usual): void {
  if (to.includes(listener)) return;
  const order = priorities.get(to)!;
  const place = order.findLastIndex((earlier) => earlier <= priority) + 1;
  order.splice(place, 0, priority);
  (to as Listener<A, B>[]).splice(place, 0, listener);
}

/** Call once the plan's rules have been installed. */
export function sealHooks(): void {
  const any = anyPerPlan();
  if (any !== plan.hooked) plan.hooked = any;
}

/** Whether any rule has hooked in. */
export function hooked(): boolean {
  return plan.hooked;
}

export function hasListeners(listeners: readonly unknown[]): boolean {
  return plan.hooked && listeners.length !== 0;
}

export function run<A, B>(listeners: Hook<A, B>, a: NoInfer<A>, b: NoInfer<B>): void {
  if (plan.hooked) for (let index = 0; index < listeners.length; index++) listeners[index](a, b);
}

// The steps of a turn, in order. They pass nothing.
export const onTurnStart = hook();
export const onOrdersWritten = hook();
export const onFighterMovement = hook();
export const onOrdnanceLaunch = hook();
export const onBeforeMovement = hook();
export const onAfterMovement = hook();
export const onTargetAssignment = hook();
export const onPointDefence = hook();
export const onOrdnanceAttack = hook();
export const onBeforeFire = hook();
export const onAfterFire = hook();
export const onTurnEnd = hook();

/** (ship): it has flown one straight leg, from FromX and FromY. */
export const onLeg = hook<ShipAt>();

/** (ship): its turn to fire has come, before it looks for targets. */
export const onActivation = hook<ShipAt>();
/** (ship, contact): may change the contact's range, arc, screens or modifier, or hide it. */
export const onSighting = hook<ShipAt, ContactAt>();
/** (ship, the end of its contacts): its weapons have their contacts, and no die has been rolled. */
export const onTargetsDeclared = hook<ShipAt, ContactAt>();
/** (ship, the end of its contacts): its declaration is final, and its targets may answer it. Still no die has been rolled. */
export const onReaction = hook<ShipAt, ContactAt>();
/** (ship, contact): one attack is about to be rolled. */
export const onAttack = hook<ShipAt, ContactAt>();
/** (volley, target): may lessen `blow[Blow.Hit]`, the damage of one rolled hit. */
export const onHit = hook<VolleyAt, ShipAt>();
/** (volley, target): may lessen `blow[Blow.Total]`, all the damage of one weapon, salvo or fighter group. */
export const onBlow = hook<VolleyAt, ShipAt>();
/** (system, contact): a weapon has fired, and `blow` holds what it did. */
export const onWeaponFired = hook<SystemAt, ContactAt>();
/** (ship): it has made all its attacks. */
export const onShipFired = hook<ShipAt>();

/** (ship): its Soft and Through damage are about to be marked off. */
export const onDamage = hook<ShipAt>();
/** (ship, failsOn): an attack has finished a hull row, and the systems have been checked. */
export const onThreshold = hook<ShipAt, number>();
export const onSystemLost = hook<SystemAt>();
export const onSystemRepaired = hook<SystemAt>();
export const onShipLost = hook<ShipAt>();
/** Replays only: marks the rule's pieces on the map. */
export const onMap = hook();

/** (system, contact): fires a weapon that does more than roll damage. A system's Effect is its index plus 1. */
export const effects = perPlan<Listener<SystemAt, ContactAt>>();
