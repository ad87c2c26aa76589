/**
 * Everything on the table that is not a ship: fighter groups, missiles, salvo markers, plasma bolts. Its own rule
 * moves it and makes its attack; this common record lets point defence, fighters and hazards deal with any of them.
 *
 * An attack on a ship goes: set Target in `onTargetAssignment`; defences add to Kills in `onPointDefence`; then in
 * `onOrdnanceAttack` call `beginAttack`, roll for what Kills has left, and call `endAttack`.
 */
import { traceShot, type Point } from '../../../core/trace.js';
import { hook, run } from './hooks.js';
import { nameOf } from './narration.js';
import { sideOf } from './shot-narration.js';
import { Fight, Inch, state, type PieceAt, type ShipAt } from './state.js';
import { blow, Blow } from './volley.js';

export const enum PieceKind {
  Salvo,
  /** One large missile, which only a 6 brings down. */
  Missile,
  PlasmaBolt,
  Fighters,
  /** Point defence leaves it to its own rule. */
  Other,
}

/** How hard a fighter is to kill. */
export const enum Toughness {
  Plain,
  Screen1,
  Screen2,
  /** Only a 6 kills, one, with no reroll. */
  Agile,
}

export const enum Piece {
  Next,
  Kind,
  /** The ship that it belongs to, which may be out of the fight. */
  Ship,
  /** 1 while it is on the table. */
  Flying,
  /** Fighters, missiles or points of strength. Whoever takes the last one also clears Flying. */
  Strength,
  X,
  Y,
  /** Where this turn's move began. */
  FromX,
  FromY,
  /** The ship that it is attacking this turn, or 0. */
  Target,
  /** The expected damage of each point of Strength that gets through, in Expected units. */
  Harm,
  Toughness,
  /** Enemies this near it may fire at it as its Target does; or 0. */
  Radius,
  /** Long-range defence fire cannot aim at it. */
  Stealthy,
  /** What the point defence assigned to it should kill, in Expected units. */
  ExpectedKills,
  /** It has broken off, which spoils the fire aimed at it. */
  Feinting,
  /** Scored on it this turn, and not yet taken off Strength. */
  Kills,
  /** From the target's manoeuvres: added to its attack rolls, and to the number of salvo missiles that lock on. */
  Modifier,
  LockOn,
  Size,
}

/** (piece): it has a target, and point defence is not yet assigned. Fighters intercept missiles here. */
export const onPieceDeclared = hook<PieceAt>();
/** (piece): point defence has been assigned to it, and not yet rolled. */
export const onDefenceAssigned = hook<PieceAt>();
/** (piece, target): it is about to roll its attack. A manoeuvre may change its Modifier and LockOn. */
export const onPieceAttack = hook<PieceAt, ShipAt>();
/** (ship): it has launched ordnance or fighters. */
export const onLaunch = hook<ShipAt>();

export function firstPiece(): PieceAt {
  return state[Fight.FirstPiece];
}

export function beginAttack(piece: PieceAt): void {
  blow[Blow.FromX] = state[piece + Piece.X];
  blow[Blow.FromY] = state[piece + Piece.Y];
  run(onPieceAttack, piece, state[piece + Piece.Target]);
}

/** Clears what belongs to one turn's attack. */
export function endAttack(piece: PieceAt): void {
  state[piece + Piece.Target] = 0;
  for (let field: number = Piece.ExpectedKills; field <= Piece.LockOn; field++) state[piece + field] = 0;
}

/** Takes losses off a piece, and the piece off the table if none of it is left. */
export function weaken(piece: PieceAt, losses: number): void {
  state[piece + Piece.Strength] = Math.max(0, state[piece + Piece.Strength] - losses);
  if (state[piece + Piece.Strength] !== 0) return;
  state[piece + Piece.Flying] = 0;
  endAttack(piece);
}

/** For replays. */
export function placeOf(piece: PieceAt): Point {
  return { x: state[piece + Piece.X] / Inch.Units, y: state[piece + Piece.Y] / Inch.Units };
}

/** For replays: a ship fires at the piece, or its fighters do `from` where they are. */
export function narrateFireAt(piece: PieceAt, by: ShipAt, from?: Point): void {
  const aim = { target: nameOf(piece), targetSide: sideOf(state[piece + Piece.Ship]), to: placeOf(piece) };
  traceShot({ kind: 'defence', by: nameOf(by), side: sideOf(by), ...aim, damage: 0, ...(from && { from }) });
}
