/** Fits a whole price list, hunts for abuse of it, fits again, and checks it on fleets that it has not seen. */
import type { Charge } from '../../core/bill.js';
import { InputError } from '../../core/input-error.js';
import type { Candidate, Market } from '../../core/market.js';
import { NoRoom } from '../../core/no-room.js';
import type { Pool } from '../../core/pool.js';
import { Mistake } from '../../core/problems.js';
import { logUniform } from '../../core/random.js';
import type { Scenario } from '../../scenario/scenario.js';
import { exact } from '../../stats/estimate.js';
import { USUAL_RISK, zFor } from '../../stats/rate.js';
import { currencyOf } from '../currency.js';
import { withPool, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { withSkill } from '../skill.js';
import { League, type Pair } from './league.js';
import { publishedShips, rankBuys } from './buys.js';
import { CHECK_FIGHTS, distanceFromEven, improvementOf, type Distance, type FleetKind } from './evenness.js';
import { Evidence, listOf, meanPrices, type Fitted, type PriceList } from './evidence.js';
import { hunt } from './hunt.js';
import { findGrowth } from './limits.js';
import { exploitOf, metagameOf } from './metagame.js';
import type { Evenness, Exploit, FittedPrice, Metagame, PriceListResult, ProposedLimit } from './result.js';
import { summarise, yamlOf } from './summary.js';

export interface PriceListOptions extends Omit<RunOptions, 'fights' | 'precision'> {
  /** The size of the fleets; 1,500 by default. */
  points?: number;
  /** Multiplies the number of fleets that are fought; 1 by default. */
  effort?: number;
  /** Price every built-in house rule too, and not only those that the scenario uses. */
  houseRules?: boolean;
}

const USUAL_POINTS = 1500;
/** Pairs of random fleets in each round, at an effort of 1, and whether a hunt for abuse of the list so far comes first. */
const ROUNDS = [
  { pairs: 500, hunts: false },
  { pairs: 1200, hunts: false },
  { pairs: 2000, hunts: true },
  { pairs: 1500, hunts: true },
  { pairs: 800, hunts: true },
];
/** Ordinary fleets show what a part is worth in most games, and extreme ones what it is worth to someone who masses it. */
const EXTREME_SHARE = 1 / 3;
const CHECK_PAIRS = { ordinary: 300, extreme: 120 };
const FEWEST_PAIRS = 20;
/** Fleets differ from the model by more than a few fights differ from their mean, so many short meetings teach most. */
const FIGHTS_A_MEETING = 6;
/** Budgets differ by up to this factor each way, which shows how much a lead in points is worth. */
const SPREAD = 1.15;
/** Every price is measured against the anchor's, so this share of the fleets is built around it. */
const ANCHORED_SHARE = 0.2;
/** Random fleets that each fleet from a hunt meets. */
const MEETINGS_AN_EXPLOIT = 25;

function checkOptions({ points, effort }: Required<Pick<PriceListOptions, 'points' | 'effort'>>): void {
  if (!(points >= 100 && points <= 10_000))
    throw new InputError(`--points must be a number from 100 to 10,000, not ${points}.`);
  if (!(effort >= 0.01 && effort <= 20))
    throw new InputError(`--effort must be a number from 0.01 to 20, not ${effort}.`);
}

function pricesOf(fitted: Fitted, fixed: string[]): FittedPrice[] {
  const { ids, listed, owners, held, fit } = fitted;
  const list = listOf(fitted);
  return ids.map((id, part) => {
    const [estimate, reach] = [fit.worths[part], zFor(USUAL_RISK) * fit.errors[part]];
    const isHeld = held.includes(part);
    return {
      id,
      listed: listed[part],
      fair: isHeld ? exact(estimate) : { estimate, low: Math.max(0, estimate - reach), high: estimate + reach },
      recommended: list[id],
      status: !isHeld ? 'fitted' : fixed.includes(id) ? 'held' : 'unmeasured',
      fleets: owners[part],
    };
  });
}

function limitsOf({ ids, listed, held, meetings, fit }: Fitted, { tariff }: Market, budget: number): ProposedLimit[] {
  const parts = [...ids.keys()].filter((part) => !held.includes(part) && tariff.canLimit(ids[part]));
  return findGrowth(meetings, { fit, listed, held, parts, budget }).map(({ part, ...growth }) => ({
    id: ids[part],
    ...growth,
  }));
}

type ListName = keyof Evenness['distance'];

/** One run of `pricelist`. */
class Fitter {
  private readonly league: League;
  private readonly listed: Market;

  constructor(
    private readonly scenario: Scenario,
    private readonly options: PriceListOptions & { points: number; effort: number; seed: number; pool: Pool },
  ) {
    this.league = new League(options.pool, options.seed, options);
    this.listed = this.marketOf(scenario);
  }

  private marketOf({ armoury }: Scenario): Market {
    return armoury.market!({ houseRules: this.options.houseRules, ban: armoury.market!({}).tariff.refits });
  }

  private pairs(usual: number): number {
    return Math.max(FEWEST_PAIRS, Math.round(usual * this.options.effort));
  }

  /** The list, with whatever the scenario's own says of other things. */
  private completed(list: PriceList): PriceList {
    const { subjectOf } = this.listed.tariff;
    const covered = new Set(Object.keys(list).map(subjectOf));
    const own = Object.entries((this.scenario.written.prices ?? {}) as PriceList);
    return { ...list, ...Object.fromEntries(own.filter(([id]) => !covered.has(subjectOf(id)))) };
  }

  private under(list: PriceList): Scenario {
    const removed = Object.keys(this.scenario.written.prices ?? {}).map((id) => [id, undefined]);
    const prices = { ...Object.fromEntries(removed), ...this.completed(list) };
    return this.scenario.vary({ prices, claims: undefined, report: undefined });
  }

  /** What buys as much of the field as `points` does when listed. An early list's scale can be far out. */
  private budgetIn(market: Market): number {
    const { listed, options } = this;
    const bill = listed.field(options.points).flatMap((fleet) => listed.bill(fleet));
    const prices = meanPrices(
      market.field(options.points).map((fleet) => market.bill(fleet)),
      'points',
    );
    const cost = (each: (charge: Charge) => number): number => bill.reduce((sum, charge) => sum + each(charge), 0);
    const now = cost(({ id, quantity, points }) => (Object.hasOwn(prices, id) ? quantity * prices[id] : points));
    return Math.round((options.points * now) / cost(({ points }) => points));
  }

  /** Fleets are bought at the prices so far, so that each round's fights are closer than the last's. */
  private async round(index: number, market: Market, evidence: Evidence): Promise<void> {
    const random = this.league.random(`round ${index}`);
    const budget = this.budgetIn(market);
    const draw = (kind: FleetKind): Candidate => {
      const ware = random() < ANCHORED_SHARE ? market.tariff.anchorWare : undefined;
      return market[kind](budget * logUniform(1 / SPREAD, SPREAD, random), random, ware);
    };
    // Drawn as they are needed, so that the workers need not wait for them all.
    const pairs: (readonly [Candidate, Candidate])[] = [];
    const at = (place: number): Pair => {
      const kind = random() < EXTREME_SHARE ? 'random' : 'ordinary';
      return (pairs[place] = [draw(kind), draw(kind)]);
    };
    const length = this.pairs(ROUNDS[index].pairs);
    evidence.add(pairs, await this.league.meet(`round ${index + 1}`, market, { length, at }, FIGHTS_A_MEETING));
  }

  /** Each exploit meets random fleets of its own cost and more, so that the fit sees what it is really worth. */
  private async addExploits(stage: string, found: Candidate[], market: Market, evidence: Evidence): Promise<void> {
    const random = this.league.random(stage);
    const budget = this.budgetIn(market);
    const each = Math.max(2, Math.round(MEETINGS_AN_EXPLOIT * this.options.effort));
    const pairs = found.flatMap((fleet) =>
      Array.from({ length: each }, () => {
        const points = Math.max(budget, market.points(fleet)) * logUniform(1, 2, random);
        return [fleet, market.ordinary(points, random)] as const;
      }),
    );
    const results = await this.league.meet(stage, market, pairs, FIGHTS_A_MEETING);
    evidence.add(pairs, results, (index) => `${stage} ${Math.floor(index / each)}`);
  }

  private hunt(name: string, market: Market): Promise<Candidate[]> {
    return hunt(name, market, { ...this.options, points: this.budgetIn(market) });
  }

  private async evenness(kind: FleetKind, pairs: number, markets: Record<ListName, Market>): Promise<Evenness> {
    const measure = (name: ListName): Promise<Distance> =>
      distanceFromEven(name, markets[name], this.league, { kind, points: this.budgetIn(markets[name]), pairs });
    const [before, beside, after] = [await measure('listed'), await measure('rival'), await measure('fitted')];
    const distance = { listed: before.mean, rival: beside.mean, fitted: after.mean };
    return { pairs, distance, improvement: improvementOf(before, after) };
  }

  private async abuse(name: string, market: Market, found: Candidate[]): Promise<[Metagame, Exploit, Candidate]> {
    const [points, effort] = [this.budgetIn(market), this.options.effort];
    const metagame = await metagameOf(name, market, this.league, found, { points, effort });
    // The hunt ranks fleets at long odds, and the one that does best at equal points may be another.
    const scores = found.map((_, place) => metagame.fleets[place].score!.estimate);
    const fleet = found[scores.indexOf(Math.max(...scores))];
    return [metagame, await exploitOf(name, market, this.league, { fleet, points, effort }), fleet];
  }

  async run(): Promise<PriceListResult> {
    const { scenario, options, league, listed } = this;
    const { points, effort, seed } = options;
    const { anchor, held, rival } = listed.tariff;
    const ships = publishedShips(scenario.armoury, listed);
    const evidence = new Evidence(
      listed,
      ships.map(({ bill }) => bill),
    );
    if (!(meanPrices(evidence.bills, 'points')[anchor] > 0))
      throw new InputError(`${scenario.file}: "${anchor}" sets the scale of a fitted list, so it must cost something.`);

    const foundAsListed = await this.hunt('hunt as listed', listed);
    let [market, unfitted] = [listed, foundAsListed];
    let fitted!: Fitted;
    for (const [index, { hunts }] of ROUNDS.entries()) {
      if (hunts) {
        const found = [...unfitted, ...(await this.hunt(`hunt ${index + 1}`, market))];
        await this.addExploits(`exploits ${index + 1}`, found, market, evidence);
        unfitted = [];
      }
      await this.round(index, market, evidence);
      fitted = evidence.fitted();
      market = this.marketOf(this.under(listOf(fitted)));
    }

    // From here on nothing changes the list.
    const list = listOf(fitted);
    const markets = { listed, rival: this.marketOf(this.under(meanPrices(evidence.bills, 'rival'))), fitted: market };
    const ordinary = await this.evenness('ordinary', this.pairs(CHECK_PAIRS.ordinary), markets);
    const extremes = await this.evenness('random', this.pairs(CHECK_PAIRS.extreme), markets);
    const [oldGame, oldExploit, oldBest] = await this.abuse('listed', listed, foundAsListed);
    const [newGame, newExploit] = await this.abuse('fitted', market, await this.hunt('last hunt', market));

    const findings = {
      formatVersion: FORMAT_VERSION,
      game: scenario.game.id,
      ...currencyOf(scenario),
      title: scenario.title,
      seed,
      points,
      fittedPoints: this.budgetIn(market),
      effort,
      houseRules: options.houseRules ?? false,
      conditions: league.conditions,
      skill: scenario.skill ?? scenario.game.skills?.usual ?? null,
      fights: league.fights,
      pairs: fitted.meetings.length,
      anchor,
      prices: pricesOf(fitted, [anchor, ...held]),
      limits: limitsOf(fitted, listed, this.budgetIn(market)),
      ships: rankBuys(ships, fitted),
      metagames: { listed: oldGame, fitted: newGame },
      check: {
        ...ordinary,
        extremes,
        fightsPerPair: CHECK_FIGHTS,
        rivalName: rival,
        passed: ordinary.improvement.estimate >= 1 / 3,
        exploit: { listed: oldExploit, fitted: newExploit, repriced: market.points(oldBest) },
      },
      standIns: league.standIns,
    };
    return { ...findings, yaml: yamlOf(this.completed(list), findings), summary: summarise(findings) };
  }
}

export async function pricelist(given: Scenario, options: PriceListOptions = {}): Promise<PriceListResult> {
  const { points = USUAL_POINTS, effort = 1, seed = given.seed } = options;
  checkOptions({ points, effort });
  if (!given.armoury.market)
    throw new InputError(`${given.game.title} cannot build fleets of its own, so no price list can be fitted for it.`);
  const scenario = withSkill(given, options.skill);
  return withPool(options, async (pool) => {
    try {
      return await new Fitter(scenario, { ...options, points, effort, seed, pool }).run();
    } catch (error) {
      if (NoRoom.is(error))
        throw new InputError(`Two of the fleets were too large to fight. ${error.message} Give fewer --points.`);
      if (!(error instanceof Mistake)) throw error;
      throw new InputError(`No price list could be fitted. ${error.message} ${error.suggestion}`);
    }
  });
}
