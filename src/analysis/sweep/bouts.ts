/** Fights many pairs of fleets, each of which may be a mixture of line-ups, and names the winners at one shared risk. */
import type { Plan } from '../../core/engine.js';
import type { StandIn } from '../../core/game.js';
import { mergeBatches, Outcome, type BatchTally, type Tally } from '../../core/tally.js';
import { fightJob } from '../../run/job.js';
import type { Pool } from '../../core/pool.js';
import { distinct } from '../../core/distinct.js';
import type { Estimate } from '../../stats/estimate.js';
import { counted } from '../../stats/format.js';
import { boundedMean } from '../../stats/mean.js';
import { clopperPearson, USUAL_RISK, wilson } from '../../stats/rate.js';
import { isWithin, planLooks, type Look } from '../../stats/stopping.js';
import { withPool, type RunOptions } from '../options.js';
import { affordableFights, fewerFightsNote } from '../slow-fights.js';
import type { Bout } from './result.js';

/** One way to field the two fleets. A fleet that is bought to a budget may have two. */
export interface LineUp {
  plan: Plan;
  /** Its share of the fights. */
  share: number;
  /** The plan has the sides the other way round. */
  swapped: boolean;
  /** By the plan's sides. */
  skill?: string[];
  standIns: StandIn[];
}

/** Two fleets that are to meet. Their result is a `Bout`. */
export interface Pairing {
  sides: { fleet: string; points: number }[];
  lineUps: LineUp[];
  stream: number;
}

const USUAL_PRECISION = 0.02;
const WINS = [Outcome.FirstWins, Outcome.SecondWins];
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export function standInsOf(holders: { standIns: StandIn[] }[]): StandIn[] {
  return distinct(holders.flatMap(({ standIns }) => standIns));
}

/** `name` labels the progress. */
export function fightPairings(
  name: string,
  pairings: Pairing[],
  options: RunOptions & { seed: number },
): Promise<Bout[]> {
  return withPool(options, async (pool) => {
    const { fights, seed, signal, onProgress } = options;
    const precision = options.precision ?? (fights === undefined ? USUAL_PRECISION : undefined);
    const efforts = pairings.map(({ lineUps }) => Math.max(...lineUps.map(({ plan }) => plan.effort ?? 0)));
    const slow = efforts.filter((effort) => effort > 0).length;
    const isUsual = (fights ?? options.precision) === undefined;
    const looks = efforts.map((effort): Look[] =>
      precision === undefined
        ? [{ trials: fights!, risk: USUAL_RISK }]
        : planLooks(precision, isUsual ? affordableFights(effort, slow) : fights),
    );
    const read = (index: number, { arms: [tally] }: BatchTally): Bout => {
      const { risk } = looks[index].find(({ trials }) => trials === tally.fights)!;
      const bout = boutOf(pairings[index], tally, { risk, precision, calls: pairings.length });
      return isUsual && efforts[index] > 0 && !bout.precision!.reached ? { ...bout, fewerFights: true } : bout;
    };

    const most = looks.map((own) => own.at(-1)!.trials);
    const total = most.reduce((a, b) => a + b, 0);
    const done = pairings.map(() => 0);
    const advance = (index: number, count: number): void => {
      done[index] = count;
      if (count > 0) onProgress?.({ name, fights: done.reduce((a, b) => a + b), total });
    };
    onProgress?.({ name, fights: 0, total });

    // A bout is often a batch or two, so several are fought at once.
    const bouts: Bout[] = [];
    let next = 0;
    const lane = async (): Promise<void> => {
      while (next < pairings.length) {
        const index = next++;
        const pairing = pairings[index];
        const isEnough = (tally: BatchTally): boolean => read(index, tally).precision!.reached;
        const stops = looks[index].map(({ trials }) => trials);
        const job = { plans: [], effort: efforts[index], seed, stream: pairing.stream, stops, isEnough };
        const watcher = { signal, onBatch: (count: number) => advance(index, count) };
        bouts[index] = read(index, await fightJob(job, mixing(pool, pairing.lineUps), watcher));
        advance(index, most[index]);
      }
    };
    await Promise.all(Array.from({ length: Math.min(pool.workers, 8) }, lane)).finally(() => (next = pairings.length));
    return bouts;
  });
}

/** A pool that shares each batch's fights out among the line-ups, and tallies them as one arm. */
function mixing(pool: Pool, lineUps: LineUp[]): Pool {
  return {
    workers: pool.workers,
    close: () => pool.close(),
    async fight(batch, signal) {
      // Rounds up in some batches and down in others, so that no line-up is always short.
      const dither = (batch.first * GOLDEN) % 1;
      let [shares, start] = [0, 0];
      const parts = lineUps.flatMap(({ plan, share, swapped }, index) => {
        shares += share;
        const end =
          index === lineUps.length - 1 ? batch.count : Math.min(batch.count, Math.floor(shares * batch.count + dither));
        const part = { ...batch, plans: [plan], first: batch.first + start, count: end - start };
        start = end;
        return part.count > 0 ? [pool.fight(part, signal).then(({ arms }) => endingsOf(arms[0], swapped))] : [];
      });
      return (await Promise.all(parts)).reduce(mergeBatches);
    },
  };
}

function endingsOf({ fights, shipTurns, outcomes }: Tally, swapped: boolean): BatchTally {
  const [first, second, ...unwon] = outcomes;
  const seen = swapped ? [second, first, ...unwon] : outcomes;
  return { arms: [{ fights, shipTurns, outcomes: seen, lengths: [], sides: [], counters: [] }], products: [] };
}

function boutOf(
  pairing: Pairing,
  { fights, outcomes }: Tally,
  { risk, precision, calls }: { risk: number; precision?: number; calls: number },
): Bout {
  const rate = (outcome: Outcome): Estimate =>
    precision === undefined ? wilson(outcomes[outcome], fights) : clopperPearson(outcomes[outcome], fights, risk);
  const [wins, losses, draws, timeouts] = outcomes;
  const [{ skill, swapped }] = pairing.lineUps;
  const sides = pairing.sides.map((side, index) => ({
    ...side,
    skill: skill?.[swapped ? 1 - index : index] ?? null,
    wins: outcomes[WINS[index]],
    winRate: rate(WINS[index]),
  }));
  const unwon = draws + timeouts;
  // An exact sign test on the fights that were won, with the risk shared among all the calls.
  const lead = wins + losses > 0 ? clopperPearson(wins, wins + losses, risk / calls) : { low: 0, high: 1 };
  return {
    fights,
    sides,
    draws,
    timeouts,
    drawRate: rate(Outcome.Draw),
    timeoutRate: rate(Outcome.Timeout),
    score: boundedMean({ count: fights, sum: wins + unwon / 2, squares: wins + unwon / 4, least: 0, most: 1 }, risk),
    ahead: lead.low > 0.5 ? 0 : lead.high < 0.5 ? 1 : null,
    ...(precision !== undefined && {
      precision: { asked: precision, reached: sides.every(({ winRate }) => isWithin(winRate, precision)) },
    }),
    standIns: standInsOf(pairing.lineUps),
  };
}

/** What a reader must know before trusting these bouts. `noun` is what one is called. */
export function cautions(bouts: Bout[], noun: string): string[] {
  const inSome = (test: (bout: Bout) => boolean, words: string): string[] => {
    const count = bouts.filter(test).length;
    return count > 0 ? [`In ${count} of ${bouts.length} ${noun}s, ${words}.`] : [];
  };
  const fewer = bouts.flatMap(({ fights, fewerFights }) => (fewerFights ? fights : []));
  return [
    ...inSome(({ ahead }) => ahead === null, 'the sides are too close to call'),
    ...inSome(
      ({ draws, timeouts, fights }) => draws + timeouts > fights / 5,
      'over a fifth of the fights had no winner',
    ),
    ...inSome(
      ({ precision, fewerFights }) => precision?.reached === false && !fewerFights,
      'the cap on fights came before the precision asked for',
    ),
    ...(fewer.length > 0 ? [fewerFightsNote(`a ${noun} had as few as ${counted(Math.min(...fewer), 'fight')}`)] : []),
  ];
}
