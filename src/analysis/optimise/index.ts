/** The strongest fleets that a search can find at a budget, why they win, and what beats them. */
import { distinct } from '../../core/distinct.js';
import { InputError } from '../../core/input-error.js';
import type { Candidate } from '../../core/market.js';
import type { Scenario } from '../../scenario/scenario.js';
import { currencyOf } from '../currency.js';
import { checkRunOptions, withPool } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { EXPERT, trialSkill, withSkill } from '../skill.js';
import { Arena } from './arena.js';
import { examine } from './examine.js';
import { readRequest, refusal, type OptimiseOptions, type Request } from './request.js';
import type { FoundFleet, OptimiseResult } from './result.js';
import { search, type Found } from './search.js';
import { yamlOf } from './yaml.js';

/** In ship-turns at an effort of 1: for the search, and then for each fleet that it finds. */
const WORK = { search: 16_000_000, experts: 2_000_000, counter: 800_000 };
export const USUAL_FIGHTS = 800;
const NAMES = ['best', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** The search alone. It gives at least one fleet. */
export async function strongest(arena: Arena, { budget, opponents, effort, fleets }: Request): Promise<Found> {
  const found = await search(arena, { budget, opponents, work: effort * WORK.search, fleets, name: 'search' });
  if (found.fleets.length > 0) return found;
  throw new InputError('Every fleet that was tried is too large for the engine to fight. Give fewer points.');
}

/** An expert's fight takes as long as hundreds of others, and a search needs tens of thousands. */
export function refuseExperts(scenario: Scenario): void {
  if (trialSkill(scenario) === EXPERT)
    throw new InputError(
      'Experts are too slow to search for fleets. Leave out --skill: "optimise" has them check what it finds.',
    );
}

async function run(scenario: Scenario, options: OptimiseOptions): Promise<OptimiseResult> {
  const request = readRequest(scenario, options);
  refuseExperts(scenario);
  const { market, limits, budget, opponents, effort } = request;
  const seed = options.seed ?? scenario.seed;
  const asksExperts = options.experts !== false && scenario.game.skills?.names.includes(EXPERT);
  const work = { experts: asksExperts ? effort * WORK.experts : 0, counter: effort * WORK.counter };
  const examination = { budget, opponents, fights: options.fights ?? USUAL_FIGHTS, work };

  return withPool(options, async (pool) => {
    const arena = new Arena(market, { ...options, pool, seed });
    const { fleets: candidates, tried } = await strongest(arena, request);
    const named = new Map<string, Candidate>();
    const fleets: FoundFleet[] = [];
    for (const [index, candidate] of candidates.entries()) {
      const rivals = candidates.filter((other) => other !== candidate);
      const { found, counter } = await examine(arena, NAMES[index], candidate, rivals, examination);
      fleets.push(found);
      named.set(found.name, candidate);
      if (counter) named.set(found.counter!.opponent, counter);
    }
    const setups = candidates.flatMap((fleet) => opponents.map((opponent) => market.setup(fleet, opponent)));
    return {
      formatVersion: FORMAT_VERSION,
      game: scenario.game.id,
      ...currencyOf(scenario),
      seed,
      skill: trialSkill(scenario),
      points: budget,
      score: fleets[0].score,
      yaml: yamlOf(scenario, market, named, opponents),
      against: opponents.map(({ name }) => name),
      limits,
      effort,
      conditions: setups[0].conditions,
      scope: market.scope(budget),
      tried,
      fights: arena.fights,
      fleets,
      standIns: distinct(setups.flatMap(({ standIns }) => standIns)),
    };
  });
}

export async function optimise(scenario: Scenario, options: OptimiseOptions = {}): Promise<OptimiseResult> {
  checkRunOptions(options);
  try {
    return await run(withSkill(scenario, options.skill), options);
  } catch (error) {
    throw refusal(error);
  }
}
