/** The one block of numbers that a fight reads and changes. A record is its offset, and 0 is no record. */
import { counters } from '../../../core/engine.js';
import { integers } from '../../../core/memory.js';
import { Deployment } from '../../kit/fight.js';
import { Most, type SonarTable } from '../plan.js';

export const enum Fight {
  Turn,
  Turns,
  SubtractArmour,
  PartingShots,
  OnPoints,
  /** Just past the last boat, and the last torpedo in the water. */
  BoatsEnd,
  WaterEnd,
  /** The Effects of each face of the electrostatic D6. */
  Electrostatic,
  Size = Electrostatic + 6,
}

/** Bits, in the order of EFFECTS. */
export const enum Effect {
  Sonar = 1,
  Launch = 2,
  Move = 4,
}

/** In the order of DOCTRINES. */
export const enum Doctrine {
  Close,
  StandOff,
  Hold,
}

/** In the order of SONAR_POLICIES. */
export const enum SonarPolicy {
  Auto,
  Active,
  Passive,
}

export const enum Side {
  Index,
  Enemy,
  /** Its boats lie from here up to End, sunk or not. */
  First,
  End,
  Afloat,
  /** +1 or -1: the way that it faced at the start. */
  Forward,
  Doctrine,
  Sonar,
  Circling,
  LeastChance,
  Counters,
  Size,
}

/** A side's counters. Each type of torpedo then has one for launches and one for damage. */
export const enum Counter {
  ActiveSonar,
  Retries,
  Circling,
  Taken,
  Types,
}

export const enum Rack {
  Type,
  Left,
  Size,
}

export const enum Boat {
  /** From 0, over both sides. */
  Number,
  Side,
  Afloat,
  SunkOn,
  Hull,
  /** As of the last end phase. */
  HullLeft,
  Stealth,
  Speed,
  Tubes,
  /** Its share of the fleet's points, in millionths. */
  Weight,
  /** The counter of its design's survivors. */
  Survivors,
  X,
  /** Inches along x: as ordered this turn, and as last made. */
  Order,
  Moved,
  Active,
  /** Effects in force this turn. */
  Out,
  /** Effects and damage that wait for the end phase. */
  Shocks,
  Hits,
  Aboard,
  InWater,
  /** What is running at it: hundredths of a point of expected damage, and electrostatic torpedoes. */
  Incoming,
  IncomingShocks,
  RacksEnd,
  Racks,
  Size = Racks + Most.Racks * Rack.Size,
}

export const enum Type {
  Number,
  Short,
  Medium,
  Reach,
  ActiveTurns,
  Chance,
  Speed,
  WireGuided,
  CirclingRadius,
  Electrostatic,
  Dice,
  Sides,
  Plus,
  /** The place of its dice expression, or 0 for a plain sum. */
  Term,
  /** By boat number: the armour that counts, and the mean damage of a hit in hundredths. */
  Armour,
  Mean = Armour + 2 * Most.Boats,
  Size = Mean + 2 * Most.Boats,
}

export const enum Mode {
  Running,
  /** It has failed, and waits for the next firing phase. */
  OnWire,
  Circling,
  Spent,
}

export const enum Torpedo {
  Type,
  Firer,
  /** While it circles, the boat that it last missed. */
  Target,
  Mode,
  X,
  Launched,
  /** The base chance with the launch range's modifier. */
  Aimed,
  Wire,
  LastRolled,
  /** The hundredths of a point of damage that its firer expected of it. */
  Promise,
  Size,
}

export const enum At {
  FirstSide = Fight.Size,
  SecondSide = FirstSide + Side.Size,
  Boats = SecondSide + Side.Size,
  Types = Boats + 2 * Most.Boats * Boat.Size,
  /** By the numbers of listener and target: the chance that it had, or 0 if it has no lock. */
  Locks = Types + Most.Types * Type.Size,
  Water = Locks + 4 * Most.Boats * Most.Boats,
  End = Water + 2 * Most.Boats * Most.Tubes * Most.ActiveTurns * Torpedo.Size,
}

export const state = integers(At.End);
export const deployment = new Deployment(state);

/** The loaded plan's sonar table, and its names by record. */
export const sonarTable: SonarTable = {
  base: 0,
  active: 0,
  'target-active': 0,
  step: 1,
  'per-step': 0,
  least: 0,
  most: 0,
};
export const names = new Map<number, string>();

export function lockOf(boat: number, target: number): number {
  return At.Locks + state[boat + Boat.Number] * (2 * Most.Boats) + state[target + Boat.Number];
}

export function enemyOf(boat: number): number {
  return state[state[boat + Boat.Side] + Side.Enemy];
}

export function rangeTo(x: number, boat: number): number {
  return Math.abs(state[boat + Boat.X] - x);
}

/** The nearest boat of `side` that is afloat, leaving out `except`; or 0. */
export function nearest(x: number, side: number, except: number): number {
  let best = 0;
  for (let boat = state[side + Side.First]; boat < state[side + Side.End]; boat += Boat.Size) {
    if (state[boat + Boat.Afloat] === 0 || boat === except) continue;
    if (best === 0 || rangeTo(x, boat) < rangeTo(x, best)) best = boat;
  }
  return best;
}

/** Adds to a counter of this boat's side. */
export function count(boat: number, counter: number, amount: number): void {
  counters[state[state[boat + Boat.Side] + Side.Counters] + counter] += amount;
}

/** The counter of this type's launches. That of its damage is the next. */
export function counterOf(type: number): number {
  return Counter.Types + 2 * state[type + Type.Number];
}
