/**
 * Writing a ship's movement order. The pilot supposes that the nearest enemy flies straight on, give or take a
 * little, and weighs each legal order by where the two would stand this turn and the next. It reads only
 * positions, courses and velocities, never an order. All of it is worked in the ship's own frame.
 */
import { below, choose, least } from '../../../core/branchless.js';
import { pilotPick, restartPilotDice } from '../../../core/dice.js';
import { ahead, Clock, squared, stepX, stepY, toStarboard, turned } from '../resolver/geometry.js';
import { hasListeners, run } from '../resolver/hooks.js';
import { onOrder, onPlanning, onWeighOrder } from './hooks.js';
import { giveOrder, holdCourse, turnLimit } from '../resolver/movement.js';
import { barred, firstEnemy, thrustOf } from '../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Side, Sides, state, tables, type ShipAt, type SideAt } from '../resolver/state.js';
import { Aimless, Chart, helm, Helm, ChartSet, NO_SCORE } from './helm.js';
import { addOrder, addSpeeds, Order, orders, Orders, ordersFor, pivotsAtRest, startList } from './orders.js';
import { pressing, takeStock } from './pressing.js';
import { scoreOrders, scores, scoreAimless } from './scoring.js';

/** A quarry further off is brought in along its bearing, to stay on the charts. */
const FURTHEST = 56 * Inch.Units;
/** For each inch by which the ship could not stop inside the margin. */
const EDGE_COST = 300;
const EDGE_MARGIN = 2 * Inch.Units;

export function nearestEnemy(ship: ShipAt): ShipAt {
  const x = state[ship + Ship.X];
  const y = state[ship + Ship.Y];
  let nearest = 0;
  let shortest = 0x7fffffff;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Ship.X] - x, state[enemy + Ship.Y] - y);
    nearest = choose(below(gap, shortest), enemy, nearest);
    shortest = least(gap, shortest);
  }
  return nearest;
}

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

function survey(ship: ShipAt, quarry: ShipAt): void {
  const course = state[ship + Ship.Course];
  const dx = state[quarry + Ship.X] - state[ship + Ship.X];
  const dy = state[quarry + Ship.Y] - state[ship + Ship.Y];
  const relative = turned(state[quarry + Ship.Course], -course);
  const driftAhead = stepY(relative, state[quarry + Ship.Velocity]);
  const driftStarboard = stepX(relative, state[quarry + Ship.Velocity]);
  // Judging by eye, an inch either way. It also keeps every fight from opening with the very same moves.
  const error = pilotPick(1 << (2 * Inch.Shift + 2));
  let forward = ahead(course, dx, dy) + driftAhead + (error & (2 * Inch.Units - 1)) - Inch.Units;
  let starboard = toStarboard(course, dx, dy) + driftStarboard + (error >> (Inch.Shift + 1)) - Inch.Units;
  while (Math.abs(forward) > FURTHEST || Math.abs(starboard) > FURTHEST) {
    forward -= forward >> 3;
    starboard -= starboard >> 3;
  }
  helm[Helm.Charts] = state[ship + (state[ship + Ship.Loaded] > 0 ? Ship.Charts : Ship.SpentCharts)];
  helm[Helm.Threat] = threatTo(ship, helm[Helm.Charts]);
  helm[Helm.Ahead] = forward;
  helm[Helm.Starboard] = starboard;
  helm[Helm.DriftAhead] = driftAhead;
  helm[Helm.DriftStarboard] = driftStarboard;
  helm[Helm.Aspect] = 2 * turned(Clock.Half, -relative);
}

/** The greatest velocity from which the ship could stop short of the nearest edge. */
function safeVelocity(ship: ShipAt, thrust: number): number {
  const room = Math.min(
    state[Fight.HalfLength] - Math.abs(state[ship + Ship.X]),
    state[Fight.HalfWidth] - Math.abs(state[ship + Ship.Y]),
  );
  let velocity = -1;
  for (let stop = EDGE_MARGIN; stop < room && thrust > 0; stop += (velocity + thrust) << Inch.Shift)
    velocity = velocity < 0 ? 0 : velocity + thrust;
  return velocity;
}

/** What the table's edge, and anything that a rule fears, take off an order's score. */
function hazardOf(ship: ShipAt, first: number, second: number, velocity: number): number {
  const midway = turned(state[ship + Ship.Course], first);
  const course = turned(midway, second);
  const x = state[ship + Ship.X] + stepX(midway, velocity >> 1) + stepX(course, velocity - (velocity >> 1));
  const y = state[ship + Ship.Y] + stepY(midway, velocity >> 1) + stepY(course, velocity - (velocity >> 1));
  const brake = Math.max(1, thrustOf(ship));
  let braking = 0;
  for (let speed = velocity - brake; speed > 0; speed -= brake) braking += speed;
  const beyond = Math.max(
    Math.max(Math.abs(x), Math.abs(x + stepX(course, braking))) - state[Fight.HalfLength],
    Math.max(Math.abs(y), Math.abs(y + stepY(course, braking))) - state[Fight.HalfWidth],
  );
  // Off the table is far worse than inside the margin.
  const edge =
    (Math.imul(Math.max(0, beyond + EDGE_MARGIN), EDGE_COST) >> Inch.Shift) + (beyond > 0 ? 4 * Chart.Peak : 0);
  if (!hasListeners(onWeighOrder)) return edge;
  helm[Helm.X] = x;
  helm[Helm.Y] = y;
  helm[Helm.Course] = course;
  helm[Helm.Velocity] = velocity;
  helm[Helm.Hazard] = edge;
  run(onWeighOrder, ship, 0);
  return helm[Helm.Hazard];
}

/** Gives the ship the order at this place in the list if its score, less any hazard, beats `bar`. Returns whether it did. */
function adopt(ship: ShipAt, list: number, place: number, bar: number): boolean {
  const score = scores[place];
  if (score <= bar) return false;
  const order = list + 1 + place * Order.Size;
  const first = orders[order + Order.FirstPivot];
  const second = orders[order + Order.SecondPivot];
  const velocity = orders[order + Order.Velocity];
  const net = velocity <= helm[Helm.SafeVelocity] ? score : score - hazardOf(ship, first, second, velocity);
  if (net <= bar) return false;
  helm[Helm.BestScore] = net;
  giveOrder(ship, first, second, velocity);
  return true;
}

/** Tries every order but the one at `tried`. `adopted` is the place of the order that the ship has, or -1. */
function adoptBest(ship: ShipAt, list: number, tried: number, adopted: number): boolean {
  let chosen = adopted;
  for (let order = list + 1, place = 0; order < orders[list]; order += Order.Size, place++) {
    // An earlier order wins a tie.
    if (place !== tried && adopt(ship, list, place, helm[Helm.BestScore] + below(place, chosen))) chosen = place;
  }
  return chosen >= 0;
}

/** Gives the ship the list's best order, if that beats `helm[Helm.BestScore]`. Returns whether it did. */
function considerList(ship: ShipAt, list: number): boolean {
  if (orders[list] === list + 1) return false;
  const aimless = tables[helm[Helm.Charts] + ChartSet.Aimless];
  if (aimless !== Aimless.No) {
    scoreAimless(ship, list, aimless);
    return adoptBest(ship, list, -1, -1);
  }
  const best = scoreOrders(list);
  const adopted = adopt(ship, list, best, helm[Helm.BestScore]);
  // A hazard only lowers a score, so the others need a look only if the best had one.
  return helm[Helm.BestScore] >= scores[best] ? adopted : adoptBest(ship, list, best, adopted ? best : -1);
}

/** Gives the ship this order if it beats `helm[Helm.BestScore]`. Returns whether it did. */
export function consider(ship: ShipAt, first: number, second: number, velocity: number): boolean {
  addOrder(startList(Orders.Scratch), first, second, velocity);
  return considerList(ship, Orders.Scratch);
}

/** The same for these pivots with up to `spare` thrust on speed. */
export function considerSpeeds(ship: ShipAt, first: number, second: number, spare: number): boolean {
  addSpeeds(startList(Orders.Scratch), first, second, state[ship + Ship.Velocity], spare);
  return considerList(ship, Orders.Scratch);
}

/** The same for every turn up to `limit`, with this much thrust. */
export function considerOrders(ship: ShipAt, thrust: number, limit: number): boolean {
  return considerList(ship, ordersFor(thrust, limit, state[ship + Ship.Velocity]));
}

/** Gives the ship its best order under the base rules. Returns whether it had any choice. */
export function writeOrdinaryOrder(ship: ShipAt): boolean {
  holdCourse(ship);
  const quarry = (state[ship + Ship.Quarry] = nearestEnemy(ship));
  if (quarry === 0 || barred(ship, Bar.Orders)) return false;
  survey(ship, quarry);
  helm[Helm.BestScore] = NO_SCORE;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  helm[Helm.SafeVelocity] = hasListeners(onWeighOrder) ? -1 : safeVelocity(ship, thrust);
  considerOrders(ship, thrust, limit);
  if (state[ship + Ship.Velocity] === 0 && thrust > 0) considerList(ship, pivotsAtRest(limit));
  return true;
}

export function writeOrder(ship: ShipAt): void {
  if (writeOrdinaryOrder(ship)) run(onOrder, ship, 0);
}

function writeSideOrders(side: SideAt): void {
  takeStock(side);
  restartPilotDice(2 * state[Fight.Turn] + state[side + Side.Index]);
  run(onPlanning, side, 0);
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) writeOrder(ship);
}

export function writeOrders(): void {
  writeSideOrders(Sides.First);
  writeSideOrders(Sides.Second);
}
