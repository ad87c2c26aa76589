/**
 * The novice at the helm. It supposes that the nearest enemy flies straight on, give or take a little, and weighs each
 * order by where the two would stand this turn and the next.
 */
import { most } from '../../../core/branchless.js';
import { pilotPick } from '../../../core/dice.js';
import { ahead, Clock, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { firstEnemy } from '../resolver/ships.js';
import { Inch, Ship, state, tables, type ShipAt } from '../resolver/state.js';
import { driftX, driftY, underVector } from '../resolver/travel.js';
import { CENTRE, FURTHEST, polar } from './grid.js';
import { Chart, charts, ChartSet, helm, Helm } from './helm.js';
import { offset, Order, orders, Rank, scores } from './orders.js';
import { pressing } from './pressing.js';

function threatTo(ship: ShipAt, table: number): number {
  if (pressing(ship)) return tables[table + ChartSet.Pressing];
  const loaded = tables[table + ChartSet.Threat];
  const spent = tables[table + ChartSet.SpentThreat];
  if (loaded === spent) return spent;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (state[enemy + Ship.Loaded] > 0) return loaded;
  }
  return spent;
}

export function surveyAsNovice(ship: ShipAt, quarry: ShipAt): void {
  const course = state[ship + Ship.Course];
  const dx = state[quarry + Ship.X] - state[ship + Ship.X];
  const dy = state[quarry + Ship.Y] - state[ship + Ship.Y];
  const relative = turned(state[quarry + Ship.Course], -course);
  const velocity = state[quarry + Ship.Velocity];
  const driftAhead = underVector() ? ahead(course, driftX(quarry), driftY(quarry)) : stepY(relative, velocity);
  const driftStarboard = underVector()
    ? toStarboard(course, driftX(quarry), driftY(quarry))
    : stepX(relative, velocity);
  // Judging by eye, an inch either way. It also keeps every fight from opening with the very same moves.
  const error = pilotPick(1 << (2 * Inch.Shift + 2));
  let forward = ahead(course, dx, dy) + driftAhead + (error & (2 * Inch.Units - 1)) - Inch.Units;
  let starboard = toStarboard(course, dx, dy) + driftStarboard + (error >> (Inch.Shift + 1)) - Inch.Units;
  while (Math.abs(forward) > FURTHEST || Math.abs(starboard) > FURTHEST) {
    forward -= forward >> 3;
    starboard -= starboard >> 3;
  }
  helm[Helm.Threat] = threatTo(ship, helm[Helm.Charts]);
  helm[Helm.Ahead] = forward;
  helm[Helm.Starboard] = starboard;
  helm[Helm.DriftAhead] = driftAhead;
  helm[Helm.DriftStarboard] = driftStarboard;
  helm[Helm.Aspect] = 2 * turned(Clock.Half, -relative);
}

/** Fills in `scores`, and returns the place of the first of the best. */
export function scoreAsNovice(list: number): number {
  const table = helm[Helm.Charts];
  const forward = helm[Helm.Ahead] + CENTRE;
  const starboard = helm[Helm.Starboard] + CENTRE;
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
