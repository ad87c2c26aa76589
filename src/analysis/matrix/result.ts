/** What `matrix` returns. `--json` prints it as it is. */
import type { StandIn } from '../../core/game.js';
import type { Estimate } from '../../stats/estimate.js';
import type { Costed } from '../currency.js';
import type { Bout, Purchase } from '../sweep/result.js';

export interface Standing {
  fleet: string;
  /** On Elo's scale. The fleets average 0. */
  rating: Estimate;
  /** The opponent against which its score was lowest. */
  worst: { opponent: string; score: Estimate };
  /** What the budget buys: one fleet, or two that are fought in proportion. */
  bought: Purchase[];
}

export interface MatrixResult extends Costed {
  formatVersion: number;
  game: string;
  title: string;
  seed: number;
  /** Null under the game's default conditions. */
  engagement: string | null;
  conditions: string;
  /** Who flew, in a sentence. */
  pilots?: string;
  /** The budget that was fought: the one asked for, or the dearest fleet's points. */
  points: number;
  /** Always 1: the budget is not multiplied. */
  scale: number;
  /** Best first. */
  fleets: Standing[];
  /** Each pair once. */
  matchups: Bout[];
  /** Each fleet surely beats the next, and the last the first. */
  cycles: string[][];
  /** The finding, and then what qualifies it. */
  summary: string[];
  standIns: StandIn[];
}

/** The matchup as `fleet` sees it, with itself as the first side. */
export function matchupOf(matchups: Bout[], fleet: string, opponent: string): Bout {
  const bout = matchups.find(({ sides }) => sides.every((side) => side.fleet === fleet || side.fleet === opponent))!;
  if (bout.sides[0].fleet === fleet) return bout;
  const { estimate, low, high } = bout.score;
  return {
    ...bout,
    sides: bout.sides.toReversed(),
    score: { estimate: 1 - estimate, low: 1 - high, high: 1 - low },
    ahead: bout.ahead === null ? null : 1 - bout.ahead,
  };
}
