/** What regulars and experts note down about ships and fleets. A fight between novices has none of these records. */
import { least, most } from '../../../../core/branchless.js';
import { boxesLeft, thrustOf } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  Side,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type SideAt,
} from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { ChartSet, chartsOf } from '../helm.js';

/** A ship's notes lie just before its record, so these offsets are negative. */
export const enum Note {
  First = -29,
  /** In `tables`: the punch of each of its systems. Punch is expected damage a turn, at the usual ranges and arcs. */
  Punches = First,
  /** Its counts of working systems when Punch and Peak were last added up. */
  Counted,
  /** All bits set if it carries missiles that chase their target. */
  Homing,
  Punch,
  /** Its expected damage at its best range and arc, with what still works. */
  Peak,
  /** What one of its boxes is worth, in Share units of its fleet. */
  Worth,
  /** How much further off it seems than it is, to a pilot picking the enemies that matter. */
  Remoteness,
  /** The ships that share its doctrine, or 0 if it has no drive. */
  Squadron,
  /** Where anyone would guess that it will be after this turn's move. */
  GuessX,
  GuessY,
  /** Where it would be if it flew straight on, and how far from there the forecast's order would take it. */
  StraightX,
  StraightY,
  SwerveX,
  SwerveY,
  /** Where the enemy expects it, on what course, and how far it should go in the turn after. Only the enemy reads these. */
  X,
  Y,
  Course,
  DriftX,
  DriftY,
  /** The best shot that it is expected to have, at whom, and the next best. */
  BestShot,
  BestTarget,
  NextBestShot,
  /** The expected damage that bears on it. */
  Incoming,
  /** In the firing step: the last turn in which it fired, and the expected damage of its best shot. */
  FiredTurn,
  Shot,
  /** For an enemy expert: the order that each Habit would have given it last turn. */
  Foretold,
}

/** A record in `state`: the sum of its ships' guessed positions. */
export const enum Squadron {
  X,
  Y,
  Ships,
  Size,
}

/** A side's record in `state`. It starts with its first Squadron. */
export const enum FleetNote {
  /** In `tables`. */
  Weights = Squadron.Size,
  /** Its weights against a fleet that is `adrift`, whose next move is as plain as this one. */
  FarSighted,
  /** The enemy that an expert has told the fleet to go for, or 0. */
  Focus,
  /** Drawn each turn: how all its pilots misjudge the enemy's place. Erring together keeps them in formation. */
  Luck,
  /** The sums over its ships still fighting, and over those that it started with. */
  Punch,
  Mass,
  StartingMass,
  MeanWorth,
  MeanPeak,
  MeanAgility,
  /** In square inches, fading: how far its ships were forecast to swerve, and how much of that they were seen to. */
  Forecast,
  Fulfilled,
  /** Under vector movement: for how many turns running none of its ships has used any thrust. */
  Coasting,
  /** All bits set while it has such missiles, loaded or in flight. Speed helps to escape them. */
  Homing,
  /** The answer to `onValueFleet`. */
  Surplus,
  /** For an enemy expert: by how much each Habit has missed its orders of late. */
  Misses,
  Size = Misses + 4,
}

export const enum Share {
  Whole = 1 << 16,
}

export function notesOf(ship: ShipAt): number {
  return state[state[ship + Ship.Side] + Side.Notes];
}

/** Where the ship's enemies expect it to be after this turn's move. It rests on no order. */
export function expectedX(ship: ShipAt): number {
  return state[ship + Note.X];
}

export function expectedY(ship: ShipAt): number {
  return state[ship + Note.Y];
}

/** The enemy that the ship's fleet has been told to go for, or 0. */
export function focusOf(ship: ShipAt): ShipAt {
  return state[notesOf(ship) + FleetNote.Focus];
}

/** Brings the ship's Punch and Peak up to date. */
export function recount(ship: ShipAt): void {
  const counts =
    state[ship + Ship.OtherSystems] | (state[ship + Ship.Loaded] << 10) | (state[ship + Ship.Firecons] << 20);
  if (counts !== state[ship + Note.Counted]) addUpPunch(ship, counts);
}

function addUpPunch(ship: ShipAt, counts: number): void {
  let punch = 0;
  let entry = state[ship + Note.Punches];
  const end = state[ship + Ship.SystemsEnd];
  // Guns with no firecon count for a quarter, as one may be repaired.
  const blindEnd = state[ship + Ship.Firecons] === 0 ? state[ship + Ship.WeaponsEnd] : 0;
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride, entry++)
    punch += Math.imul(tables[entry], state[system + System.Working]) >> (system < blindEnd ? 2 : 0);
  const set = chartsOf(ship);
  state[ship + Note.Counted] = counts;
  state[ship + Note.Punch] = punch;
  state[ship + Note.Peak] = ((tables[set + ChartSet.Peak] * punch) / (tables[set + ChartSet.Punch] + 1)) | 0;
}

/** The points that the ship can turn in a move, up to the five beyond which more adds little. */
export function agilityOf(ship: ShipAt): number {
  return least(5, thrustOf(ship) >> (1 - state[ship + Ship.AdvancedDrive]));
}

/** A fleet may coast for one turn on its way in. */
const ADRIFT_AFTER = 2;

/** Whether the fleet with these notes is expected not even to rotate. Any other is feared in every arc that it can turn to. */
export function adrift(fleet: number): boolean {
  return underVector() && state[fleet + FleetNote.Coasting] >= ADRIFT_AFTER;
}

/** Before orders are written, each ship's record still holds what it was seen to do last turn. */
export function noteCoasting(side: SideAt): void {
  let used = state[Fight.Turn] === 1 ? 1 : 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    used |= state[ship + Ship.ThrustUsed];
  const coasting = state[side + Side.Notes] + FleetNote.Coasting;
  state[coasting] = used === 0 ? state[coasting] + 1 : 0;
}

export function countFleet(side: SideAt): void {
  let punch = 1;
  let mass = 1;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    recount(ship);
    punch += state[ship + Note.Punch];
    mass += state[ship + Ship.Mass];
  }
  const fleet = state[side + Side.Notes];
  state[fleet + FleetNote.Punch] = punch;
  state[fleet + FleetNote.Mass] = mass;
}

/**
 * The ship's share of its fleet, for each box that it has left. The share is of punch for `guns` 256ths, and of mass
 * for the rest. `slack` adds 256ths of its hull to the boxes, so that a nearly dead ship does not draw all the fire.
 */
export function boxWorth(ship: ShipAt, guns: number, slack: number): number {
  const fleet = notesOf(ship);
  const punch = state[fleet + FleetNote.Punch];
  const mass = state[fleet + FleetNote.Mass];
  const share = guns * state[ship + Note.Punch] * mass + (256 - guns) * state[ship + Ship.Mass] * punch;
  const boxes = ((most(0, boxesLeft(ship)) + 1) << 8) + Math.imul(slack, state[ship + Ship.Hull]);
  return (1 + (share * Share.Whole) / (boxes * punch * mass)) | 0;
}
