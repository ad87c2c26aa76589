/** The fights that a price counted for the fleet with the rule, so that any of them can be replayed. */
import type { Plan } from '../../core/engine.js';
import { Outcome, type Tally } from '../../core/tally.js';
import type { Matchup, TrialContext } from '../../core/trial.js';

export interface CountedFights {
  name: string;
  plan: Plan;
  sides: { fleet: string; points: number }[];
  stream: number;
  fights: number;
  /** Of the fleet with the rule, which is the first side. */
  wins: number;
}

export function countedFights(context: TrialContext, matchup: Matchup, stream: number, tally: Tally): CountedFights {
  const { host, opponent, withRule, enemyPoints, wholeFleet } = context;
  // Every game's plan names its sides, and a replay's marks go by those names.
  const plan = withRule.plan(matchup) as Plan & { sides: { name: string }[] };
  const ships = (wholeFleet && withRule.fielded?.(matchup.ships)) || matchup.ships;
  const points = [withRule.fleet(ships).points, enemyPoints * matchup.enemies].map(Math.round);
  return {
    name: `${host} against ${opponent}`,
    ...{ plan, stream, fights: tally.fights, wins: tally.outcomes[Outcome.FirstWins] },
    sides: plan.sides.map(({ name }, side) => ({ fleet: name, points: points[side] })),
  };
}
