/** A fighter group's records, and the small things that every step asks of it. */
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { distance } from '../../resolver/geometry.js';
import { inches, nameOf, plural } from '../../resolver/narration.js';
import { Piece, weaken } from '../../resolver/pieces.js';
import { Fight, Inch, Ship, shipField, Side, state, tables, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { clearLine } from '../../services/sight.js';
import { perPlan } from '../../resolver/per-plan.js';

export const enum Range {
  /** To other groups and to missiles. */
  Fighting = 6 * Inch.Units,
  /** A group stops this far short of where it is making for. */
  StandOff = 2 * Inch.Units,
}

export const enum ShipRow {
  ScreenLevels = 3,
  MostModifier = 4,
}

/** Offsets into a type's dogfight volleys, which run by the quarry's Toughness. */
export const enum DogfightRow {
  Feinting = 4,
  Spent = 8,
}

/** A type's record in `tables`. */
export const enum Type {
  Fighters,
  Move,
  SecondaryMove,
  Endurance,
  OneShot,
  ForcesDogfight,
  Planetary,
  Stealthy,
  /** It cannot hurt ships, so it guards its own. */
  Cover,
  /** The middle of its volleys against ships, which run by modifier and then screen level. */
  ShipVolleys,
  DogfightVolleys,
  /** 0 if it cannot intercept. */
  SalvoVolley,
  MissileVolley,
  /** The rule numbers of its rules, ending in -1. */
  Rules,
  Size,
}

export const enum Stage {
  Aboard,
  /** Leaving a planet's gravity. */
  Climbing,
  Sortie,
  Homing,
  Landing,
  Out,
}

export const enum Group {
  Type = Piece.Size,
  NextInSide,
  /** The enemy side's Wing. */
  EnemyWing,
  Counter,
  Stage,
  /** The bay that it is in, or is landing in. */
  Bay,
  ReadyTurn,
  Endurance,
  /** Its main move, which a starburst cuts. */
  Move,
  /** Morale rolls failed in a row. */
  Failures,
  /** It has used its one shot. */
  Unarmed,
  /** The ship that it is screening. */
  Escort,
  /** The group that it is firing at. Two that fire at each other stay in their dogfight. */
  Foe,
  /** What the groups that have picked it should kill, in Expected units, and then what they did kill. */
  Doomed,
  Hits,
  FoughtTurn,
  SecondaryTurn,
  StarburstTurn,
  Size,
}

/** All of one side's groups. */
export const enum Wing {
  First,
  /** Whether the enemy has anything for covering groups to stop. */
  Threatened,
  /** The enemy ship that it last attacked, which the enemy's screens will gather on. */
  LastStruck,
  Size,
}

export const enum Bay {
  Next,
  System,
  Group,
  Planetary,
  Size,
}

/** What the fighter rules keep for each ship. */
export const enum Post {
  FirstBay,
  /** How many groups it may recover in a turn, and may still recover in this one. */
  LandingRate,
  Landings,
  /** In `tables`: its point defence, as pairs of a system and its mean kills, ending in 0. */
  Mounts,
  /** In Expected units: the kills of its working mounts, and the damage of the groups that have picked it. */
  Flak,
  Promised,
  Size,
}

export const POST = shipField();
/** The pieces that have a Group record. A Torpedo/M fighter is of their kind, but has none. */
export const groups = perPlan<number>();
/** The Wing of each side, by its index. */
export const wings = integers(2);

export function wingOf(side: number): number {
  return wings[state[side + Side.Index]];
}

/** With `nextGroup`, walks both sides' groups, the initiative's loser first. */
export function firstGroup(): PieceAt {
  const winner = state[Fight.Initiative];
  return state[wingOf(state[winner + Side.Enemy]) + Wing.First] || state[wingOf(winner) + Wing.First];
}

export function nextGroup(group: PieceAt): PieceAt {
  const next = state[group + Group.NextInSide];
  const winners = wingOf(state[Fight.Initiative]);
  return next === 0 && state[group + Group.EnemyWing] === winners ? state[winners + Wing.First] : next;
}

export function firstEnemyGroup(group: PieceAt): number {
  return state[state[group + Group.EnemyWing] + Wing.First];
}

export function sideOf(piece: PieceAt): number {
  return state[state[piece + Piece.Ship] + Ship.Side];
}

export function typed(group: PieceAt, field: Type): number {
  return tables[state[group + Group.Type] + field];
}

export function flying(group: PieceAt): boolean {
  return state[group + Piece.Flying] !== 0;
}

export function onSortie(group: PieceAt): boolean {
  return flying(group) && state[group + Group.Stage] === Stage.Sortie;
}

export function turnsLeft(): number {
  return state[Fight.Turns] - state[Fight.Turn];
}

/** Home, rearm, climb and fly back. */
const TURNS_TO_SORTIE_AGAIN = 5;

/** Endurance less the one that a planet's group keeps for a powered landing, while it has time to fly again. */
export function spareEndurance(group: PieceAt): number {
  const kept = turnsLeft() >= TURNS_TO_SORTIE_AGAIN ? typed(group, Type.Planetary) : 0;
  return state[group + Group.Endurance] - kept;
}

export function gapTo(group: PieceAt, x: number, y: number): number {
  return distance(x - state[group + Piece.X], y - state[group + Piece.Y]);
}

export function gapToShip(group: PieceAt, ship: ShipAt): number {
  return gapTo(group, state[ship + Ship.X], state[ship + Ship.Y]);
}

export function sees(group: PieceAt, x: number, y: number): boolean {
  return clearLine(state[group + Piece.X], state[group + Piece.Y], x, y);
}

/** How far it would fly toward a point. It stands off, unless that might leave an anomaly in the way. */
function stepToward(group: PieceAt, x: number, y: number, most: number): number {
  return Math.max(0, Math.min(most, gapTo(group, x, y) - (sees(group, x, y) ? Range.StandOff : 0)));
}

/** One coordinate, after `step` of a flight that is `gap` long. */
function along(from: number, to: number, step: number, gap: number): number {
  return step === 0 ? from : from + ((Math.imul(to - from, step) / gap) | 0);
}

/** Flies up to `most` toward a point. Returns how far it went. */
export function flyToward(group: PieceAt, x: number, y: number, most: number): number {
  const gap = gapTo(group, x, y);
  const step = stepToward(group, x, y, most);
  state[group + Piece.X] = along(state[group + Piece.X], x, step, gap);
  state[group + Piece.Y] = along(state[group + Piece.Y], y, step, gap);
  return step;
}

/** Whether it could fire at a point within `reach` and in plain sight, after flying up to `most` toward it. */
export function canEngage(group: PieceAt, x: number, y: number, reach: number, most: number): boolean {
  const gap = gapTo(group, x, y);
  if (gap > reach + most) return false;
  if (gap <= reach && sees(group, x, y)) return true;
  const step = stepToward(group, x, y, most);
  return clearLine(along(state[group + Piece.X], x, step, gap), along(state[group + Piece.Y], y, step, gap), x, y);
}

/** How far a secondary move could take it and leave it the endurance to fight. */
export function secondaryReach(group: PieceAt): number {
  const able = state[group + Group.SecondaryTurn] !== state[Fight.Turn] && spareEndurance(group) >= 2;
  return able ? typed(group, Type.SecondaryMove) : 0;
}

/** Makes a secondary move if the point is not yet within `reach` and in plain sight. */
export function closeOn(group: PieceAt, x: number, y: number, reach: number): void {
  if (canEngage(group, x, y, reach, 0)) return;
  const flown = flyToward(group, x, y, typed(group, Type.SecondaryMove));
  state[group + Group.SecondaryTurn] = state[Fight.Turn];
  state[group + Group.Endurance]--;
  state[group + Group.Escort] = 0;
  if (tracing())
    note(`${nameOf(group)} makes a secondary move of ${inches(flown)}: ${state[group + Group.Endurance]} CEF left.`);
}

/** A turn of fighting costs one endurance, and is a use of each rule that the group is made of. */
export function spendTurn(group: PieceAt): void {
  state[group + Group.FoughtTurn] = state[Fight.Turn];
  if (state[group + Group.Endurance] > 0) state[group + Group.Endurance]--;
  for (let rule = typed(group, Type.Rules); tables[rule] >= 0; rule++)
    countUse(tables[rule], state[group + Piece.Ship]);
}

export function loseFighters(group: PieceAt, losses: number): void {
  if (losses === 0) return;
  const lost = Math.min(losses, state[group + Piece.Strength]);
  weaken(group, lost);
  if (tracing()) note(`${nameOf(group)} loses ${plural(lost, 'fighter')}, leaving ${state[group + Piece.Strength]}.`);
}

/** Full endurance and weapons. Losses are not replaced. */
export function rearm(group: PieceAt): void {
  state[group + Group.Endurance] = typed(group, Type.Endurance);
  state[group + Group.Move] = typed(group, Type.Move);
  state[group + Group.Failures] = 0;
  state[group + Group.Unarmed] = 0;
}
