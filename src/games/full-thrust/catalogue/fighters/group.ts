/** A fighter group's records, and the small things that every step asks of it. */
import { note, routine, tracing } from '../../../../core/trace.js';
import { distance } from '../../resolver/geometry.js';
import { inches, nameOf, plural } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { Piece, weaken } from '../../resolver/pieces.js';
import { Fight, Inch, Ship, shipField, Side, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { clearLine } from '../../services/sight.js';

export const BAY = 'fighter-bay';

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

/** Offsets into a type's dogfight volleys, which run by the foe's Toughness. */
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
  /** It cannot hurt ships. */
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
  /** It starts no attack, and may be recovered. */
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
  /** The same while its player is asked to move it, and else 0. */
  MoveLeft,
  /** Morale rolls failed in a row. */
  Failures,
  /** It has used its one shot. */
  Unarmed,
  /** The ship that it is screening. */
  Escort,
  /** The group that it is firing at. Two that fire at each other stay in their dogfight. */
  Foe,
  /** Set by its player before `onFighterMovement`: 1 to fly out of its dogfight. */
  Leaving,
  /** Scored on it in this round of dogfights. */
  Hits,
  FoughtTurn,
  SecondaryTurn,
  StarburstTurn,
  /** Kept by the policy: what the groups that have picked it should kill, in Expected units. */
  Doomed,
  /** Kept by a regular's policy: the ship that it is meant for, and 1 if that attack is not worth its losses. */
  Quarry,
  Rash,
  /** The same: the bay that it started in, and the punch that is counted for that. */
  FirstBay,
  Punch,
  Size,
}

/** All of one side's groups. */
export const enum Wing {
  First,
  /** Kept by the policy: whether the enemy has anything for covering groups to stop. */
  Threatened,
  /** Kept by the policy: the enemy ship that it last attacked, which the enemy's screens will gather on. */
  LastStruck,
  /** Kept by a novice's policy: its fighters that could strike, or 0 if they are not yet counted for this round of choices. */
  Striking,
  Size,
}

export const enum Bay {
  Next,
  System,
  Group,
  Planetary,
  Size,
}

/** A ship's bays. */
export const enum Deck {
  FirstBay,
  /** How many groups it may recover in a turn, and may still recover in this one. */
  LandingRate,
  Landings,
  Size,
}

/** As many as `state` has room for. */
export const MOST_GROUPS = Math.ceil(state.length / Group.Size);
export const DECK = shipField();
/** The pieces that have a Group record. A Torpedo/M fighter is of their kind, but has none. */
export const groups = perPlan<number>();
/** The Wing of each side, by its index. */
export const wings = perPlan<number>();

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

export function firstInWing(group: PieceAt): PieceAt {
  return state[wingOf(sideOf(group)) + Wing.First];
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
export function stepToward(group: PieceAt, x: number, y: number, most: number): number {
  return Math.max(0, Math.min(most, gapTo(group, x, y) - (sees(group, x, y) ? Range.StandOff : 0)));
}

/** One coordinate, after `step` of a flight that is `gap` long. */
function along(from: number, to: number, step: number, gap: number): number {
  return step === 0 ? from : from + ((Math.imul(to - from, step) / gap) | 0);
}

/** Flies `step` toward a point that is at least so far away. It checks nothing, so only mechanics call it. */
export function flyToward(group: PieceAt, x: number, y: number, step: number): void {
  const gap = gapTo(group, x, y);
  state[group + Piece.X] = along(state[group + Piece.X], x, step, gap);
  state[group + Piece.Y] = along(state[group + Piece.Y], y, step, gap);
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
  const able = state[group + Group.SecondaryTurn] !== state[Fight.Turn] && state[group + Group.Endurance] >= 2;
  return able ? typed(group, Type.SecondaryMove) : 0;
}

/** Makes a secondary move if the point is not yet within `reach` and in plain sight. */
export function closeOn(group: PieceAt, x: number, y: number, reach: number): void {
  if (canEngage(group, x, y, reach, 0)) return;
  const flown = stepToward(group, x, y, secondaryReach(group));
  flyToward(group, x, y, flown);
  state[group + Group.SecondaryTurn] = state[Fight.Turn];
  state[group + Group.Endurance]--;
  state[group + Group.Escort] = 0;
  if (tracing())
    routine(`${nameOf(group)} makes a secondary move of ${inches(flown)}: ${state[group + Group.Endurance]} CEF left.`);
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
