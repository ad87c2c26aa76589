/** How many table games it takes to learn anything, by the very test that the ledger applies to them. */
import { sum } from '../../core/sum.js';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK } from '../../stats/rate.js';
import { withGame } from './agreement.js';

/** All counts are of games that have a winner. */
export interface Settling {
  /** The games after which the ledger would most likely object, if the rule made no difference. Null if over `MOST_GAMES`. */
  games: number | null;
  /** With fewer than this, no results could disagree with the prediction. Null if over `MOST_GAMES`. */
  fewest: number | null;
  /** Whether `games` is few enough for a club. */
  practical: boolean;
  /** After `games` games, or a club's worth if that is fewer, the ledger agrees with these numbers of wins. */
  check: { games: number; fewestWins: number; mostWins: number };
}

export const MOST_GAMES = 1000;
/** A game a week for half a year. */
export const CLUB_GAMES = 25;
const POWER = 0.8;

/** The counts of wins, from one end of the law, that are too unlikely. */
function unlikely(law: number[]): number {
  let tail = 0;
  return law.findIndex((chance) => 2 * (tail += chance) >= USUAL_RISK);
}

/** `otherwise` is the chance of a win if the rule makes no difference. */
export function settlingOf({ low, high }: Estimate, otherwise: number): Settling {
  let laws = [[1], [1], [1]];
  let fewest: number | null = null;
  let check!: Settling['check'];
  for (let games = 1; games <= MOST_GAMES; games++) {
    laws = [low, high, otherwise].map((chance, index) => withGame(laws[index], chance));
    const [fewestWins, mostWins] = [unlikely(laws[0]), games - unlikely(laws[1].toReversed())];
    if (fewestWins > 0 || mostWins < games) fewest ??= games;
    const practical = games <= CLUB_GAMES;
    if (practical) check = { games, fewestWins, mostWins };
    if (1 - sum(laws[2].slice(fewestWins, mostWins + 1)) >= POWER) return { games, fewest, practical, check };
  }
  return { games: null, fewest, practical: false, check };
}
