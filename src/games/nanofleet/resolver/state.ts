/** All that a fight changes. A side or a unit is its offset in `state`, and 0 is none. */
import { counters } from '../../../core/engine.js';
import { integers } from '../../../core/memory.js';
import { Deployment } from '../../kit/fight.js';
import { MOST_UNITS } from '../plan.js';

export const enum Inch {
  Shift = 4,
  Units = 1 << Shift,
}

export const enum Fight {
  Turn = 1,
  Turns,
  /** The side that plays first in every round. */
  Lead,
  Range,
  RangeSpread,
  Contact,
  /** How far from the centre a squad can go. */
  HalfWidth,
  HalfLength,
  OnPoints,
  Radio,
  /** One bit for each class in play. */
  Steps,
  Size,
}

export const enum Side {
  First,
  End,
  Enemy,
  Alive,
  /** The Field Commander's group. */
  Top,
  Doctrine,
  CutOff,
  HuntsCommanders,
  StaffBehind,
  Compensation,
  Counters,
  Size,
}

export const enum Sides {
  First = Fight.Size,
  Second = First + Side.Size,
  End = Second + Side.Size,
}

export const enum Roll {
  Count,
  Sides,
  Bonus,
  /** The place of its dice expression, or 0 for a plain sum. */
  Term,
  Size,
}

/** Turns of orders that are remembered: more than the longest chain can delay them. */
export const enum Log {
  Size = 8,
  Mask = Size - 1,
}

export const enum Unit {
  Side,
  Strength,
  FullStrength,
  Worth,
  X,
  Y,
  Heading,
  Move,
  Range,
  Needs,
  /** Mean damage of one attack, and the mean that fells one figure or hit point, in sixteenths. For pilots. */
  Punch,
  Toughness,
  DamageCounter,
  /** The counter of its design's survivors. */
  Survivors,
  Step,
  Target,
  Coordinated,
  /** Whom it is about to fire at. */
  Aim,
  /** The mean damage that the enemy's commander has ordered against it this turn. */
  Marked,

  Rank,
  Superior,
  Leader,
  Trained,
  Initiative,
  Commando,
  /** Other figures with Leadership. */
  Deputies,
  Radios,
  Order,
  /** The turn on which the order in hand was given. */
  OrderTurn,

  /** 0 for a squad. */
  Guns,
  HalfArc,
  Radius,
  Speed,
  TopSpeed,
  Acceleration,
  Frictionless,
  SpeedLostPerHit,
  Delay,
  Queued,

  Skill,
  Damage = Skill + Roll.Size,
  Armour = Damage + Roll.Size,
  /** X, Y and heading where its last move began, and between its two legs. */
  Start = Armour + Roll.Size,
  Middle = Start + 3,
  /** A ship's waiting plans, or the orders written for a squad: pairs of numbers. */
  Plans = Middle + 3,
  Size = Plans + 2 * Log.Size,
}

export const enum Leader {
  Leading,
  Fallen,
  None,
}

/** The numbers are the source's dice shorthand. */
export const enum Order {
  Withdraw = 1,
  Hold = 2,
  Advance = 4,
  AllOut = 6,
}

export const enum Doctrine {
  Close,
  StandOff,
  Hold,
}

export const enum CutOff {
  LastOrder,
  Hold,
  FallBack,
}

/** Each side's counters, in the order of USES. */
export const enum Use {
  LeaderLost,
  OutOfCommunication,
  OrderDelay,
  Leadership,
  Compensation,
  Initiative,
  Commando,
  CombinedFire,
  DelayedResponse,
  Frictionless,
}

export const USES = [
  'leader-lost',
  'out-of-communication',
  'order-delay',
  'leadership',
  'leadership-compensation',
  'initiative',
  'commando',
  'combined-fire',
  'delayed-response',
  'frictionless-space',
];

export const state = integers(Sides.End + 2 * MOST_UNITS * Unit.Size);
export const deployment = new Deployment(state);

/** Of sides and units, for replays. */
export const names = new Map<number, string>();

export function nameOf(piece: number): string {
  return names.get(piece)!;
}

export function count(unit: number, use: Use, times: number): void {
  counters[state[state[unit + Unit.Side] + Side.Counters] + use] += times;
}

export function enemyOf(unit: number): number {
  return state[state[unit + Unit.Side] + Side.Enemy];
}

export function isAlive(unit: number): boolean {
  return unit !== 0 && state[unit + Unit.Strength] !== 0;
}

export function isShip(unit: number): boolean {
  return state[unit + Unit.Guns] !== 0;
}

export function attacksOf(unit: number): number {
  return state[unit + (isShip(unit) ? Unit.Guns : Unit.Strength)];
}

/** The mean damage of its volley, in sixteenths. */
export function punchOf(unit: number): number {
  return attacksOf(unit) * state[unit + Unit.Punch];
}

/** The most damage that one volley can put to use against it, in sixteenths. */
export function toughnessOf(unit: number): number {
  return state[unit + Unit.Toughness] * (isShip(unit) ? 1 : state[unit + Unit.Strength]);
}
