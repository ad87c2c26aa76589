/** What a regular tells its friends once it has written an order. */
import { least, most } from '../../../../core/branchless.js';
import { turned } from '../../resolver/geometry.js';
import { Ship, state, tables, type ShipAt } from '../../resolver/state.js';
import { flight, Flight, plotFromBow } from '../../resolver/travel.js';
import { polar } from '../grid.js';
import { Chart, charts, ChartSet, helm, Helm } from '../helm.js';
import { offset } from '../orders.js';
import { Note } from './notes.js';
import { Foe, foes, view, View } from './survey.js';

/** Tells the ship's friends, who write their orders next, what its own means for the enemies that it surveyed. */
export function shareOrder(ship: ShipAt): void {
  const last = turned(0, state[ship + Ship.FirstPivot] + state[ship + Ship.SecondPivot]);
  plotFromBow(ship);
  const move = offset(0 - flight[Flight.Y], 0 - flight[Flight.X]);
  const fire = tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors - 2 * last;
  state[foes[Foe.Ship] + Note.Incoming] +=
    Math.imul(charts[fire + polar(foes[Foe.Place] + move)], state[ship + Note.Peak]) >> 10;
  for (let foe = 0; foe < view[View.FoesEnd]; foe += Foe.Size) {
    const enemy = foes[foe + Foe.Ship];
    const shot = Math.imul(
      charts[foes[foe + Foe.Menace] + polar(foes[foe + Foe.Place] + move)],
      state[ship + Note.Worth],
    );
    const best = state[enemy + Note.BestShot];
    const next = state[enemy + Note.NextBestShot];
    if (state[enemy + Note.BestTarget] === ship) state[enemy + Note.BestShot] = most(shot, next);
    else {
      state[enemy + Note.NextBestShot] = most(next, least(best, shot));
      state[enemy + Note.BestShot] = most(best, shot);
      if (shot > best) state[enemy + Note.BestTarget] = ship;
    }
  }
}
