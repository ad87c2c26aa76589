/**
 * The groups of one wing that are free to strike. They fly in bunches, and a bunch is measured to each ship once. A
 * strike takes a bunch's groups from the front, so those that are left are always a run of `listed`.
 */
import { integers } from '../../../../core/memory.js';
import { Piece } from '../../resolver/pieces.js';
import { state, type PieceAt } from '../../resolver/state.js';
import { Group, MOST_GROUPS } from './group.js';
import { spareSecondary } from './reckoning.policy.js';

/** A record in `bunches`: groups next to each other in their wing, at one place and with the same moves. */
export const enum Bunch {
  X,
  Y,
  Move,
  Secondary,
  /** Its run of `listed`, and the fighters in that. */
  First,
  End,
  Fighters,
  /** Its Reach to the ship being weighed. */
  Reach,
  Size,
}

export const enum Free {
  BunchesEnd,
  Groups,
  Size,
}

export const listed = integers(MOST_GROUPS);
export const bunches = integers(MOST_GROUPS * Bunch.Size);
export const free = integers(Free.Size);

export function forgetBunches(): void {
  free[Free.BunchesEnd] = free[Free.Groups] = 0;
}

function fliesWith(group: PieceAt, bunch: number): boolean {
  const together =
    bunches[bunch + Bunch.X] === state[group + Piece.X] && bunches[bunch + Bunch.Y] === state[group + Piece.Y];
  const alike = bunches[bunch + Bunch.Move] === state[group + Group.Move];
  return together && alike && bunches[bunch + Bunch.Secondary] === spareSecondary(group);
}

function startBunch(group: PieceAt): number {
  const bunch = free[Free.BunchesEnd];
  free[Free.BunchesEnd] += Bunch.Size;
  bunches[bunch + Bunch.X] = state[group + Piece.X];
  bunches[bunch + Bunch.Y] = state[group + Piece.Y];
  bunches[bunch + Bunch.Move] = state[group + Group.Move];
  bunches[bunch + Bunch.Secondary] = spareSecondary(group);
  bunches[bunch + Bunch.First] = free[Free.Groups];
  bunches[bunch + Bunch.Fighters] = 0;
  return bunch;
}

/** Every group is listed before any is taken. */
export function listGroup(group: PieceAt): void {
  const last = free[Free.BunchesEnd] - Bunch.Size;
  const bunch = last >= 0 && fliesWith(group, last) ? last : startBunch(group);
  listed[free[Free.Groups]++] = group;
  bunches[bunch + Bunch.End] = free[Free.Groups];
  bunches[bunch + Bunch.Fighters] += state[group + Piece.Strength];
}

export function isEmpty(bunch: number): boolean {
  return bunches[bunch + Bunch.First] === bunches[bunch + Bunch.End];
}

export function leaderOf(bunch: number): PieceAt {
  return listed[bunches[bunch + Bunch.First]];
}

/** Takes the bunch's leader out of it. */
export function takeGroup(bunch: number): PieceAt {
  const group = leaderOf(bunch);
  bunches[bunch + Bunch.First]++;
  bunches[bunch + Bunch.Fighters] -= state[group + Piece.Strength];
  free[Free.Groups]--;
  return group;
}
