/** The figure for `best-fleet`: the fleet that `optimise` would call `best`, scored on fresh dice. */
import type { SearchSample } from '../../scenario/claims/quantity.js';
import type { Scenario } from '../../scenario/scenario.js';
import { counted, formatCount } from '../../stats/format.js';
import type { StandIn } from '../../core/stand-in.js';
import { Arena, pooled, type ArenaOptions, type Sums } from '../optimise/arena.js';
import { scoreAfresh } from '../optimise/examine.js';
import { refuseExperts, strongest, USUAL_FIGHTS } from '../optimise/index.js';
import { readRequest, refusal } from '../optimise/request.js';
import { trialSkill } from '../skill.js';

export interface Searched {
  sums: Sums;
  fights: number;
  skill: string[] | null;
  standIns: StandIn[];
  search: string;
}

export async function searchFor(
  scenario: Scenario,
  sample: SearchSample,
  options: ArenaOptions,
  fights = USUAL_FIGHTS,
): Promise<Searched> {
  try {
    refuseExperts(scenario);
    const request = readRequest(scenario, sample.search);
    const { market, opponents, budget } = request;
    const arena = new Arena(market, options);
    const {
      fleets: [best],
      tried,
    } = await strongest(arena, request);
    const sums = pooled(await scoreAfresh(arena, 'best', best, { opponents, fights }));
    const skill = trialSkill(scenario);
    return {
      sums,
      fights: sums.fights,
      skill: skill === null ? null : [skill, skill],
      standIns: opponents.flatMap((opponent) => market.setup(best, opponent).standIns),
      search:
        `That is the strongest of ${counted(tried, 'legal fleet')} of ${formatCount(budget)} points that a search tried: ` +
        `${market.describe(best)}. ${market.scope(budget)} A search is no proof that there is none stronger.`,
    };
  } catch (error) {
    throw refusal(error);
  }
}
