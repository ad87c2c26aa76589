/** Which groups and missiles a group fights, and when it leaves a dogfight. */
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, Side, state, type PieceAt } from '../../resolver/state.js';
import { attackGroup, canFight, intercept, mayStartFight, turnOn } from './dogfight.js';
import { firstEnemyGroup, firstGroup, flying, Group, groups, nextGroup, onSortie, sideOf, Type } from './group.js';
import { typed, Wing, wingOf } from './group.js';
import { expectedKills, spareEndurance, spareSecondary, valueOfFire, worthOfFighter } from './reckoning.policy.js';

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
}

function gainFrom(group: PieceAt, foe: PieceAt): number {
  const unclaimed = (state[foe + Piece.Strength] << Expected.Shift) - state[foe + Group.Doomed];
  const gain = (Math.min(expectedKills(group, foe, false), unclaimed) * worthOfFighter(foe)) >> Expected.Shift;
  if (state[foe + Group.Foe] !== 0) return gain;
  const denied = typed(group, Type.ForcesDogfight) !== 0 ? valueOfStrike(foe) : 0;
  // A covering group has nothing else to save itself for.
  const loss = valueOfFire(foe, group, false) >> (typed(group, Type.Cover) !== 0 ? 3 : 0);
  return gain + denied - loss;
}

export function pickFoe(group: PieceAt): void {
  const secondary = spareSecondary(group);
  let best = 0;
  let most = valueOfStrike(group);
  for (let foe = firstEnemyGroup(group); foe !== 0; foe = state[foe + Group.NextInSide]) {
    if (!flying(foe) || !canFight(group, foe, secondary)) continue;
    const gain = gainFrom(group, foe);
    if (gain <= most) continue;
    most = gain;
    best = foe;
  }
  if (best === 0) return;
  const free = state[best + Group.Foe] === 0;
  if (!attackGroup(group, best)) return;
  claimKills(group);
  if (free) claimKills(best);
}

export function pickFoes(): void {
  recountClaims();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (mayStartFight(group) && spareEndurance(group) > 0) pickFoe(group);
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
