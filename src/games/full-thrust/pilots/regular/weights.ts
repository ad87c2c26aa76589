/** What a regular cares about, and how much. Unless it says otherwise a weight is in 256ths. */
import type { Weights } from '../../plan.js';

/** A record in `tables`, in the order of WEIGHTS. */
export const enum Weight {
  /** Its own fire at the quarry a turn later, and more of that for each point by which it out-turns the quarry. */
  Later,
  LaterPerLead,
  /** Its fire at enemies other than its best target. */
  OtherTargets,
  /** Enemy fire: all of it; its share among the fleet; what exceeds that enemy's best shot at a friend; a turn later. */
  Fear,
  FearShared,
  FearAlone,
  FearLater,
  FearLaterPerLead,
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
  /** Going faster than a top speed, which is in 32nds of an inch and grows with thrust, a lead in turning, and range. */
  Speeding,
  TopSpeed,
  TopPerThrust,
  TopPerLead,
  TopPerRange,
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
  Count,
}

/** Fitted by self-play: `npm run fit:pilots` prints them. */
export const WEIGHTS: Weights = {
  later: 20,
  laterPerLead: 20,
  otherTargets: 157,
  fear: 4,
  fearShared: 86,
  fearAlone: 308,
  fearLater: 10,
  fearLaterPerLead: 20,
  pull: 32,
  pullFar: 100,
  facing: 93,
  facingFar: 164,
  closing: 59,
  dawdling: 140,
  stopping: 20,
  speeding: 400,
  topSpeed: 93,
  topPerThrust: 37,
  topPerLead: 40,
  topPerRange: 20,
  straggling: 44,
  company: 60,
  trust: 221,
  trustLater: 54,
  doubt: 64,
  guns: 227,
  slack: 316,
  gangingUp: 17,
  nearness: 107,
  importance: 108,
  shotGuns: 212,
  shotSlack: 155,
  unfired: 173,
  threshold: 10,
  kill: 10,
  danger: 263,
  heavyFirst: 80,
};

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

/** One record for each stance, starting with these weights themselves. */
export function weightRecords(usual: Weights): number[] {
  return [usual, ...STANCES.map((stance) => ({ ...usual, ...stance(usual) }))].flatMap((weights) =>
    Object.keys(WEIGHTS).map((name) => weights[name]),
  );
}
