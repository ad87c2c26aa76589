/** Fights for one scenario's claims. Whatever several claims ask about is fought once. */
import type { StandIn } from '../../core/game.js';
import { Outcome, type BatchTally, type Tally } from '../../core/tally.js';
import { fightJob } from '../../run/job.js';
import type { Pool } from '../../core/pool.js';
import { streamOf } from '../../run/stream.js';
import { patched, withCounts, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import { clopperPearson, USUAL_RISK, wilson, zFor } from '../../stats/rate.js';
import { isWithin, planLooks } from '../../stats/stopping.js';
import { scoreOf as searchScore } from '../optimise/arena.js';
import { winsSoFar } from '../interim.js';
import type { RunOptions } from '../options.js';
import { price } from '../price/index.js';
import type { PriceResult } from '../price/result.js';
import type { Pairing } from '../results.js';
import { lengthOf, pointsLost } from '../run.js';
import { sharedSkills } from '../skill.js';
import { usualFights } from '../slow-fights.js';
import { evenSize, mostSizesTried } from './budget.js';
import { multiply } from '../../scenario/claims/interval.js';
import type {
  BudgetSample,
  FightSample,
  PairedSample,
  PriceSample,
  Sample,
  SearchSample,
} from '../../scenario/claims/quantity.js';
import { searchFor } from './searched.js';
import { pairedFigure, scoreOf, WINS } from './tallied.js';

export interface Setting {
  rules: Patch;
  /** The claim's own number of fights. */
  fights?: number;
  /** How many figures share the 5% risk. */
  sharers: number;
}

export interface Finding {
  figure: Estimate;
  /** Findings that rest on the same fights have the same object here. */
  basis: { fights: number; skill?: string[] | null; fewerFights?: boolean };
  standIns: StandIn[];
  engagements?: Pairing[];
  /** Why the fights say nothing. */
  doubt?: string;
  /** What a search found, where the figure rests on one. */
  search?: string;
}

interface Fought {
  engagements: Pairing[];
  tally: BatchTally;
  fights: number;
  skill: string[] | null;
  fewerFights: boolean;
  /** The share of the risk allowed to the look at which the fights stopped. */
  risk: number;
  standIns: StandIn[];
}

/** Ships times fights. Past this, an engagement takes more than a second or two. */
const MOST_QUICK_WORK = 500_000;

export class Sampler {
  private readonly known = new Map<string, unknown>();

  constructor(
    private readonly scenario: Scenario,
    private readonly options: RunOptions & { seed: number; pool: Pool },
  ) {}

  find(sample: Sample, setting: Setting): Promise<Finding> {
    if ('request' in sample) return this.ofPrice(sample, setting);
    if ('search' in sample) return this.ofSearch(sample, setting);
    if ('terms' in sample) return this.ofPair(sample, setting);
    return sample.kind === 'even-budget' ? this.ofBudget(sample, setting) : this.ofEngagement(sample, setting);
  }

  /** Whether it takes a search, experts or very large fights. It depends on the file and the skill alone. */
  isSlow(sample: Sample, fights = this.scenario.fights): boolean {
    if ('request' in sample || 'search' in sample || sample.kind === 'even-budget') return true;
    if ('terms' in sample) return sample.terms.some((term) => this.isSlow(term, fights));
    if (this.scenario.armoury.setups.get(sample.engagement)!.plan.effort) return true;
    const ships = this.sidesOf(sample.engagement).flatMap((fleet) => this.scenario.armoury.fleets.get(fleet)!.ships);
    return fights * ships.reduce((sum, { count }) => sum + count, 0) > MOST_QUICK_WORK;
  }

  private once<T>(request: unknown[], make: () => T): T {
    const key = JSON.stringify(request);
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as T;
  }

  private sidesOf(engagement: string): string[] {
    return this.scenario.engagements.find(({ name }) => name === engagement)!.sides;
  }

  private under(rules: Patch): Scenario {
    if (Object.keys(rules).length === 0) return this.scenario;
    return this.once(['rules', rules], () => this.scenario.vary({ rules, claims: [] }));
  }

  /** One engagement gets the dice and the stops that `run` gives it. */
  private async fight(scenario: Scenario, names: string[], own: number | undefined, stream: string): Promise<Fought> {
    const { fights, precision, seed, pool, signal, onProgress, onInterim } = this.options;
    const setups = names.map((name) => scenario.armoury.setups.get(name)!);
    const plans = setups.map(({ plan }) => plan);
    const usual = usualFights(scenario, plans, own);
    const looks =
      precision === undefined ? [{ trials: fights ?? usual.fights, risk: USUAL_RISK }] : planLooks(precision, fights);
    const stops = looks.map(({ trials }) => trials);
    const isEnough = ({ arms }: BatchTally, stop: number): boolean =>
      arms.every((arm) =>
        WINS.every((won) => isWithin(clopperPearson(arm.outcomes[won], arm.fights, looks[stop].risk), precision ?? 0)),
      );
    const tally = await fightJob({ plans, seed, stream: streamOf(stream), stops, isEnough }, pool, {
      signal,
      onBatch: (done, sofar) => {
        onProgress?.({ name: stream, fights: done, total: stops.at(-1)! });
        if (sofar && names.length === 1) onInterim?.(winsSoFar(this.sidesOf(names[0]), sofar.arms[0]));
      },
    });
    const each = tally.arms[0].fights;
    const standIns = setups.flatMap((setup) => setup.standIns);
    const skill = sharedSkills(setups.map((setup) => setup.skill));
    const fewerFights = usual.fewer && (fights ?? precision) === undefined;
    const engagements = names.map((name, index) => ({
      name,
      sides: this.sidesOf(name).map((fleet, side) => ({
        fleet,
        points: scenario.armoury.fleets.get(fleet)!.points,
        skill: setups[index].skill?.[side] ?? null,
      })),
    }));
    const { risk } = looks[stops.indexOf(each)];
    return { tally, fights: each * names.length, engagements, skill, fewerFights, risk, standIns };
  }

  private fightOnce(names: string[], { rules, fights }: Setting): Promise<Fought> {
    return this.once(['fight', names, rules, fights], () =>
      this.fight(this.under(rules), names, fights, names.join(' and ')),
    );
  }

  private async ofEngagement({ kind, engagement, side }: FightSample, setting: Setting): Promise<Finding> {
    const fought = await this.fightOnce([engagement], setting);
    const { armoury } = this.under(setting.rules);
    const tally: Tally = fought.tally.arms[0];
    const risk = fought.risk / setting.sharers;
    const rate = (outcome: Outcome): Estimate =>
      risk === USUAL_RISK
        ? wilson(tally.outcomes[outcome], tally.fights)
        : clopperPearson(tally.outcomes[outcome], tally.fights, risk);
    const figures: Record<FightSample['kind'], () => Estimate> = {
      'win-rate': () => rate(WINS[side]),
      draws: () => rate(Outcome.Draw),
      timeouts: () => rate(Outcome.Timeout),
      score: () => scoreOf(tally, side, risk),
      length: () => lengthOf(tally, armoury.setups.get(engagement)!.plan.turns, risk).mean,
      'points-lost': () => pointsLost(tally, side, armoury.fleets.get(this.sidesOf(engagement)[side])!.points, risk),
    };
    return { figure: figures[kind](), basis: fought, standIns: fought.standIns, engagements: fought.engagements };
  }

  private async ofPair({ kind, terms }: PairedSample, setting: Setting): Promise<Finding> {
    const names = [...new Set(terms.map(({ engagement }) => engagement))].sort();
    const fought = await this.fightOnce(names, setting);
    const placed = terms.map((term) => ({ ...term, arm: names.indexOf(term.engagement) }));
    const figure = pairedFigure(fought.tally, kind, placed, fought.risk / setting.sharers);
    return { figure, basis: fought, standIns: fought.standIns, engagements: fought.engagements };
  }

  private async ofBudget({ engagement, side, most }: BudgetSample, setting: Setting): Promise<Finding> {
    const scenario = this.under(setting.rules);
    const fleet = this.sidesOf(engagement)[side];
    const { ships, points } = scenario.armoury.fleets.get(fleet)!;
    const { skill, standIns } = scenario.armoury.setups.get(engagement)!;
    const basis = this.once<Finding['basis']>(['search', engagement, side, most, setting], () => ({
      fights: 0,
      skill,
    }));
    let fights = 0;
    const size = await evenSize(most, async (copies) => {
      const fought = await this.once(['size', engagement, side, copies, setting.rules, setting.fights], () => {
        const grown = withCounts(
          scenario.written,
          fleet,
          ships.map(({ design, count }) => ({ design, count: count * copies })),
        );
        const varied = scenario.vary({ fleets: { [fleet]: grown }, claims: [] });
        // Earlier results chose this size, so it is measured on fresh dice.
        return this.fight(varied, [engagement], setting.fights, `${engagement} × ${copies}`);
      });
      fights += fought.fights;
      basis.fewerFights ||= fought.fewerFights;
      return scoreOf(fought.tally.arms[0], side, fought.risk / (setting.sharers * mostSizesTried(most)));
    });
    basis.fights = fights;
    return { figure: multiply(size, exact(points)), basis, standIns };
  }

  private async ofSearch(sample: SearchSample, { rules, fights, sharers }: Setting): Promise<Finding> {
    const found = await this.once(['best fleet', sample, rules, fights], () =>
      searchFor(this.under(rules), sample, this.options, this.options.fights ?? fights),
    );
    const { sums, standIns, search } = found;
    return { figure: searchScore(sums, USUAL_RISK / sharers), basis: found, standIns, search };
  }

  private async ofPrice(sample: PriceSample, setting: Setting): Promise<Finding> {
    const { id, ...request } = sample.request;
    const rules = patched(setting.rules, sample.rules);
    const precision = this.options.precision ?? sample.precision;
    const result = await this.once(['price', sample.request, rules, precision], () =>
      price(this.under(rules), id, { ...this.options, ...request, precision, rechecks: false }),
    );
    const { estimate, low, high } = sample.kind === 'edge' ? result.edge : result.fair!;
    const doubt = doubtOf(result);
    // A price's interval is close to normal, so a smaller risk stretches it as it would a normal one.
    const stretch = zFor(USUAL_RISK / setting.sharers) / zFor(USUAL_RISK);
    const figure = doubt
      ? { estimate, low: -Infinity, high: Infinity }
      : { estimate, low: estimate - stretch * (estimate - low), high: estimate + stretch * (high - estimate) };
    return { figure, basis: result, standIns: result.standIns, doubt };
  }
}

function doubtOf({ id, usesPerFight, contexts, bands, enoughFights }: PriceResult): string | undefined {
  if (usesPerFight === 0) return `The pilots never used ${id}, so it has not been tested.`;
  if (!enoughFights) return `Too few fights were allowed to price ${id}.`;
  const stalled = contexts.some(({ undecided }) => undecided > bands.undecided);
  return stalled ? `Too many fights with ${id} were draws or timeouts.` : undefined;
}
