/**
 * The fight's memory. `state` holds all that can change, and is copied afresh before each fight; `tables` holds
 * the compiled rules. A ship, side or system is the offset of its record, and 0 means none.
 * Untouched pages cost nothing, so both are as large as the largest legal scenario needs.
 */
export const state = new Int32Array(1 << 23);
export const tables = new Int32Array(1 << 22);

/** The offset of one kind of record. Any plain number will do for it, but the offset of another kind will not. */
type At<Kind> = number & { readonly record?: Kind };
export type SideAt = At<'side'>;
export type ShipAt = At<'ship'>;
export type SystemAt = At<'system'>;
export type PieceAt = At<'piece'>;
export type ContactAt = At<'contact'>;
export type VolleyAt = At<'volley'>;

/** Positions and ranges are in 64ths of an inch. */
export const enum Inch {
  Shift = 6,
  Units = 1 << Shift,
  /** Weapon tables have a row for each quarter inch. */
  StepShift = Shift - 2,
  Steps = 4,
}

/** Expected damage is in 64ths of a point. */
export const enum Expected {
  Shift = 6,
  Units = 1 << Shift,
}

/** The record at the start of `state`. */
export const enum Fight {
  Turn,
  Turns,
  /** The side that won this turn's initiative. */
  Initiative,
  Moving,
  OnPoints,
  Thresholds,
  DamageControl,
  SimultaneousFire,
  AftFire,
  /** The most that each side may start behind its deployment. */
  SetBack,
  HalfLength,
  HalfWidth,
  /** The head of the list of pieces. */
  FirstPiece,
  Size,
}

export const enum Side {
  /** 0 or 1. */
  Index,
  Enemy,
  /** The head of its list of ships still fighting. */
  FirstShip,
  Ships,
  Points,
  /** The first of its `Taken` counters. */
  Taken,
  /** Its pilots' Skill, and their record of notes if any pilot is more than a novice. */
  Skill,
  Notes,
  /** A rule that its pilots would use when it pays, and that an expert has settled for now: how, and for one ship or 0 for all. */
  Overruled,
  OverruledUse,
  OverruledShip,
  Size,
}

export const enum Sides {
  First = Fight.Size,
  Second = First + Side.Size,
  End = Second + Side.Size,
}

/** Where damage went. */
export const enum Taken {
  Hull,
  Armour,
  Overkill,
  Shields,
}

/** What a ship may not do, or have done to it, for the rest of the turn. */
export const enum Bar {
  Orders = 1,
  Fire = 2,
  Launch = 4,
  PointDefence = 8,
  Repair = 16,
  BeingAttacked = 32,
  Screens = 64,
  ParticleFire = 128,
  /** It has only half its thrust, rounded down. */
  FullThrust = 256,
  /** It stays where it is, and keeps its velocity. */
  Movement = 512,
  Manoeuvres = 1024,
  SpeedChange = 2048,
}

export const enum Ship {
  /** 0 once it is out of the fight, for whatever reason. */
  Fighting,
  /** Its side's next ship. A ship that is out keeps its link, so a loop can pass over it. */
  Next,
  Side,
  Barred,
  Hull,
  Damage,
  Armour,
  /** Damage rolled but not yet marked off: what armour may stop, and what passes it. */
  Soft,
  Through,
  /** The list of the hits that it came from (`core/waste.ts`). */
  Hits,
  HitsEnd,
  RowsLost,
  /** The damage that finishes the next row; the three row ends follow. */
  NextRowEnd,
  RowEnds,
  /** Its systems run from Systems to SystemsEnd, with the direct-fire weapons first. */
  Systems = RowEnds + 4,
  WeaponsEnd,
  SystemsEnd,
  Broken,
  Firecons,
  FireconsInUse,
  /** How many firecons it takes to aim everything at one ship. */
  FireconGroups,
  /** The highest FireconGroup among its weapons. */
  LastGroup,
  /** Its SolutionTable, if it has one, and how many weapons now have another Mount or Bonus than that supposes. */
  Solutions,
  Retrained,
  ScreenGenerators,
  /** Working systems that have limited ammunition left. */
  Loaded,
  /** Systems that add to no other count add to this one. */
  OtherSystems,
  Reach,
  /** How near fighters and missiles must come to attack it: 6 inches, unless it is stealthy. */
  CloseReach,
  X,
  Y,
  /** Where its bow points: 0 to 11, clockwise from +y. Only under cinematic movement is that also where it is going. */
  Course,
  Velocity,
  /** Under vector movement: the direction in which it is going. `travel.ts` reads it under either kind. */
  TravelSine,
  TravelCosine,
  Rolled,
  /** Where the leg now being flown began. */
  FromX,
  FromY,
  /** The order: pivot, fly half of the new velocity, pivot again, fly the rest. */
  FirstPivot,
  SecondPivot,
  OrderedVelocity,
  /** A vector order is these (`burns.ts`), and a rotation in SecondPivot. */
  Burns,
  /** On turning and on changing speed. A manoeuvre adds its own cost as it is carried out. */
  ThrustUsed,
  /** A rule's number, or 0; and how much of it, such as the inches of a jump. */
  Manoeuvre,
  ManoeuvreAmount,
  /** For a ship in two places: the other's order, packed by the rule that allows it; or 0. */
  SecondPlot,
  LastTurned,
  /** The enemy that its pilot is steering by. */
  Quarry,
  Drive,
  Thrust,
  AdvancedDrive,
  Mass,
  /** In 16ths. */
  Points,
  /** Hull boxes lost before the fight, which are no loss of this one. */
  OldDamage,
  /** From 0, over both sides. Unlike its offset, this stays the same when a rule is added to the catalogue. */
  Number,
  /** The counter of its design's survivors. */
  Survivors,
  Crew,
  BoxesPerCrew,
  Charts,
  /** The charts to use once nothing is Loaded. */
  SpentCharts,
  /** Its expected damage by arc and range when whole. */
  Firepower,
  Size,
}

/** A ship's whole order is its fields from First up to End. Writing them does nothing else; `orders.ts` checks them. */
export const enum OrderFields {
  First = Ship.FirstPivot,
  End = Ship.SecondPlot + 1,
}

export const enum System {
  /** 1 or 0, except that a main drive has two steps. */
  Working,
  /** What repairs can bring Working back to. */
  Fitted,
  /** The last turn in which it was used, or kept, for something other than ordinary fire. */
  BusyTurn,
  /** Its weapon tables by arc. */
  Mount,
  /** Added to its rolls. */
  Bonus,
  /** 0 for no limit. */
  Ammo,
  Counter,
  /** Its place in `effects`, if it does more than roll damage. */
  Effect,
  FireconGroup,
  /** The contact that it has been told to fire at. */
  Contact,
  /** The field of the ship that counts it while it works. */
  Provides,
  /** Added to the roll on which it fails a threshold check. */
  Sturdiness,
  RepairWorth,
  RepairPenalty,
  Ship,
  Arcs,
  Size,
}

/** Weapons of different groups cannot share a firecon. */
export const enum FireconGroup {
  Shared,
  Torpedo,
  Needle,
  Count,
}

/** A Sturdiness that no roll beats. */
export const NEVER_CHECKED = 9;

export const recordSizes = { ship: Ship.Size as number, system: System.Size as number };

/** Reserves a field, starting at 0, in every ship's record. A rule calls this once, as its module loads. */
export function shipField(): number {
  return recordSizes.ship++;
}

/** Systems lie side by side, so their size is a constant: this many fields are kept for rules. */
export const enum SystemSpacing {
  Stride = System.Size + 8,
}

/** Reserves a field in every system's record. */
export function systemField(): number {
  if (recordSizes.system === SystemSpacing.Stride) throw new Error('Widen SystemSpacing.Stride');
  return recordSizes.system++;
}
