/** What `priceDesign` and `priceFleet` return. `--json` prints it as it is, with null for an end that has no bound. */
import type { StandIn } from '../../core/game.js';
import type { WholeRequest } from '../../core/trial.js';
import type { Estimate } from '../../stats/estimate.js';
import type { PriceResult, Status } from './result.js';

export interface WholeWorth {
  /** The points at which it would be even. */
  fair: Estimate;
  /** `fair` over `listed`: what to multiply its costs by. */
  multiplier: Estimate;
}

/** The opponents' intervals all hold together 95% of the time. */
export interface WholeOpponent extends WholeWorth {
  name: string;
  points: number;
  /** The listed points of the design or fleet that make an even fight with it. */
  evenPoints: number;
  doctrine: string;
  opponentDoctrine: string;
  /** Whether an even fight takes so few ships that it is read between sizes far apart. The interval leaves that out. */
  coarse: boolean;
  /** The share of draws and timeouts. */
  undecided: number;
}

export interface WholeSkillResult extends WholeWorth {
  status: Status | null;
  fights: number;
}

export interface WholePriceResult
  extends
    WholeWorth,
    Pick<WholeRequest, 'kind' | 'name'>,
    Pick<
      PriceResult,
      'formatVersion' | 'game' | 'currency' | 'seed' | 'skill' | 'pilots' | 'field' | 'fights' | 'precision'
    > {
  /** Of one ship with whatever it carries, or of the fleet as it is listed. */
  listed: number;
  /** Set when an even fight lay beyond what can be fielded, so that the figures are only bounds. */
  bound?: PriceResult['bound'];
  enoughFights: boolean;
  /** Whether so many fights were draws or timeouts that the figures are no guide. */
  stalled: boolean;
  /** Green if the multiplier is shown to be within 5% of 1, and red if it is shown not to be. */
  status: Status | null;
  /** Whether experts gave the same colour. Null if they were not asked. */
  confirmed: boolean | null;
  /** `regular` and `expert` are null if not measured. */
  bySkill: Record<string, WholeSkillResult | null>;
  opponents: WholeOpponent[];
  /** The opponents against which it is worth most and least. */
  best: WholeOpponent;
  worst: WholeOpponent;
  standIns: StandIn[];
  summary: string;
}
