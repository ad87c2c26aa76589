/** The size that is changed to find an even fight: the number of own ships against a whole fleet, or else of enemies. */
import type { Arm, Matchup, TrialContext } from '../../core/trial.js';

/** A context, and how its arms play. The matchups, with the rule and then the control, are at about their even sizes. */
export interface Prepared {
  context: TrialContext;
  matchups: Matchup[];
  /** The largest size that can be fielded. */
  most: number;
  /** As an earlier measurement found it. */
  steepness?: number;
}

/** About how fast log odds change with the log of a size. It guides searches, and no estimate rests on it. */
export const STEEPNESS = 12;
/** In rehearsal, a rival choice must beat the one in hand by this much, which is about its sampling error. */
export const CLEARLY_BETTER = 0.03;
/** Two sizes that straddle an even fight are about this far apart: scores of roughly 70% and 30%. */
const BRACKET = 1 / 7;

export function armsOf({ withRule, control }: TrialContext): Arm[] {
  return control.evenAt === undefined ? [withRule, control] : [withRule];
}

export function sizeOf({ wholeFleet }: TrialContext, { ships, enemies }: Matchup): number {
  return wholeFleet ? ships : enemies;
}

export function resized({ wholeFleet }: TrialContext, matchup: Matchup, size: number): Matchup {
  return wholeFleet ? { ...matchup, ships: size } : { ...matchup, enemies: size };
}

/** The score of the side whose size stays the same, which falls as the other grows. */
export function fallingScore({ wholeFleet }: TrialContext, ownScore: number): number {
  return wholeFleet ? 1 - ownScore : ownScore;
}

export function bracket(size: number, most: number): [number, number] {
  const width = Math.max(1, Math.round(size * BRACKET));
  const low = Math.max(1, Math.min(Math.round(size - width / 2), most - width));
  return [low, low + width];
}
