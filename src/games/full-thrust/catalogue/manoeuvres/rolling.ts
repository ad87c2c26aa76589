/** Rolling a ship over, so that its port guns face starboard. */
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { thrustOf } from '../../resolver/ships.js';
import { Fight, Ship, shipField, state, tables, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { Chart, charts, helm, Helm, ChartSet } from '../../pilots/helm.js';
import { considerOrders } from '../../pilots/pilot.js';
import { BASE_GAME, type WholeRule } from '../rule.js';
import { mayOrder, ordinary } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { fireScore, foreseeShot, measureFirepower, mirrorShot, missingFire } from '../../services/stakes.policy.js';

const ROLLING = ruleNumber('rolling');
/** The ship's helms for when it is the other way up. */
const OTHER_CHARTS = shipField();
const OTHER_SPENT_CHARTS = shipField();
/** Keeps a ship from rolling to and fro for nothing. */
const BOTHER = 30;

/** Gives every ship mirror images of its charts. */
export function mirrorCharts(build: Build): void {
  if (state[Fight.Moving] === 0) return;
  const mirrorChart = (chart: number): number => {
    const cells = new Int16Array(Chart.Size);
    for (let cell = 0; cell < Chart.Size; cell++)
      cells[cell] = charts[chart + cell + Chart.Row - 1 - 2 * (cell % Chart.Row)];
    return build.chart(cells);
  };
  const mirrorSet = (table: number): number =>
    build.once(['mirrored helm', table], () => {
      const record = tables.slice(table, table + ChartSet.Size);
      for (const chart of [ChartSet.Now, ChartSet.Later]) record[chart] = mirrorChart(record[chart]);
      return build.table(record);
    });
  for (const { at } of build.ships) {
    state[at + OTHER_CHARTS] = mirrorSet(state[at + Ship.Charts]);
    state[at + OTHER_SPENT_CHARTS] = mirrorSet(state[at + Ship.SpentCharts]);
  }
}

export function exchange(a: number, b: number): void {
  const value = state[a];
  state[a] = state[b];
  state[b] = value;
}

export function turnOver(ship: ShipAt): void {
  state[ship + Ship.Rolled] ^= 1;
  exchange(ship + Ship.Charts, ship + OTHER_CHARTS);
  exchange(ship + Ship.SpentCharts, ship + OTHER_SPENT_CHARTS);
}

function weighRoll(ship: ShipAt): void {
  if (!mayOrder(ROLLING, ship)) return;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  if (limit === 0) return;
  foreseeShot(ship);
  const missingNow = missingFire(ship);
  const table = helm[Helm.Charts];
  beginAlternative(ship);
  helm[Helm.Charts] = state[ship + (state[ship + Ship.Loaded] > 0 ? OTHER_CHARTS : OTHER_SPENT_CHARTS)];
  considerOrders(ship, thrust - 1, limit - 1);
  helm[Helm.Charts] = table;
  foreseeShot(ship);
  const missingUnrolled = missingFire(ship);
  mirrorShot();
  // Only what the roll itself mends counts: a ship must not roll just because it has lost guns on every side.
  endAlternative(ROLLING, ship, BOTHER + fireScore(ship, missingFire(ship) - Math.min(missingNow, missingUnrolled)));
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, thrustOf(ship) - 1, turnLimit(ship, thrustOf(ship)) - 1);
}

function roll(ship: ShipAt): void {
  turnOver(ship);
  state[ship + Ship.ThrustUsed]++;
  state[ship + Ship.LastTurned] = state[Fight.Turn];
  if (tracing()) note(`${nameOf(ship)} rolls ${state[ship + Ship.Rolled] === 0 ? 'upright' : 'over'}, for 1 thrust.`);
}

export const rolling: WholeRule = {
  id: 'rolling',
  title: 'Rolling',
  kind: 'option',
  source: { document: BASE_GAME, heading: 'Movement' },
  summary: 'A ship rolls over, which swaps its port and starboard arcs until it rolls back.',
  cost: '1 thrust, out of the allowance for turning.',
  policy: 'When its design, or the guns that it has lost, leave its better side away from the enemy.',
  gaps: 'A ship flies one special manoeuvre a turn, and none with `movement: none`.',
  trial: { carrying: [{ type: 'beam', class: 2, arcs: ['F', 'FS', 'AS'] }] },
  install(build) {
    measureFirepower(build);
    mirrorCharts(build);
    listen(onOrder, weighRoll);
    addManoeuvre(ROLLING, permitted, roll);
  },
};
