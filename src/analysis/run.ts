/** Fights a scenario's engagements, and turns their tallies into estimates. */
import type { EngagementData } from '../core/game.js';
import { didYouMean } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import { Outcome, SHARE_UNITS, type Counter, type Losses, type Tally } from '../core/tally.js';
import { fightJob } from '../run/job.js';
import type { Pool } from '../core/pool.js';
import { streamOf } from '../run/stream.js';
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Estimate } from '../stats/estimate.js';
import { boundedMean } from '../stats/mean.js';
import { clopperPearson, USUAL_RISK, wilson } from '../stats/rate.js';
import { isWithin, planLooks, type Look } from '../stats/stopping.js';
import { currencyOf } from './currency.js';
import { winsSoFar } from './interim.js';
import { withPool, type RunOptions } from './options.js';
import {
  FORMAT_VERSION,
  type EngagementResult,
  type OutcomeLosses,
  type RunResult,
  type SideResult,
  type Survivors,
  type WeaponDamage,
} from './results.js';
import { describePilots, withSkill } from './skill.js';
import { usualFights } from './slow-fights.js';

export type { RunOptions };

const WINS = [Outcome.FirstWins, Outcome.SecondWins];

/** `only` names the engagements to fight. Each gives the same figures alone as among the others. */
export async function runScenario(given: Scenario, options: RunOptions & { only?: string[] } = {}): Promise<RunResult> {
  const scenario = withSkill(given, options.skill);
  return withPool(options, async (pool) => {
    const seed = options.seed ?? scenario.seed;
    const engagements: EngagementResult[] = [];
    for (const engagement of chooseEngagements(scenario, options.only)) {
      engagements.push(await runEngagement(scenario, engagement, { ...options, seed, pool }));
    }
    const pilots = describePilots(engagements.flatMap(({ sides }) => sides));
    return {
      formatVersion: FORMAT_VERSION,
      game: scenario.game.id,
      ...currencyOf(scenario),
      title: scenario.title,
      seed,
      pilots,
      engagements,
    };
  });
}

export function chooseEngagements({ file, engagements }: Scenario, only: string[] | undefined): EngagementData[] {
  if (engagements.length === 0) {
    throw new InputError(
      `${file}: there is nothing to fight. Add "engagements", or run a file that includes this one.`,
    );
  }
  const names = engagements.map(({ name }) => name);
  const wanted = only?.map((name) => respelt(name, names));
  for (const name of wanted ?? []) {
    if (!names.includes(name))
      throw new InputError(`${file}: there is no engagement "${name}". ${didYouMean(name, names)}`);
  }
  return engagements.filter(({ name }) => wanted?.includes(name) ?? true);
}

async function runEngagement(
  scenario: Scenario,
  { name, sides }: EngagementData,
  { fights, precision, seed, pool, signal, onProgress, onInterim }: RunOptions & { seed: number; pool: Pool },
): Promise<EngagementResult> {
  const { plan, conditions, skill, standIns } = scenario.armoury.setups.get(name)!;
  const usual = usualFights(scenario, [plan]);
  const looks: Look[] =
    precision === undefined ? [{ trials: fights ?? usual.fights, risk: USUAL_RISK }] : planLooks(precision, fights);
  const stops = looks.map(({ trials }) => trials);
  const riskOf = (tally: Tally): number => looks[stops.indexOf(tally.fights)].risk;
  const rate = (tally: Tally, outcome: Outcome): Estimate =>
    precision === undefined
      ? wilson(tally.outcomes[outcome], tally.fights)
      : clopperPearson(tally.outcomes[outcome], tally.fights, riskOf(tally));
  const isPrecise = (tally: Tally): boolean => WINS.every((outcome) => isWithin(rate(tally, outcome), precision ?? 0));

  const { arms } = await fightJob(
    { plans: [plan], seed, stream: streamOf(name), stops, isEnough: ({ arms }) => isPrecise(arms[0]) },
    pool,
    {
      signal,
      onBatch(done, sofar) {
        onProgress?.({ name, fights: done, total: stops.at(-1)! });
        if (sofar) onInterim?.(winsSoFar(sides, sofar.arms[0]));
      },
    },
  );
  const [tally] = arms;
  return {
    name,
    conditions,
    fights: tally.fights,
    ...(usual.fewer && (fights ?? precision) === undefined && { fewerFights: true }),
    shipTurns: tally.shipTurns,
    draws: tally.outcomes[Outcome.Draw],
    timeouts: tally.outcomes[Outcome.Timeout],
    drawRate: rate(tally, Outcome.Draw),
    timeoutRate: rate(tally, Outcome.Timeout),
    length: lengthOf(tally, plan.turns, riskOf(tally)),
    sides: sides.map((fleet, side) => {
      const { points, budget, ships } = scenario.armoury.fleets.get(fleet)!;
      return {
        fleet,
        skill: skill?.[side] ?? null,
        points,
        ...(budget !== undefined && {
          bought: { budget, ships: ships.map(({ design, count }) => ({ design, count })) },
        }),
        wins: tally.outcomes[WINS[side]],
        winRate: rate(tally, WINS[side]),
        pointsLost: pointsLost(tally, side, points, riskOf(tally)),
        ...countersOf(tally, side),
        survivors: survivorsOf(tally, side, riskOf(tally)),
        lossesByOutcome: lossesByOutcome(tally, side, points, riskOf(tally)),
      };
    }),
    ...(precision !== undefined && { precision: { asked: precision, reached: isPrecise(tally) } }),
    replays: replaysOf(tally),
    standIns,
  };
}

export function lengthOf(tally: Tally, turnLimit: number, risk: number): EngagementResult['length'] {
  const fights = new Array<number>(turnLimit + 1).fill(0);
  const sums = { count: tally.fights, sum: 0, squares: 0, least: 1, most: turnLimit };
  for (const cell of tally.lengths) {
    fights[cell.turns] += cell.fights;
    sums.sum += cell.fights * cell.turns;
    sums.squares += cell.fights * cell.turns ** 2;
    sums.least = Math.min(sums.least, cell.turns);
  }
  let ended = 0;
  const median = fights.findIndex((count) => (ended += count) >= tally.fights / 2);
  return { mean: boundedMean(sums, risk), median, fights };
}

export function pointsLost(tally: Tally, side: number, points: number, risk: number): Estimate {
  return meanLoss(tally.sides[side], tally.fights, points, risk);
}

function lossesByOutcome({ outcomes, sides }: Tally, side: number, points: number, risk: number): OutcomeLosses[] {
  const endings = [
    ['win', WINS[side]],
    ['loss', WINS[1 - side]],
    ['draw', Outcome.Draw],
    ['timeout', Outcome.Timeout],
  ] as const;
  return endings.flatMap(([outcome, index]) => {
    const fights = outcomes[index];
    return fights > 0
      ? { outcome, fights, pointsLost: meanLoss(sides[side].byOutcome[index], fights, points, risk) }
      : [];
  });
}

function meanLoss({ lost, lostSquares }: Losses, fights: number, points: number, risk: number): Estimate {
  const share = boundedMean({ count: fights, sum: lost, squares: lostSquares, least: 0, most: SHARE_UNITS }, risk);
  const inPoints = (units: number): number => (units * points) / SHARE_UNITS;
  return { estimate: inPoints(share.estimate), low: inPoints(share.low), high: inPoints(share.high) };
}

/** Tallies hold no squares of survivors, so the interval allows for the widest spread: all left, or none. */
function survivorsOf({ counters, fights }: Tally, side: number, risk: number): Survivors[] {
  return counters.flatMap(({ kind, side: owner, name, fielded = 0, total }) => {
    if (kind !== 'survivors' || owner !== side || fielded === 0) return [];
    const sums = { count: fights, sum: total, squares: total * fielded, least: 0, most: fielded };
    return { design: name, fielded, left: boundedMean(sums, risk) };
  });
}

function damageOf({ name, total, toldOnly, stopped = 0, wasted = 0 }: Counter, fights: number): WeaponDamage {
  return {
    weapon: name,
    perFight: total / fights,
    told: (toldOnly ? total : total - stopped - wasted) / fights,
    stopped: stopped / fights,
    wasted: wasted / fights,
  };
}

function countersOf({ counters, fights }: Tally, side: number): Pick<SideResult, 'damage' | 'uses'> {
  const own = counters.filter((counter) => counter.side === side);
  return {
    damage: own
      .filter(({ kind }) => kind === 'damage')
      .map((counter) => damageOf(counter, fights))
      .sort((a, b) => b.perFight - a.perFight),
    uses: own
      .filter(({ kind }) => kind === 'uses')
      .map(({ name, total }) => ({ rule: name, total, perFight: total / fights })),
  };
}

function replaysOf({ lengths, outcomes, sides }: Tally): EngagementResult['replays'] {
  const usual = outcomes.indexOf(Math.max(...outcomes));
  const commonest = lengths
    .filter(({ outcome }) => outcome === usual)
    .reduce((best, cell) => (cell.fights > best.fights ? cell : best));
  const underdog = outcomes[Outcome.FirstWins] < outcomes[Outcome.SecondWins] ? 0 : 1;
  return { typical: commonest.example, extreme: sides[underdog].best.fight };
}
