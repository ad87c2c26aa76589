/** What a number of fights came to. Every sum is exact, so tallies merge in any order. */

export const enum Outcome {
  FirstWins,
  SecondWins,
  Draw,
  Timeout,
  Count,
}

/** Shares lost are counted in these parts of a whole fleet. */
export const SHARE_UNITS = 10_000;

export interface LengthCell {
  outcome: Outcome;
  turns: number;
  fights: number;
  /** The lowest-numbered fight that ended this way. */
  example: number;
}

export interface Losses {
  /** Sum over fights of the share of the fleet lost, in SHARE_UNITS. */
  lost: number;
  lostSquares: number;
}

export interface SideTally extends Losses {
  /** By Outcome. */
  byOutcome: Losses[];
  /** The fight with the widest margin in this side's favour: the enemy's share lost less its own. */
  best: { margin: number; fight: number };
}

/** Something that a game counts for one side. */
export interface CounterName {
  /**
   * `damage`: dealt by this weapon. `taken`: where damage to this side went. `uses`: times this rule was used.
   * `survivors`: ships of this design that were left at the end.
   */
  kind: 'damage' | 'taken' | 'uses' | 'survivors';
  side: number;
  name: string;
  /** Of `survivors`: how many start each fight. */
  fielded?: number;
  /** Of `damage`: set where the game counts only damage that told, so that waste is not part of the total. */
  toldOnly?: true;
}

export interface Counter extends CounterName {
  total: number;
  /** Of `damage`: see `waste.ts`. */
  stopped?: number;
  wasted?: number;
}

export interface Tally {
  fights: number;
  /** Fights by Outcome. */
  outcomes: number[];
  shipTurns: number;
  /** Sorted by outcome, then turns. */
  lengths: LengthCell[];
  sides: SideTally[];
  counters: Counter[];
}

/** The tallies of plans that were fought on the same dice. */
export interface BatchTally {
  arms: Tally[];
  /** `products[i][j]` sums arm i's score times arm j's. The first side scores 2 for a win, 0 for a loss, else 1. */
  products: number[][];
  /** By arm, a digit for each fight's score. With these, plans that were fought apart can still be paired. */
  scores?: string[];
}

export function productsOf(scores: Uint8Array[]): number[][] {
  return scores.map((a) => scores.map((b) => a.reduce((sum, score, fight) => sum + score * b[fight], 0)));
}

/** The tally that scored batches on the same dice would have given as one batch. */
export function pairBatches(batches: BatchTally[]): BatchTally {
  const scores = batches.flatMap((batch) => batch.scores!).map((digits) => Uint8Array.from(digits, Number));
  return { arms: batches.flatMap(({ arms }) => arms), products: productsOf(scores) };
}

export function mergeBatches(a: BatchTally, b: BatchTally): BatchTally {
  return {
    arms: a.arms.map((arm, index) => mergeTallies(arm, b.arms[index])),
    products: a.products.map((row, i) => row.map((product, j) => product + b.products[i][j])),
  };
}

function mergeTallies(a: Tally, b: Tally): Tally {
  return {
    fights: a.fights + b.fights,
    outcomes: a.outcomes.map((count, outcome) => count + b.outcomes[outcome]),
    shipTurns: a.shipTurns + b.shipTurns,
    lengths: mergeLengths([...a.lengths, ...b.lengths]),
    sides: a.sides.map((side, index) => mergeSides(side, b.sides[index])),
    counters: a.counters.map((counter, index) => mergeCounters(counter, b.counters[index])),
  };
}

function mergeCounters(a: Counter, b: Counter): Counter {
  const merged = { ...a, total: a.total + b.total };
  return a.kind === 'damage' ? { ...merged, stopped: a.stopped! + b.stopped!, wasted: a.wasted! + b.wasted! } : merged;
}

export function addLosses(a: Losses, b: Losses): Losses {
  return { lost: a.lost + b.lost, lostSquares: a.lostSquares + b.lostSquares };
}

function mergeLengths(cells: LengthCell[]): LengthCell[] {
  const merged: LengthCell[] = [];
  for (const cell of cells.sort((a, b) => a.outcome - b.outcome || a.turns - b.turns || a.example - b.example)) {
    const last = merged.at(-1);
    if (last?.outcome === cell.outcome && last.turns === cell.turns) last.fights += cell.fights;
    else merged.push({ ...cell });
  }
  return merged;
}

function mergeSides(a: SideTally, b: SideTally): SideTally {
  const firstIsBetter = (a.best.margin - b.best.margin || b.best.fight - a.best.fight) > 0;
  return {
    ...addLosses(a, b),
    byOutcome: a.byOutcome.map((losses, outcome) => addLosses(losses, b.byOutcome[outcome])),
    best: firstIsBetter ? a.best : b.best,
  };
}
