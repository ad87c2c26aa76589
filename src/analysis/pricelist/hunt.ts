/** A short run of `optimise`'s search, for the fleets that most abuse a list. */
import type { Candidate, Market } from '../../core/market.js';
import { Arena, type ArenaOptions } from '../optimise/arena.js';
import { search } from '../optimise/search.js';

/** In ship-turns: an eighth of what `optimise` takes. */
const WORK = 2_000_000;
const FLEETS = 3;

/** Strongest first. Hunts with different names have different dice. */
export async function hunt(
  name: string,
  market: Market,
  options: ArenaOptions & { points: number; effort: number },
): Promise<Candidate[]> {
  const { points: budget, effort } = options;
  const request = { budget, opponents: market.field(budget), work: effort * WORK, fleets: FLEETS, name };
  return (await search(new Arena(market, options), request)).fleets;
}
