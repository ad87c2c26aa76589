/** The one block of numbers that a fight changes. A record is an offset into it, and 0 is no record. */
import { integers } from '../../../core/memory.js';
import { Deployment } from '../../kit/fight.js';

export const state = integers(1 << 20);
export const deployment = new Deployment(state);

export const enum Limit {
  Bands = 5,
  Range = 15,
  Velocity = 40,
  SlotsPerCrew = 5,
}

export const enum Fight {
  Turn,
  Turns,
  Moving,
  Spread,
  /** Ships moved so far in this fight. */
  Moves,
  BothSlower,
  /** The "front-side" and "rear-side" penalties of the two-hex rules. */
  FrontSide,
  RearSide,
  WinnerMovesFirst,
  SafeThrust,
  AdriftIsOut,
  SpeedCost,
  FacingCost,
  Wounds,
  /** The missiles in flight lie from the first offset up to the second. */
  Missiles,
  MissilesEnd,
  ToHit,
  Angles = ToHit + Limit.Bands,
  Arcs = Angles + 6,
  Internal = Arcs + 4,
  Size = Internal + 10,
}

export const enum Side {
  /** The ships still fighting are listed from the first offset up to the second. */
  List,
  ListEnd,
  Enemy,
  Index,
  StandsOff,
  Priority,
  Flying,
  Counters,
  Size,
}

export const enum Sides {
  First = Fight.Size,
  Second = First + Side.Size,
  End = Second + Side.Size,
}

export const enum Priority {
  Best,
  Missiles,
  Guns,
}

export const enum Wedge {
  Bow = 0,
  Stern = 3,
}

export const enum Mount {
  Stern = 3,
  FirstTurret,
  Count = FirstTurret + 3,
}

export const enum Face {
  /** Flicker rate / 10. */
  Shield,
  Grid,
  Rows,
  /** Internal points that wait for the end of the turn. */
  Internal,
  Struck,
  Size,
}

export const enum Ship {
  Side,
  /** A patrol craft's front hex. */
  Q,
  R,
  Velocity,
  Heading,
  Facing,
  Patrol,
  MovedAt,
  MovedInTurn,
  Thrust,
  FullThrust,
  Piloting,
  Gunnery,
  Targeting,
  Structure,
  FullStructure,
  /** Its share of its side's cost, in millionths. Only the final score reads it. */
  Weight,
  Crew,
  /** Where the living crew's wounds are listed. */
  Wounds,
  Weapons,
  WeaponsEnd,
  Flying,
  /** Damage taken in this turn, and before it. */
  Struck,
  Hurt,
  /** The list of this turn's internal points, by weapon (`core/waste.ts`). */
  Hits,
  HitsEnd,
  /** The counter of its design's survivors. */
  Survivors,
  Ecm,
  EcmTurn,
  /** A bit for each mount that still has something to fire. */
  Mounts,
  BestWedge,
  BestRange,
  /** The range that its doctrine prefers, or 0 until its pilot has weighed the weapons that are left. */
  Station,
  /** The offset of the face that each wedge strikes. */
  Faces,
  /** Each turret's hexside, counted from the ship's facing. */
  Turrets = Faces + 6,
  /** Damage if everything hit: by mount then band, by wedge then band, and by band in the best wedge. */
  MountPower = Turrets + 3,
  WedgePower = MountPower + Mount.Count * Limit.Bands,
  MostPower = WedgePower + 6 * Limit.Bands,
  Size = MostPower + Limit.Bands,
}

export const enum Weapon {
  Kind,
  Mount,
  Working,
  /** What firing it now would be worth, or 0 if it cannot. */
  Worth,
  Size,
}

export const enum Role {
  Gun,
  Guided,
  DeadFire,
  EcmPod,
  EcmMissile,
}

export const enum Kind {
  Role,
  Counter,
  Reach,
  Thrust,
  Intelligence,
  Base,
  Lock,
  AddsGunnery,
  Turns,
  Ecm,
  Damage,
  /** By band, the offset of a list of row widths that ends in 0. */
  Template = Damage + Limit.Bands,
  /** By band, the offset of the roll for its damage, or 0. Damage is then only the mean. */
  Roll = Template + Limit.Bands,
  /** The offset of a list of templates, by the roll's result. */
  RolledTemplates = Roll + Limit.Bands,
  Size,
}

export const enum Missile {
  Kind,
  Owner,
  Target,
  Q,
  R,
  Heading,
  Speed,
  Age,
  Size,
}

export const enum Effect {
  Structure,
  Shield,
  Thrust,
  Targeting,
  Weapon,
  Crew,
}

/** A side's counters. Those of damage by weapon follow. */
export const enum Count {
  Armour,
  Internal,
  LockOns,
  Launches,
  TurretLaunches,
  Ecm,
  SameHex,
  Size,
}

/** The names of sides, ships, faces and kinds of weapon, by offset. Only replays read them. */
export const names = new Map<number, string>();

export function nameOf(record: number): string {
  return names.get(record)!;
}
