/** What is said of a fleet once it has been chosen. None of these fights uses the search's dice. */
import type { Candidate, Contender, NamedFleet } from '../../core/market.js';
import type { Estimate } from '../../stats/estimate.js';
import { USUAL_RISK } from '../../stats/rate.js';
import { EXPERT } from '../skill.js';
import { marginOf, pooled, scoreOf, type Arena, type Sums } from './arena.js';
import type { Cause, ExpertCheck, FoundFleet } from './result.js';
import { enlarged, search } from './search.js';

export interface Examination {
  budget: number;
  opponents: NamedFleet[];
  /** For a fleet's score, in all. */
  fights: number;
  /** In ship-turns, for each fleet. No work for experts means that they are not asked. */
  work: { experts: number; counter: number };
}

/** The share of `fights` that each lesser question gets. */
const SIDE_SHARE = 0.16;
const FEWEST_FIGHTS = 8;
const MOST_EXPERT_FIGHTS = 200;
const ODDS = [1.25, 1.5, 2, 3];

async function meet(
  arena: Arena,
  fleet: Contender,
  opponents: Contender[],
  fights: number,
  dice: string,
  skill?: string,
): Promise<Sums[]> {
  const each = Math.ceil(Math.max(fights, FEWEST_FIGHTS) / opponents.length);
  return (await arena.fight(dice, [{ fleet, opponents, fights: each, dice, skill }]))[0];
}

/** By opponent. */
export function scoreAfresh(
  arena: Arena,
  name: string,
  fleet: Contender,
  { opponents, fights }: Pick<Examination, 'opponents' | 'fights'>,
): Promise<Sums[]> {
  return meet(arena, fleet, opponents, fights, `${name}: score`);
}

export function expertVerdict(usual: Estimate, experts: Estimate): ExpertCheck['verdict'] {
  if (usual.low <= 0.5) return experts.low > 0.5 ? 'holds' : experts.high < 0.5 ? 'agrees' : 'unsettled';
  if (experts.high < usual.low) return experts.estimate <= 0.5 ? 'fools-regulars' : 'weaker';
  return experts.low > 0.5 ? 'holds' : 'unsettled';
}

async function askExperts(
  arena: Arena,
  name: string,
  fleet: Candidate,
  usual: Estimate,
  { opponents, work }: Examination,
): Promise<ExpertCheck | null> {
  if (work.experts === 0) return null;
  const efforts = opponents.map((opponent) => arena.market.setup(fleet, opponent, EXPERT).plan.effort ?? 0);
  const affordable = Math.floor(work.experts / efforts.reduce((a, b) => a + b)) * opponents.length;
  const sums = pooled(
    await meet(arena, fleet, opponents, Math.min(affordable, MOST_EXPERT_FIGHTS), `${name}: experts`, EXPERT),
  );
  const score = scoreOf(sums);
  return { verdict: expertVerdict(usual, score), score, fights: sums.fights };
}

/** Greatest loss first. `whole` is the fleet's own result. */
async function causesOf(
  arena: Arena,
  name: string,
  fleet: Candidate,
  whole: Sums,
  { budget, opponents, fights }: Omit<Examination, 'work'>,
): Promise<Cause[]> {
  const { market } = arena;
  const removals = market.parts(fleet).flatMap(({ id }) => {
    const removal = market.without(fleet, id, budget);
    return removal ? [{ part: id, ...removal }] : [];
  });
  const each = Math.ceil(Math.max(SIDE_SHARE * fights, 4 * FEWEST_FIGHTS) / opponents.length);
  const dice = `${name}: why`;
  const results = await arena.fight(
    dice,
    removals.map(({ candidate }) => ({ fleet: candidate, opponents, fights: each, dice })),
  );
  const risk = USUAL_RISK / Math.max(1, removals.length);
  const before = marginOf(whole, risk);
  const causes = removals.flatMap(({ part, change }, index) => {
    if (results[index].some((sums) => sums.fights === 0)) return [];
    const sums = pooled(results[index]);
    const after = marginOf(sums, risk);
    const estimate = before.estimate - after.estimate;
    const low = estimate - Math.hypot(before.estimate - before.low, after.high - after.estimate);
    const high = estimate + Math.hypot(before.high - before.estimate, after.estimate - after.low);
    return [{ part, change, score: scoreOf(sums), marginLost: { estimate, low, high } }];
  });
  return causes.sort((a, b) => b.marginLost.estimate - a.marginLost.estimate);
}

async function outnumber(
  arena: Arena,
  name: string,
  fleet: Candidate,
  even: Estimate,
  { opponents, fights }: Examination,
): Promise<FoundFleet['outnumbered']> {
  const steps: FoundFleet['outnumbered'] = [];
  for (const times of ODDS) {
    const larger = enlarged(opponents, times, arena.market);
    if (!larger || (steps.at(-1)?.score ?? even).estimate <= 0.5) break;
    const results = await meet(arena, fleet, larger, SIDE_SHARE * fights, `${name}: × ${times}`);
    if (results.some((sums) => sums.fights === 0)) break;
    steps.push({ times, score: scoreOf(pooled(results)) });
  }
  return steps;
}

/** `rivals` are the other fleets that were found, which the search for a counter starts from. */
export async function examine(
  arena: Arena,
  name: string,
  fleet: Candidate,
  rivals: Candidate[],
  examination: Examination,
): Promise<{ found: FoundFleet; counter?: Candidate }> {
  const { market } = arena;
  const { budget, opponents, fights, work } = examination;
  const byOpponent = await scoreAfresh(arena, name, fleet, examination);
  const whole = pooled(byOpponent);
  const score = scoreOf(whole);
  const causes = await causesOf(arena, name, fleet, whole, examination);
  const outnumbered = await outnumber(arena, name, fleet, score, examination);
  const experts = await askExperts(arena, name, fleet, score, examination);

  const opponent = `${name}-counter`;
  const hunt = { budget, opponents: [fleet], work: work.counter, fleets: 1, name: opponent, starters: rivals };
  const counter = (await search(arena, hunt)).fleets.at(0);
  const countered = counter && {
    opponent,
    description: market.describe(counter),
    score: scoreOf(pooled(await meet(arena, fleet, [counter], SIDE_SHARE * fights, `${opponent}: score`))),
  };
  const meetings = opponents.map((one, index) => ({ opponent: one.name, score: scoreOf(byOpponent[index]) }));
  const found = {
    name,
    description: market.describe(fleet),
    points: market.points(fleet),
    score,
    margin: marginOf(whole),
    fights: whole.fights,
    opponents: meetings,
    outnumbered,
    experts,
    cause: causes.find(({ marginLost }) => marginLost.low > 0)?.part ?? null,
    causes,
    counter: countered ?? null,
    beatenBy: [...meetings, ...(countered ? [countered] : [])]
      .filter((met) => met.score.high < 0.5)
      .map((met) => met.opponent),
  };
  return { found, counter };
}
