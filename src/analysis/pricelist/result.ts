/** What `pricelist` finds. */
import type { StandIn } from '../../core/game.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Costed } from '../currency.js';

export interface FittedPrice {
  /** As `prices` names it. */
  id: string;
  /** In the scenario, before the fit. */
  listed: number;
  fair: Estimate;
  /** What the new list charges: the fair price, rounded. */
  recommended: number;
  /** `held` keeps its listed price, to set the scale. `unmeasured` keeps it because too few fleets had the part. */
  status: 'fitted' | 'held' | 'unmeasured';
  /** How many of the fit's fleets had it. */
  fleets: number;
}

/** A part whose worth grows with its numbers, and the most that one fleet should be allowed. */
export interface ProposedLimit {
  id: string;
  most: number;
  /** What one more is worth to a fleet with none, and to one with `many`. */
  firstWorth: number;
  lastWorth: number;
  many: number;
}

export interface ShipBuy {
  name: string;
  navy: string;
  listed: number;
  /** Scaled so that the published ships are worth, in all, what they cost. */
  fair: Estimate;
  /** Fair less listed. */
  bargain: number;
}

export interface RivalFleet {
  description: string;
  /** Found by the search, or else one of the field. */
  found: boolean;
  /** Against the field. Null for the field's own fleets. */
  score: Estimate | null;
  /** Its share of the stable mix. Null where there is no solver. */
  share: number | null;
}

/** The strongest fleets that a search found under one list, with the field beside them. */
export interface Metagame {
  fleets: RivalFleet[];
  /** Each fleet's score against each, in the same order. */
  scores: number[][];
}

export interface Exploit {
  description: string;
  score: Estimate;
  /** The field draws level with this many times the exploit's points. It is rough. Null if the most tried was too few. */
  evenAt: number | null;
}

export interface Evenness {
  pairs: number;
  /** The mean distance of a pair's score from a half. `listed` is the book's list, unless the scenario has its own. */
  distance: { listed: Estimate; rival: Estimate; fitted: Estimate };
  /** The share by which the fitted list's distance is less than the listed one's. */
  improvement: Estimate;
}

/** Its own figures are for random fleets of the kind that a player might bring. */
export interface PriceListCheck extends Evenness {
  /** The same for fleets that mass one system, or leave out hull or drive. */
  extremes: Evenness;
  fightsPerPair: number;
  /** The game's other points system, such as CPV. */
  rivalName: string;
  /** Whether the improvement is estimated at a third or more. */
  passed: boolean;
  /** The best found under each list, and what the first now costs. */
  exploit: { listed: Exploit; fitted: Exploit; repriced: number };
}

export interface PriceListResult extends Costed {
  formatVersion: number;
  game: string;
  title: string;
  seed: number;
  points: number;
  /** What buys as much of the field under the fitted list as `points` does as listed. */
  fittedPoints: number;
  effort: number;
  houseRules: boolean;
  conditions: string;
  skill: string | null;
  /** Of the fit, the check and the mixes. The searches' are not counted. */
  fights: number;
  /** The pairs of fleets that the list was fitted to. */
  pairs: number;
  anchor: string;
  prices: FittedPrice[];
  limits: ProposedLimit[];
  /** The best buy first. */
  ships: ShipBuy[];
  metagames: { listed: Metagame; fitted: Metagame };
  check: PriceListCheck;
  /** The list, as a file that a scenario can include. */
  yaml: string;
  standIns: StandIn[];
  summary: string[];
}
