/** What `optimise` returns. `--json` prints it as it is, so fields may be added but never changed. */
import type { Limits } from '../../core/market.js';
import type { StandIn } from '../../core/stand-in.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Costed } from '../currency.js';
import type { Skill } from '../skill.js';

/** The fleet's score against one opponent. */
export interface Meeting {
  opponent: string;
  score: Estimate;
}

/** The fleet with one part taken away, at the same points. */
export interface Cause {
  part: string;
  /** Such as "with class-2 beams for each missile". */
  change: string;
  score: Estimate;
  /** How much of its margin the fleet loses. A fleet's intervals here all hold together. */
  marginLost: Estimate;
}

export interface ExpertCheck {
  /**
   * `holds`: it also wins with experts on both sides. `weaker`: experts surely score less with it, but may still win.
   * `fools-regulars`: it wins with the search's pilots, and surely does worse with experts, who do not win with it.
   * `agrees`: it surely wins with neither. `unsettled`: too few fights to say.
   */
  verdict: 'holds' | 'weaker' | 'fools-regulars' | 'agrees' | 'unsettled';
  score: Estimate;
  fights: number;
}

export interface FoundFleet {
  /** Its name in the YAML. */
  name: string;
  description: string;
  /** What it costs. */
  points: number;
  score: Estimate;
  /** The enemy's share of points lost, less its own. */
  margin: Estimate;
  fights: number;
  opponents: Meeting[];
  /** Its score when the opponents have `times` the points. It stops at the first that it loses to. */
  outnumbered: { times: number; score: Estimate }[];
  /** Null if they were not asked. */
  experts: ExpertCheck | null;
  /** The part whose loss costs most, or null if none surely costs anything. */
  cause: string | null;
  /** Greatest loss first. */
  causes: Cause[];
  /** The strongest fleet that a short search found against it, within the same limits, and this fleet's score. */
  counter: (Meeting & { description: string }) | null;
  /** Of the opponents and the counter, those that surely beat it. */
  beatenBy: string[];
}

export interface OptimiseResult extends Costed {
  formatVersion: number;
  game: string;
  seed: number;
  skill: Skill;
  /** The budget. */
  points: number;
  /** Of the fleet `best`, on dice that the search did not see. */
  score: Estimate;
  /** A scenario with every fleet that was found, and engagements for `best`. */
  yaml: string;
  against: string[];
  limits: Limits;
  effort: number;
  conditions: string;
  /** What bounded the search, beside the limits. */
  scope: string;
  /** How many fleets the search tried. */
  tried: number;
  fights: number;
  /** In the search's order, which later fights do not change. */
  fleets: FoundFleet[];
  standIns: StandIn[];
}
