/** Who has won, and what each side has lost. */
import { counters, ending, Ending } from '../../../core/engine.js';
import { Outcome, SHARE_UNITS } from '../../../core/tally.js';
import { SPARED, sparable } from './spared.js';
import { Fight, Ship, Side, Sides, state, type SideAt } from './state.js';

const sharesLost = new Float64Array(2);
/** Shares that differ by less than this differ only by rounding. */
const SAME_SHARE = 1e-9;

function measureLosses(side: SideAt): void {
  let kept = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    kept += state[ship + Ship.Points] * (1 - state[ship + Ship.Damage] / state[ship + Ship.Hull]);
    counters[state[ship + Ship.Survivors]]++;
  }
  for (let place = 0; place < sparable.length; place++) {
    const ship = sparable[place];
    if (state[ship + SPARED] !== side) continue;
    kept += state[ship + Ship.Points] * (1 - state[ship + Ship.Damage] / state[ship + Ship.Hull]);
    counters[state[ship + Ship.Survivors]]++;
  }
  const index = state[side + Side.Index];
  sharesLost[index] = 1 - kept / state[side + Side.Points];
  ending[Ending.ShareLost + index] = sharesLost[index] * SHARE_UNITS + 0.5;
}

export function decide(): Outcome {
  measureLosses(Sides.First);
  measureLosses(Sides.Second);
  if (state[Sides.First + Side.Ships] === 0)
    return state[Sides.Second + Side.Ships] === 0 ? Outcome.Draw : Outcome.SecondWins;
  if (state[Sides.Second + Side.Ships] === 0) return Outcome.FirstWins;
  if (state[Fight.OnPoints] === 0) return Outcome.Timeout;
  const lead = sharesLost[1] - sharesLost[0];
  return lead > SAME_SHARE ? Outcome.FirstWins : lead < -SAME_SHARE ? Outcome.SecondWins : Outcome.Draw;
}
