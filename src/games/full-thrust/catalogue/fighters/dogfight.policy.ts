/** Which groups and missiles a group fights, and when it leaves a dogfight. */
import { integers } from '../../../../core/memory.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, Side, state, type PieceAt } from '../../resolver/state.js';
import { attackGroup, canFight, intercept, mayStartFight, turnOn } from './dogfight.js';
import { firstEnemyGroup, firstGroup, flying, Group, groups, nextGroup, onSortie, sideOf, Type } from './group.js';
import { canEngage, MOST_GROUPS, Range, typed, Wing, wingOf } from './group.js';
import { expectedKills, spareEndurance, spareSecondary, valueOfFire, worthOfFighter } from './reckoning.policy.js';

/** A record in `foes`: an enemy group in flight. */
const enum Foe {
  Group,
  X,
  Y,
  /** Of one of its fighters. */
  Worth,
  /** The end of the run of foes that are at the same place. */
  BunchEnd,
  Size,
}

const enum Sighted {
  /** The Wing that is listed, or 0. */
  Wing,
  End,
  Size,
}

const foes = integers(MOST_GROUPS * Foe.Size);
const sighted = integers(Sighted.Size);

function valueOfStrike(group: PieceAt): number {
  return state[group + Piece.Target] === 0 ? 0 : state[group + Piece.Strength] * state[group + Piece.Harm];
}

export function wantsToStay(group: PieceAt, foe: PieceAt): boolean {
  if (!onSortie(group)) return false;
  if (typed(group, Type.Cover) !== 0 || typed(group, Type.ForcesDogfight) !== 0) return true;
  return 2 * valueOfFire(group, foe, false) >= valueOfFire(foe, group, false);
}

function claimKills(group: PieceAt): void {
  const foe = state[group + Group.Foe];
  if (foe !== 0 && flying(group)) state[foe + Group.Doomed] += expectedKills(group, foe, false);
}

export function recountClaims(): void {
  for (let index = 0; index < groups.length; index++) state[groups[index] + Group.Doomed] = 0;
  for (let index = 0; index < groups.length; index++) claimKills(groups[index]);
  sighted[Sighted.Wing] = 0;
}

/** One side's groups all choose before the other's, and while they do, no enemy moves or loses anything. */
function listFoes(group: PieceAt): void {
  let end = 0;
  for (let foe = firstEnemyGroup(group); foe !== 0; foe = state[foe + Group.NextInSide]) {
    if (!flying(foe)) continue;
    foes[end + Foe.Group] = foe;
    foes[end + Foe.X] = state[foe + Piece.X];
    foes[end + Foe.Y] = state[foe + Piece.Y];
    foes[end + Foe.Worth] = worthOfFighter(foe);
    end += Foe.Size;
  }
  for (let foe = end - Foe.Size, next = end; foe >= 0; foe -= Foe.Size) {
    foes[foe + Foe.BunchEnd] = next;
    if (foe > 0 && !together(foe - Foe.Size, foe)) next = foe;
  }
  sighted[Sighted.Wing] = state[group + Group.EnemyWing];
  sighted[Sighted.End] = end;
}

function together(foe: number, other: number): boolean {
  return foes[foe + Foe.X] === foes[other + Foe.X] && foes[foe + Foe.Y] === foes[other + Foe.Y];
}

/** `worth` is of one of the group's own fighters. */
function gainFrom(group: PieceAt, worth: number, foe: PieceAt, theirWorth: number): number {
  const unclaimed = (state[foe + Piece.Strength] << Expected.Shift) - state[foe + Group.Doomed];
  const gain = (Math.min(expectedKills(group, foe, false), unclaimed) * theirWorth) >> Expected.Shift;
  if (state[foe + Group.Foe] !== 0) return gain;
  const denied = typed(group, Type.ForcesDogfight) !== 0 ? valueOfStrike(foe) : 0;
  // A covering group has nothing else to save itself for.
  const loss =
    ((expectedKills(foe, group, false) * worth) >> Expected.Shift) >> (typed(group, Type.Cover) !== 0 ? 3 : 0);
  return gain + denied - loss;
}

export function pickFoe(group: PieceAt): void {
  if (sighted[Sighted.Wing] !== state[group + Group.EnemyWing]) listFoes(group);
  const secondary = spareSecondary(group);
  const worth = worthOfFighter(group);
  let best = 0;
  let most = valueOfStrike(group);
  for (let bunch = 0; bunch < sighted[Sighted.End]; bunch = foes[bunch + Foe.BunchEnd]) {
    if (!canEngage(group, foes[bunch + Foe.X], foes[bunch + Foe.Y], Range.Fighting, secondary)) continue;
    for (let foe = bunch; foe < foes[bunch + Foe.BunchEnd]; foe += Foe.Size) {
      const gain = gainFrom(group, worth, foes[foe + Foe.Group], foes[foe + Foe.Worth]);
      if (gain <= most) continue;
      most = gain;
      best = foes[foe + Foe.Group];
    }
  }
  if (best === 0) return;
  const free = state[best + Group.Foe] === 0;
  if (!attackGroup(group, best)) return;
  claimKills(group);
  if (free) claimKills(best);
}

/** Whether two groups on a sortie have the same choice of foes to make. */
function twins(group: PieceAt, other: PieceAt): boolean {
  return (
    state[group + Piece.X] === state[other + Piece.X] &&
    state[group + Piece.Y] === state[other + Piece.Y] &&
    state[group + Piece.Strength] === state[other + Piece.Strength] &&
    state[group + Group.Type] === state[other + Group.Type] &&
    state[group + Group.EnemyWing] === state[other + Group.EnemyWing] &&
    state[group + Group.Endurance] === state[other + Group.Endurance] &&
    spareSecondary(group) === spareSecondary(other) &&
    valueOfStrike(group) === valueOfStrike(other)
  );
}

export function pickFoes(): void {
  recountClaims();
  let idle = 0;
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (!mayStartFight(group) || spareEndurance(group) <= 0) continue;
    // If the last group to look found no foe worth fighting, nor will its twin.
    if (idle !== 0 && twins(group, idle)) continue;
    pickFoe(group);
    idle = state[group + Group.Foe] === 0 ? group : 0;
  }
}

export function answerAttack(group: PieceAt, attacker: PieceAt): void {
  if (valueOfFire(group, attacker, false) >= valueOfStrike(group)) turnOn(group, attacker);
}

/** The first group with nothing else to do meets the missile. Only a covering group makes a secondary move for it. */
export function meetOrdnance(piece: PieceAt): void {
  if (state[piece + Piece.Kind] === PieceKind.Fighters) return;
  if (state[piece + Piece.Kills] >= state[piece + Piece.Strength]) return;
  const wing = wingOf(state[sideOf(piece) + Side.Enemy]);
  for (let group = state[wing + Wing.First]; group !== 0; group = state[group + Group.NextInSide]) {
    if (!onSortie(group) || spareEndurance(group) <= 0) continue;
    const secondary = typed(group, Type.Cover) !== 0 ? spareSecondary(group) : 0;
    if (canFight(group, piece, secondary) && intercept(group, piece)) return;
  }
}
