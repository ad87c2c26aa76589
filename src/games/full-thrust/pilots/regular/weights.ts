/** What a regular cares about, and how much. Unless it says otherwise a weight is in 256ths. */
import type { FittedWeights, Weights } from '../../plan.js';
import { Clock } from '../../resolver/geometry.js';

/** A record in `tables`, in the order of `WEIGHTS.even`. */
export const enum Weight {
  /** Its own fire at the quarry a turn later. */
  Later,
  /** Its fire at enemies other than its best target. */
  OtherTargets,
  /** Enemy fire: all of it; its share among the fleet; what exceeds that enemy's best shot at a friend; a turn later. */
  Fear,
  FearShared,
  FearAlone,
  FearLater,
  /** Each inch off the wanted range, and each inch more when far off. */
  Pull,
  PullFar,
  /** Having the quarry off the bow, and more of that when far off. */
  Facing,
  FacingFar,
  /** Closing so fast that next turn's range is shorter still. */
  Closing,
  /** Going slower than a walking pace, and stopping dead. */
  Dawdling,
  Stopping,
  /** Going faster than a top speed, which is in 32nds of an inch. */
  Speeding,
  TopSpeed,
  /** What the top speed gains for each point of thrust up to four, and while enemy missiles are to be feared. */
  TopPerThrust,
  TopUnderThreat,
  /** Each inch beyond Company, in 32nds of an inch, from the middle of its squadron. */
  Straggling,
  Company,
  /** How far it trusts the forecast of an enemy's move over a straight line, and of the move after. */
  Trust,
  TrustLater,
  /** How far it misjudges the enemy's place on purpose, in 64ths of an inch. This keeps it from being predictable. */
  Doubt,
  /** For `boxWorth`, in steering. */
  Guns,
  Slack,
  /** An enemy that friends will have under fire. */
  GangingUp,
  /** In picking the enemies that matter: square inches added to every range, and the say that punch has. */
  Nearness,
  Importance,
  /** For `boxWorth`, in choosing targets. */
  ShotGuns,
  ShotSlack,
  /** A target that has yet to fire; a shot that should finish a hull row; one that should kill. */
  Unfired,
  Threshold,
  Kill,
  /** In the firing order: a ship in danger, and a heavy shot. */
  Danger,
  HeavyFirst,
  /** Worked out from the rest: by velocity, what Dawdling and Stopping cost. */
  SpeedCosts,
  Count,
}

/**
 * Fitted by self-play: `npm run fit:pilots` prints them. `nimble` takes the place of `even` for a ship that out-turns
 * the enemy by MOST_LEAD points, and a smaller lead lies between the two.
 */
export const WEIGHTS: FittedWeights = {
  even: {
    later: 52,
    otherTargets: 273,
    fear: 4,
    fearShared: 13,
    fearAlone: 282,
    fearLater: 2,
    pull: 167,
    pullFar: 120,
    facing: 49,
    facingFar: 62,
    closing: 72,
    dawdling: 142,
    stopping: 250,
    speeding: 501,
    topSpeed: 99,
    topPerThrust: 21,
    topUnderThreat: 269,
    straggling: 45,
    company: 93,
    trust: 207,
    trustLater: 117,
    doubt: 70,
    guns: 114,
    slack: 1051,
    gangingUp: 100,
    nearness: 142,
    importance: 101,
    shotGuns: 236,
    shotSlack: 207,
    unfired: 243,
    threshold: 1,
    kill: 5,
    danger: 213,
    heavyFirst: 251,
  },
  nimble: {
    later: 69,
    otherTargets: 280,
    fear: 3,
    fearShared: 81,
    fearAlone: 499,
    fearLater: 50,
    pull: 52,
    pullFar: 124,
    facing: 64,
    facingFar: 268,
    closing: 127,
    dawdling: 219,
    stopping: 250,
    speeding: 131,
    topSpeed: 79,
    topPerThrust: 17,
    topUnderThreat: 219,
    straggling: 16,
    company: 80,
    doubt: 67,
  },
};

export const MOST_LEAD = 2;
/** From one stance's records to the next's. */
export const STANCE_SIZE = (1 + MOST_LEAD) * Weight.Count;

/** Other temperaments, whose orders an expert tries beside the regular's. */
const STANCES: ((usual: Weights) => Weights)[] = [
  // Bold
  (usual) => ({ fearAlone: usual.fearAlone >> 2, fearShared: usual.fearShared >> 2, pull: 130, speeding: 80 }),
  // Wary
  () => ({ fear: 200, fearLater: 128, pull: 0, pullFar: 0, speeding: 80 }),
  // Far-sighted
  () => ({ later: 200, fear: 60, fearLater: 300, speeding: 40 }),
];
export const STANCE_COUNT = 1 + STANCES.length;
export const FAR_SIGHTED = STANCES.length;

const WALKING_PACE = 4;

export function speedCostsOf({ dawdling, stopping }: Weights): number[] {
  return Array.from(
    { length: Clock.FastestVelocity + 1 },
    (_, velocity) => dawdling * Math.max(0, WALKING_PACE - velocity) + (velocity === 0 ? 16 * stopping : 0),
  );
}

/** By stance, starting with none, and then by lead. */
export function weightSets({ even, nimble }: FittedWeights): Weights[] {
  const byLead = Array.from({ length: 1 + MOST_LEAD }, (_, lead): Weights => {
    const between = (name: string): number =>
      even[name] + (((nimble[name] ?? even[name]) - even[name]) * lead) / MOST_LEAD;
    return Object.fromEntries(Object.keys(WEIGHTS.even).map((name) => [name, Math.round(between(name))]));
  });
  return [(): Weights => ({}), ...STANCES].flatMap((stance) =>
    byLead.map((weights) => ({ ...weights, ...stance(weights) })),
  );
}
