/** The wedge and the range from which a pilot wants to fight. */
import { integersOf } from '../../../core/memory.js';
import { BAND_ENDS } from '../plan.js';
import { Fight, Limit, Ship, Side, state } from '../resolver/state.js';
import { tenths } from '../rules/chance.js';

const ENDS = integersOf(BAND_ENDS);

const enum Guess {
  /** A usual shield of 50, met head on. */
  Cover = 6,
}

/** To close is to seek the band of most damage; to stand off, the farthest with over half the best weight of fire. */
function chooseStation(ship: number): void {
  let bestWorth = -1;
  let mostPower = 0;
  for (let wedge = 0; wedge < 6; wedge++) {
    for (let band = 0; band < Limit.Bands; band++) {
      const power = state[ship + Ship.WedgePower + wedge * Limit.Bands + band];
      const worth = power * tenths(state[Fight.ToHit + band] + state[ship + Ship.Gunnery] - Guess.Cover);
      mostPower = Math.max(mostPower, power);
      state[ship + Ship.MostPower + band] = Math.max(state[ship + Ship.MostPower + band], power);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      state[ship + Ship.BestWedge] = wedge;
      state[ship + Ship.BestRange] = ENDS[band];
    }
  }
  state[ship + Ship.Station] = state[ship + Ship.BestRange];
  if (state[state[ship + Ship.Side] + Side.StandsOff] === 0) return;
  const powers = ship + Ship.WedgePower + state[ship + Ship.BestWedge] * Limit.Bands;
  for (let band = 0; band < Limit.Bands; band++) {
    if (2 * state[powers + band] > mostPower) state[ship + Ship.Station] = ENDS[band];
  }
}

export function chooseStations(side: number): void {
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++)
    if (state[state[at] + Ship.Station] === 0) chooseStation(state[at]);
}
