/** Scoring a list of orders on the charts, by where each would leave the quarry this turn and the next. */
import { most } from '../../../core/branchless.js';
import { pilotPick } from '../../../core/dice.js';
import { integers } from '../../../core/memory.js';
import { Inch, Ship, state, tables, type ShipAt } from '../resolver/state.js';
import { Aimless, Chart, charts, helm, Helm, ChartSet } from './helm.js';
import { offset, Offset, Order, orders, Orders } from './orders.js';

const enum Grid {
  Shift = 8,
  Half = 1 << (Shift - 1),
  Mask = (1 << Shift) - 1,
}

/** By inches ahead and to starboard: the place on a chart. */
const POLAR = new Int16Array(1 << (2 * Grid.Shift));

export function drawGrid(): void {
  if (POLAR[0] !== 0) return;
  for (let cell = 0; cell < POLAR.length; cell++) {
    const forward = (cell >> Grid.Shift) - Grid.Half + 0.5;
    const starboard = (cell & Grid.Mask) - Grid.Half + 0.5;
    const sector = Math.floor((Math.atan2(starboard, forward) / Math.PI + 2) * (Chart.Sectors / 2) + 1e-9);
    const range = Math.ceil(Math.sqrt(forward * forward + starboard * starboard));
    POLAR[cell] = Math.min(range, Chart.Ranges - 1) * Chart.Row + (sector % Chart.Sectors);
  }
}

/** The place on a chart of an offset from the grid's corner. One beyond the grid wraps round, but is too far to matter. */
function polar(place: number): number {
  const row = (place >> (Offset.Shift + Inch.Shift - Grid.Shift)) & (Grid.Mask << Grid.Shift);
  return POLAR[row | ((place >> Inch.Shift) & Grid.Mask)];
}

const enum Rank {
  /** A rank is a score with the order's place in its list below it, so that the greatest rank names the best order. */
  Shift = 8,
  Last = (1 << Shift) - 1,
  None = -(1 << 30),
}

/** By place in the list that was last scored. */
export const scores = integers(Orders.Most);

/** Fills in `scores`, and returns the place of the first of the best. */
export function scoreOrders(list: number): number {
  const table = helm[Helm.Charts];
  const forward = helm[Helm.Ahead] + (Grid.Half << Inch.Shift);
  const starboard = helm[Helm.Starboard] + (Grid.Half << Inch.Shift);
  const quarryNow = offset(forward, starboard);
  const quarryLater = offset(forward + helm[Helm.DriftAhead], starboard + helm[Helm.DriftStarboard]);
  const nowChart = (tables[table + ChartSet.Now] + Chart.Sectors) | 0;
  const toLater = (tables[table + ChartSet.Later] - tables[table + ChartSet.Now]) | 0;
  const threatChart = (helm[Helm.Threat] + helm[Helm.Aspect]) | 0;
  const speedCosts = tables[table + ChartSet.SpeedCosts];
  const end = orders[list];
  let best: number = Rank.None;
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0) {
    const now = polar(quarryNow + orders[(order + Order.Now) | 0]);
    const later = polar(quarryLater + orders[(order + Order.Later) | 0]);
    const own = nowChart - orders[(order + Order.Sectors) | 0];
    const score =
      (charts[(own + now) | 0] -
        charts[(threatChart + now) | 0] +
        ((charts[(own + toLater + later) | 0] - charts[(threatChart + later) | 0]) >> 1) -
        tables[(speedCosts + orders[(order + Order.Velocity) | 0]) | 0]) |
      0;
    scores[place] = score;
    best = most(best, (score << Rank.Shift) | (Rank.Last - place));
  }
  return Rank.Last - (best & Rank.Last);
}

export function scoreAimless(ship: ShipAt, list: number, aimless: Aimless): void {
  for (let order = list + 1, place = 0; order < orders[list]; order += Order.Size, place++) {
    const points = orders[order + Order.FirstPivot] + orders[order + Order.SecondPivot];
    const change = orders[order + Order.Velocity] - state[ship + Ship.Velocity];
    scores[place] =
      aimless === Aimless.Random ? pilotPick(Chart.Peak >> 2) : 0 - 20 * Math.abs(points) - Math.abs(change);
  }
}
