/**
 * Where rules join the fight. Loading a plan empties every list, and then each rule in play adds its listeners,
 * in catalogue order. A rule that is not in play costs the check of an empty list.
 */
export type Listener = (a: number, b: number) => void;

const everyHook: unknown[][] = [];

/** Makes a list that is emptied whenever a plan is loaded. A family of rules may keep hooks of its own. */
export function hook<T = Listener>(): T[] {
  const listeners: T[] = [];
  everyHook.push(listeners);
  return listeners;
}

export function clearHooks(): void {
  for (const listeners of everyHook) listeners.length = 0;
}

/** V8 takes a field that has never been changed for a constant, so until a rule hooks in, the checks compile to nothing. */
const plan = { hooked: false };

/** Call once the plan's rules have been installed. */
export function sealHooks(): void {
  const any = everyHook.some((listeners) => listeners.length > 0);
  if (any !== plan.hooked) plan.hooked = any;
}

/** Whether any rule has hooked in. */
export function hooked(): boolean {
  return plan.hooked;
}

export function hasListeners(listeners: Listener[]): boolean {
  return plan.hooked && listeners.length !== 0;
}

export function run(listeners: Listener[], a: number, b: number): void {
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

/** (ship): its pilot has found the best ordinary order, and a rule may look for a better one. */
export const onOrder = hook();
/** (ship): adds to `helm[Helm.Hazard]` what is wrong with the order being weighed. */
export const onWeighOrder = hook();
/** (ship): it has flown one straight leg, from FromX and FromY. */
export const onLeg = hook();

/** (ship): its turn to fire has come, before it looks for targets. */
export const onActivation = hook();
/** (ship, contact): may change the contact's range, arc, screens or modifier, or hide it. */
export const onSighting = hook();
/** (ship): its weapons have their contacts, and no die has been rolled. */
export const onTargetsDeclared = hook();
/** (ship): its declaration is final, and its targets may answer it. Still no die has been rolled. */
export const onReaction = hook();
/** (ship, contact): one attack is about to be rolled. */
export const onAttack = hook();
/** (volley, target): may lessen `blow[Blow.Hit]`, the damage of one rolled hit. */
export const onHit = hook();
/** (volley, target): may lessen `blow[Blow.Total]`, all the damage of one weapon, salvo or fighter group. */
export const onBlow = hook();
/** (system, contact): a weapon has fired, and `blow` holds what it did. */
export const onWeaponFired = hook();

/** (ship): its Soft and Through damage are about to be marked off. */
export const onDamage = hook();
/** (ship, failsOn): an attack has finished a hull row, and the systems have been checked. */
export const onThreshold = hook();
/** (system). */
export const onSystemLost = hook();
/** (system). */
export const onSystemRepaired = hook();
/** (ship). */
export const onShipLost = hook();
/** Replays only: marks the rule's pieces on the map. */
export const onMap = hook();

/** (system, contact): fires a weapon that does more than roll damage. A system's Effect is its index plus 1. */
export const effects = hook();
