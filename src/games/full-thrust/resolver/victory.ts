/** Who has won, and what each side has lost. */
import { counters, ending, Ending } from '../../../core/engine.js';
import { SHARE_UNITS, type Outcome } from '../../../core/tally.js';
import { outcomeOf, sharesLost } from '../../kit/fight.js';
import { hullLost, startingHull } from './ships.js';
import { SPARED, sparable } from './spared.js';
import { Fight, Ship, Side, Sides, state, type SideAt } from './state.js';

function measureLosses(side: SideAt): void {
  let kept = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    kept += state[ship + Ship.Points] * (1 - hullLost(ship) / startingHull(ship));
    counters[state[ship + Ship.Survivors]]++;
  }
  for (let place = 0; place < sparable.length; place++) {
    const ship = sparable[place];
    if (state[ship + SPARED] !== side) continue;
    kept += state[ship + Ship.Points] * (1 - hullLost(ship) / startingHull(ship));
    counters[state[ship + Ship.Survivors]]++;
  }
  const index = state[side + Side.Index];
  sharesLost[index] = 1 - kept / state[side + Side.Points];
  ending[Ending.ShareLost + index] = sharesLost[index] * SHARE_UNITS + 0.5;
}

export function decide(): Outcome {
  measureLosses(Sides.First);
  measureLosses(Sides.Second);
  return outcomeOf(state[Sides.First + Side.Ships], state[Sides.Second + Side.Ships], state[Fight.OnPoints] !== 0);
}
