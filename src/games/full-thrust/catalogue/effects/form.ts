/** A system's own effects as a plan carries them: read, checked, and with every name resolved. */
import type { Quantities, Term } from '../../../../core/dice-expression/expression.js';
import type { SystemPlan } from '../../plan.js';
import type { Appeal, ArmourRule } from '../../weapons/weapon.js';

export const ID = 'effects';

/** Each list of words is in the order of the enum after it. */
export const WHENS = [
  ...['aiming', 'shot', 'hit', 'roll', 'double'],
  ...['targeted', 'being hit', 'threshold', 'lost', 'turn start', 'turn end'],
] as const;
export const enum When {
  Aiming,
  Shot,
  Hit,
  Roll,
  Double,
  Targeted,
  BeingHit,
  Threshold,
  Lost,
  TurnStart,
  TurnEnd,
}

export const VERBS = [
  'damage',
  'absorb',
  'repair',
  'thrust',
  'rolls',
  'bands',
  'disable',
  'check',
  'set',
  'add',
] as const;
export const enum Verb {
  Damage,
  Absorb,
  Repair,
  Thrust,
  Rolls,
  Bands,
  Disable,
  Check,
  Set,
  Add,
}

export const SUBJECTS = ['self', 'ship', 'target'] as const;
export const enum On {
  Self,
  Ship,
  Target,
}

export const BOXES = ['self', 'drive', 'firecon', 'screen', 'weapon', 'all'] as const;
export const enum Box {
  None = -1,
  Self,
  Drive,
  Firecon,
  Screen,
  Weapon,
  All,
}

export const enum Limit {
  Effects = 12,
  Actions = 8,
  Counters = 8,
  Count = 100,
  Turns = 20,
  Amount = 1000,
  /** How often one fitted system's effects act in a turn, and how long a chain of effects that set off others may be. */
  Acts = 200,
  Chain = 8,
}

const SHIP_FIGURES: Quantities = {
  mass: [1, 5000],
  speed: [0, 250],
  thrust: [0, 20],
  screens: [0, 2],
  damage: [0, 5000],
  armour: [0, 5000],
  hull: [0, 5000],
};
export const enum Figure {
  Mass,
  Speed,
  Thrust,
  Screens,
  Damage,
  Armour,
  Hull,
  Count,
}

const figuresOf = (whose: string): Quantities =>
  Object.fromEntries(Object.entries(SHIP_FIGURES).map(([name, bounds]) => [`${whose}.${name}`, bounds]));

export const QUANTITIES: Quantities = {
  ...figuresOf('own'),
  ...figuresOf('target'),
  range: [0, 600],
  hits: [0, 1000],
  streak: [0, 1000],
  incoming: [0, 1000],
  turn: [1, 1000],
};
/** What only `if` can ask about. */
export const TESTS = ['arc', 'target.arc', 'roll'];
export const enum Quantity {
  OfShip = 0,
  OfTarget = Figure.Count,
  Range = 2 * Figure.Count,
  Hits,
  Streak,
  Incoming,
  Turn,
  Arc,
  TargetArc,
  Roll,
  /** The system's own counters follow. */
  Counters,
}

export type Condition = {
  name: string;
  /** Both ends count. A range is in 64ths of an inch, and for arcs `least` is a bit mask. */
  least: number;
  most: number;
};

export type Action = {
  verb: (typeof VERBS)[number];
  on: (typeof SUBJECTS)[number];
  amount?: Term;
  box?: (typeof BOXES)[number];
  counter?: string;
  turns?: number | 'all';
  after?: number;
  armour?: ArmourRule;
};

export type Effect = {
  when: (typeof WHENS)[number];
  /** For `roll` and `double`, unless any face will do. */
  faces?: number[];
  conditions: Condition[];
  /** An effect with a cost is optional. */
  cost: Action[];
  actions: Action[];
  /** In points of damage, if the designer has said. */
  worth?: number;
  /** For an optional effect: whether a regular thinks it worth its cost. */
  pays?: boolean;
  /** For a gun's effect: what gunners count it as, at a target that passes the tests which they can foresee. */
  appeal?: Appeal;
};

export function effectsOf({ data }: Pick<SystemPlan, 'data'>): readonly Effect[] {
  return (data?.[ID] as readonly Effect[] | undefined) ?? [];
}

export function actionsOf(effects: readonly Effect[]): Action[] {
  return effects.flatMap(({ cost, actions }) => [...cost, ...actions]);
}

export function countersOf(effects: readonly Effect[]): string[] {
  return [...new Set(actionsOf(effects).flatMap(({ counter }) => counter ?? []))];
}

/** Whether gunners know before they fire if the condition holds. Firing itself changes hits, streaks and counters. */
export function isForeseen({ name }: Condition): boolean {
  return /^((own|target)\..*|range|arc|turn)$/.test(name);
}

/** Whether the action's change outlasts the moment. */
export function lasts({ verb, turns }: Action): boolean {
  return turns !== undefined || verb === 'thrust' || verb === 'rolls' || verb === 'bands';
}

/** An optional effect at the turn's start is chosen with the orders, which need its thrust and its counters at once. */
export function comesWithOrders(effect: Effect, action: Action): boolean {
  if (effect.when !== 'turn start' || effect.cost.length === 0) return false;
  return (action.verb === 'thrust' && action.on === 'ship') || (action.verb === 'add' && effect.cost.includes(action));
}
