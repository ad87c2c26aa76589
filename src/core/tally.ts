/** What a number of fights came to. Everything is a whole number, so tallies merge in any order. */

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

export interface SideTally {
  /** Sum over fights of the share of the fleet lost, in SHARE_UNITS. */
  lost: number;
  lostSquares: number;
  /** The fight with the widest margin in this side's favour: the enemy's share lost less its own. */
  best: { margin: number; fight: number };
}

/** Something that a game counts for one side. */
export interface CounterName {
  /** `damage`: dealt by this weapon. `taken`: where damage to this side went. `uses`: times this rule was used. */
  kind: 'damage' | 'taken' | 'uses';
  side: number;
  name: string;
}

export interface Tally {
  fights: number;
  /** Fights by Outcome. */
  outcomes: number[];
  shipTurns: number;
  /** Sorted by outcome, then turns. */
  lengths: LengthCell[];
  sides: SideTally[];
  counters: (CounterName & { total: number })[];
}

/** The tallies of plans that were fought on the same dice. */
export interface BatchTally {
  arms: Tally[];
  /** `products[i][j]` sums arm i's score times arm j's. The first side scores 2 for a win, 0 for a loss, else 1. */
  products: number[][];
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
    counters: a.counters.map((counter, index) => ({ ...counter, total: counter.total + b.counters[index].total })),
  };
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
  return { lost: a.lost + b.lost, lostSquares: a.lostSquares + b.lostSquares, best: firstIsBetter ? a.best : b.best };
}
