/** The shell of a fight, which is the same in every game. Nothing here allocates during a fight. */
import { ending, Ending } from '../../core/engine.js';
import { Outcome } from '../../core/tally.js';

/** The state from which every fight of the loaded plan starts. */
export class Deployment {
  private kept = new Int32Array(0);

  constructor(private readonly state: Int32Array) {}

  keep(length: number): void {
    this.kept = this.state.slice(0, length);
  }

  restore(): void {
    this.state.set(this.kept);
  }
}

/** Plays at least one turn, and leaves the fight's length in `ending`. `shipsLeft` counts both sides. */
export function playTurns(playTurn: () => void, shipsLeft: () => number, goesOn: () => boolean): void {
  let turns = 0;
  let shipTurns = 0;
  do {
    turns++;
    shipTurns += shipsLeft();
    playTurn();
  } while (goesOn());
  ending[Ending.Turns] = turns;
  ending[Ending.ShipTurns] = shipTurns;
}

/** The share that each side has lost, both in one unit. It is an array since passing a fraction can allocate. */
export const sharesLost = new Float64Array(2);
/** Shares that differ by less than this differ only by rounding. */
const SAME_SHARE = 1e-9;

/** Takes the number of ships that each side has left. A fight `onPoints` goes by `sharesLost` if both have some. */
export function outcomeOf(first: number, second: number, onPoints: boolean): Outcome {
  if (first === 0) return second === 0 ? Outcome.Draw : Outcome.SecondWins;
  if (second === 0) return Outcome.FirstWins;
  if (!onPoints) return Outcome.Timeout;
  const lead = sharesLost[1] - sharesLost[0];
  return lead > SAME_SHARE ? Outcome.FirstWins : lead < -SAME_SHARE ? Outcome.SecondWins : Outcome.Draw;
}
