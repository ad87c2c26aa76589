import type { Build } from '../../compile/build.js';
import { Chart, charts, chartsOf, helm, Helm, ChartSet } from '../../pilots/helm.js';
import { onOrder } from '../../pilots/hooks.js';
import { considerOrders } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import { Fight, Ship, state, tables, type ShipAt } from '../../resolver/state.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { fireScore, foreseeShot, measureFirepower, mirrorShot, missingFire } from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import { onTurnedOver, ROLLING, thrustAfterRoll } from './rolling.js';

/** Keeps a ship from rolling to and fro for nothing. */
const ROLL_COST = 30;

/** Gives every ship mirror images of its charts, to steer by while it is rolled. */
export function mirrorCharts(build: Build): void {
  if (state[Fight.Moving] === 0) return;
  const mirrorChart = (chart: number): number =>
    build.once(['mirrored chart', chart], () => {
      const cells = new Int16Array(Chart.Size);
      for (let cell = 0; cell < Chart.Size; cell++)
        cells[cell] = charts[chart + cell + Chart.Row - 1 - 2 * (cell % Chart.Row)];
      return build.chart(cells);
    });
  const mirrors = new Map<number, number>();
  const mirrorSet = (set: number): number => {
    if (mirrors.has(set)) return mirrors.get(set)!;
    const mirror = build.table(tables.slice(set, set + ChartSet.Size));
    mirrors.set(set, mirror);
    tables[set + ChartSet.Mirror] = mirror;
    tables[mirror + ChartSet.Mirror] = set;
    for (const chart of [ChartSet.Now, ChartSet.Later, ChartSet.Fire, ChartSet.FireLater, ChartSet.Menace])
      tables[mirror + chart] = mirrorChart(tables[set + chart]);
    for (const other of [ChartSet.Usual, ChartSet.StandingOff]) tables[mirror + other] = mirrorSet(tables[set + other]);
    return mirror;
  };
  for (const { at } of build.ships) {
    mirrorSet(state[at + Ship.Charts]);
    mirrorSet(state[at + Ship.SpentCharts]);
  }
  listen(onTurnedOver, swapCharts);
}

function swapCharts(ship: ShipAt): void {
  state[ship + Ship.Charts] = tables[state[ship + Ship.Charts] + ChartSet.Mirror];
  state[ship + Ship.SpentCharts] = tables[state[ship + Ship.SpentCharts] + ChartSet.Mirror];
}

function weighRoll(ship: ShipAt): void {
  if (!mayOrder(ROLLING, ship)) return;
  const limit = turnLimit(ship, thrustOf(ship));
  if (limit === 0) return;
  foreseeShot(ship);
  const missingNow = missingFire(ship);
  const table = helm[Helm.Charts];
  beginAlternative(ship);
  helm[Helm.Charts] = tables[chartsOf(ship) + ChartSet.Mirror];
  considerOrders(ship, thrustAfterRoll(ship), limit - 1);
  helm[Helm.Charts] = table;
  foreseeShot(ship);
  const missingUnrolled = missingFire(ship);
  mirrorShot();
  // Only what the roll itself mends counts: a ship must not roll just because it has lost guns on every side.
  endAlternative(ROLLING, ship, ROLL_COST + fireScore(ship, missingFire(ship) - Math.min(missingNow, missingUnrolled)));
}

export const rollingPolicy: PilotPolicy = (build) => {
  measureFirepower(build);
  mirrorCharts(build);
  listen(onOrder, weighRoll);
};
