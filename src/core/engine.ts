/** The fighting half of the contract: a game supplies a Resolver, and `engineFor` makes it an Engine. */
import { integers, integersOf } from './memory.js';
import { chooseStream, startFight } from './dice.js';
import {
  addLosses,
  Outcome,
  productsOf,
  SHARE_UNITS,
  type BatchTally,
  type CounterName,
  type LengthCell,
  type SideTally,
  type Tally,
} from './tally.js';
import { MOST_COUNTERS, stopped, wasted } from './waste.js';
import { traced, type Mark, type ReplayLine, type Shot } from './trace.js';

/** One engagement with every name resolved. It is plain JSON data, so it can travel to a worker. */
export interface Plan {
  game: string;
  turns: number;
  /**
   * Only where pilots search, which makes a fight slow: about how many ordinary ship-turns take as long as one fight.
   * It sizes batches and the usual number of fights, and no engine reads it.
   */
  effort?: number;
}

/** Fights `first` to `first + count - 1` of every plan, on the same dice. A run's fights are numbered from 1. */
export interface Batch {
  plans: Plan[];
  seed: number;
  stream: number;
  first: number;
  count: number;
  /** Asks for the tally's `scores`. */
  scored?: true;
}

export interface Replay {
  outcome: Outcome;
  turns: number;
  /** The share of each side that was lost, from 0 to 1. */
  lost: number[];
  lines: ReplayLine[];
  marks: Mark[];
  shots: Shot[];
  /** The game counts only damage that told, and not all that was rolled. */
  toldOnly: boolean;
}

export interface Engine {
  fight(batch: Batch): BatchTally;
  replay(plan: Plan, dice: { seed: number; stream: number; fight: number }): Replay;
  /** Loads a plan and hands over all that is done for each fight of a batch, so that it can be measured. */
  drill(plan: Plan): (first: number, count: number) => void;
}

/** Fields of `ending`. */
export const enum Ending {
  Turns,
  ShipTurns,
  /** One for each side, in SHARE_UNITS. */
  ShareLost,
  Size = ShareLost + 2,
}

/** A resolver leaves the figures of its last fight here. */
export const ending = integers(Ending.Size);

/** A resolver adds to these. They are doubles only so that whole numbers can pass 2^31. */
export const counters = new Float64Array(MOST_COUNTERS);

export interface Resolver<P extends Plan> {
  /** Compiles the plan into the resolver's tables, and names the counters that it will use, in order. */
  load(plan: P): CounterName[];
  /** Fights the loaded plan once, from a fresh start, and allocates nothing. */
  fight(): Outcome;
}

const enum Sum {
  ShipTurns,
  /** These two are by outcome, then side. */
  Lost,
  LostSquares = Lost + 2 * Outcome.Count,
  BestMargin = LostSquares + 2 * Outcome.Count,
  BestFight = BestMargin + 2,
  Size = BestFight + 2,
}

const SCORES = integersOf([2, 0, 1, 1]);
const TWO_TO_32 = 2 ** 32;

interface Accumulators {
  sums: Float64Array;
  /** Indexed by turns, then outcome. */
  cells: Int32Array;
  examples: Int32Array;
  /** By fight; empty when there is no other arm to compare with. */
  scores: Uint8Array;
}

export function engineFor<P extends Plan>(resolver: Resolver<P>): Engine {
  // A long run sends the same plan batch after batch, and loading it can cost as much as a thousand fights.
  let loaded = { text: '', names: [] as CounterName[] };
  const load = (plan: Plan): CounterName[] => {
    const text = JSON.stringify(plan);
    if (text === loaded.text) return loaded.names;
    loaded.text = '';
    loaded = { names: resolver.load(plan as P), text };
    return loaded.names;
  };
  return {
    fight(batch) {
      chooseStream(batch.seed, batch.stream);
      const paired = batch.plans.length > 1 || batch.scored;
      const scores = batch.plans.map(() => new Uint8Array(paired ? batch.count : 0));
      const arms = batch.plans.map((plan, arm) => fightArm(resolver.fight, plan, load(plan), batch, scores[arm]));
      const [wins, , draws, timeouts] = arms[0].outcomes;
      return {
        arms,
        products: paired ? productsOf(scores) : [[4 * wins + draws + timeouts]],
        ...(batch.scored && { scores: scores.map((arm) => arm.join('')) }),
      };
    },
    replay(plan, { seed, stream, fight }) {
      const names = load(plan);
      chooseStream(seed, stream);
      startFight(fight | 0, Math.floor(fight / TWO_TO_32));
      let outcome = Outcome.Timeout;
      const { lines, marks, shots } = traced(() => {
        outcome = resolver.fight();
      });
      const lost = [0, 1].map((side) => ending[Ending.ShareLost + side] / SHARE_UNITS);
      return {
        outcome,
        turns: ending[Ending.Turns],
        lost,
        lines,
        marks,
        shots: shots.map(({ counter, ...shot }) => ({
          ...shot,
          weapon: counter === undefined ? null : names[counter].name,
        })),
        toldOnly: names.some(({ toldOnly }) => toldOnly),
      };
    },
    drill(plan) {
      load(plan);
      const totals = accumulators(plan, new Uint8Array(0));
      return (first, count) => fightMany(resolver.fight, first, 0, count, totals);
    },
  };
}

function accumulators(plan: Plan, scores: Uint8Array): Accumulators {
  const size = (plan.turns + 1) * Outcome.Count;
  const sums = new Float64Array(Sum.Size).fill(-Infinity, Sum.BestMargin, Sum.BestFight);
  return { sums, cells: new Int32Array(size), examples: new Int32Array(size), scores };
}

function fightArm(
  fight: () => Outcome,
  plan: Plan,
  names: CounterName[],
  { first, count }: Batch,
  scores: Uint8Array,
): Tally {
  for (const block of [counters, stopped, wasted]) block.fill(0, 0, names.length);
  const totals = accumulators(plan, scores);
  const { sums } = totals;
  fightMany(fight, first | 0, Math.floor(first / TWO_TO_32), count, totals);

  const outcomes = [0, 0, 0, 0];
  const lengths: LengthCell[] = [];
  for (let outcome = 0; outcome < Outcome.Count; outcome++) {
    for (let turns = 0; turns <= plan.turns; turns++) {
      const cell = turns * Outcome.Count + outcome;
      const fights = totals.cells[cell];
      outcomes[outcome] += fights;
      if (fights > 0) lengths.push({ outcome, turns, fights, example: first + totals.examples[cell] });
    }
  }
  return {
    fights: count,
    outcomes,
    shipTurns: sums[Sum.ShipTurns],
    lengths,
    sides: [0, 1].map((side) => sideTally(sums, side, first)),
    counters: names.map((name, index) => ({
      ...name,
      total: counters[index],
      ...(name.kind === 'damage' && { stopped: stopped[index], wasted: wasted[index] }),
    })),
  };
}

function sideTally(sums: Float64Array, side: number, first: number): SideTally {
  const byOutcome = Array.from({ length: Outcome.Count }, (_, outcome) => ({
    lost: sums[Sum.Lost + 2 * outcome + side],
    lostSquares: sums[Sum.LostSquares + 2 * outcome + side],
  }));
  const best = { margin: sums[Sum.BestMargin + side], fight: first + sums[Sum.BestFight + side] };
  return { ...byOutcome.reduce(addLosses), byOutcome, best };
}

function fightMany(
  fight: () => Outcome,
  firstLow: number,
  firstHigh: number,
  count: number,
  totals: Accumulators,
): void {
  let low = firstLow;
  let high = firstHigh;
  for (let index = 0; index < count; index++) {
    startFight(low, high);
    record(fight(), index, totals);
    low = (low + 1) | 0;
    if (low === 0) high++;
  }
}

function record(outcome: Outcome, index: number, { sums, cells, examples, scores }: Accumulators): void {
  const cell = ending[Ending.Turns] * Outcome.Count + outcome;
  if (cells[cell]++ === 0) examples[cell] = index;
  if (index < scores.length) scores[index] = SCORES[outcome];
  sums[Sum.ShipTurns] += ending[Ending.ShipTurns];
  for (let side = 0; side < 2; side++) {
    const lost = ending[Ending.ShareLost + side];
    sums[Sum.Lost + 2 * outcome + side] += lost;
    sums[Sum.LostSquares + 2 * outcome + side] += lost * lost;
    const margin = ending[Ending.ShareLost + 1 - side] - lost;
    if (margin > sums[Sum.BestMargin + side]) {
      sums[Sum.BestMargin + side] = margin;
      sums[Sum.BestFight + side] = index;
    }
  }
}
