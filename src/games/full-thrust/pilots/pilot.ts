/**
 * Writing a ship's movement order: every legal one is scored, in the ship's own frame, and the best that is clear of
 * hazards is given. A pilot reads only positions, courses and velocities, never an enemy's order.
 */
import { below, choose, least } from '../../../core/branchless.js';
import { pilotPick, restartPilotDice } from '../../../core/dice.js';
import { Clock, squared } from '../resolver/geometry.js';
import { run } from '../resolver/hooks.js';
import { giveOrder, holdCourse, turnLimit } from '../resolver/movement.js';
import { barred, firstEnemy, thrustOf } from '../resolver/ships.js';
import { Bar, Fight, Inch, Ship, Side, state, tables, type ShipAt, type SideAt } from '../resolver/state.js';
import { underVector } from '../resolver/travel.js';
import { giveVectorOrder, pointsSpent } from '../resolver/vector.js';
import { hazardOf, safeVelocity } from './hazards.js';
import { Aimless, Chart, ChartSet, chartsOf, helm, Helm, NO_SCORE } from './helm.js';
import { onOrder, onPlanning } from './hooks.js';
import { scoreAsNovice, surveyAsNovice } from './novice.js';
import { addOrder, addSpeeds, Order, orders, Orders, ordersFor, pivotsAtRest, scores, startList } from './orders.js';
import { FleetNote } from './regular/notes.js';
import { scoreAsRegular } from './regular/scoring.js';
import { shareOrder } from './regular/sharing.js';
import { Foe, foes, MOST_FOES, surveyFoes, surveyFriends } from './regular/survey.js';
import { Skill, skillOf } from './skill.js';
import { listDrifting, listedBurns, listVariations, listVectorOrders } from './vector-orders.js';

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

/** Gives the ship the order at this place in the list if its score, less any hazard, beats `bar`. Returns whether it did. */
function adopt(ship: ShipAt, list: number, place: number, bar: number): boolean {
  const score = scores[place];
  if (score <= bar) return false;
  const order = list + 1 + place * Order.Size;
  const first = orders[order + Order.FirstPivot];
  const second = orders[order + Order.SecondPivot];
  const velocity = orders[order + Order.Velocity];
  const burns = underVector() ? listedBurns[place] : 0;
  const net = velocity <= helm[Helm.SafeVelocity] ? score : score - hazardOf(ship, first, second, velocity, burns);
  if (net <= bar) return false;
  helm[Helm.BestScore] = net;
  if (underVector()) giveVectorOrder(ship, second, burns);
  else giveOrder(ship, first, second, velocity);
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

function scoreAimless(ship: ShipAt, list: number, aimless: Aimless): void {
  for (let order = list + 1, place = 0; order < orders[list]; order += Order.Size, place++) {
    const points = orders[order + Order.FirstPivot] + orders[order + Order.SecondPivot];
    const change = underVector()
      ? pointsSpent(0, listedBurns[place])
      : orders[order + Order.Velocity] - state[ship + Ship.Velocity];
    scores[place] =
      aimless === Aimless.Random ? pilotPick(Chart.Peak >> 2) : 0 - 20 * Math.abs(points) - Math.abs(change);
  }
}

/** Gives the ship the list's best order, if that beats `helm[Helm.BestScore]`. Returns whether it did. */
function considerList(ship: ShipAt, list: number): boolean {
  if (orders[list] === list + 1) return false;
  const aimless = tables[helm[Helm.Charts] + ChartSet.Aimless];
  if (aimless !== Aimless.No) {
    scoreAimless(ship, list, aimless);
    return adoptBest(ship, list, -1, -1);
  }
  const best = helm[Helm.Skill] === Skill.Novice ? scoreAsNovice(list) : scoreAsRegular(list);
  const adopted = adopt(ship, list, best, helm[Helm.BestScore]);
  // A hazard only lowers a score, so the others need a look only if the best had one.
  return helm[Helm.BestScore] >= scores[best] ? adopted : adoptBest(ship, list, best, adopted ? best : -1);
}

/** Gives the ship this cinematic order if it beats `helm[Helm.BestScore]`. Returns whether it did. */
export function consider(ship: ShipAt, first: number, second: number, velocity: number): boolean {
  addOrder(startList(Orders.Scratch), first, second, velocity);
  return considerList(ship, Orders.Scratch);
}

/** The same for these pivots with up to `spare` thrust on speed. */
export function considerSpeeds(ship: ShipAt, first: number, second: number, spare: number): boolean {
  addSpeeds(startList(Orders.Scratch), first, second, state[ship + Ship.Velocity], spare);
  return considerList(ship, Orders.Scratch);
}

/** The same for holding course and speed, under either kind of movement. */
export function considerHolding(ship: ShipAt): boolean {
  return underVector() ? considerList(ship, listDrifting(ship)) : consider(ship, 0, 0, state[ship + Ship.Velocity]);
}

/** A novice varies its best order once. A regular goes on, up to this many times, while that betters it. */
const MOST_VARIATIONS = 3;

function considerVectorOrders(ship: ShipAt, thrust: number, thrusters: number): boolean {
  if (!considerList(ship, listVectorOrders(ship, thrust, thrusters))) return false;
  let rounds = helm[Helm.Skill] === Skill.Novice ? 1 : MOST_VARIATIONS;
  while (rounds > 0 && considerList(ship, listVariations(ship, thrust, thrusters))) rounds--;
  return true;
}

/** The same for every order within this thrust and this `turnLimit`, under either kind of movement. */
export function considerOrders(ship: ShipAt, thrust: number, limit: number): boolean {
  if (underVector()) return considerVectorOrders(ship, thrust, limit);
  return considerList(ship, ordersFor(thrust, limit, state[ship + Ship.Velocity]));
}

/** Looks round, and returns the enemy to steer by. */
function survey(ship: ShipAt, skill: Skill): ShipAt {
  if (skill === Skill.Novice) {
    const quarry = nearestEnemy(ship);
    surveyAsNovice(ship, quarry);
    return quarry;
  }
  surveyFoes(ship, MOST_FOES, true);
  surveyFriends(ship);
  return foes[Foe.Ship];
}

/** From further than this beyond its guns' reach, an inch of speed is not worth weighing. */
const APPROACH = 6 * Inch.Units;

/** The lists step through speeds coarsely, so a regular also tries those on either side of its best. */
function trimSpeed(ship: ShipAt, thrust: number): void {
  const first = state[ship + Ship.FirstPivot];
  const second = state[ship + Ship.SecondPivot];
  const spare = thrust - Math.abs(first) - Math.abs(second);
  if (spare < 2 || helm[Helm.Ahead] > state[ship + Ship.Reach] + APPROACH) return;
  const now = state[ship + Ship.Velocity];
  const ordered = state[ship + Ship.OrderedVelocity];
  const step = spare < 7 ? 1 : 2;
  const list = startList(Orders.Scratch);
  if (ordered - step >= Math.max(0, now - spare)) addOrder(list, first, second, ordered - step);
  if (ordered + step <= Math.min(now + spare, Clock.FastestVelocity)) addOrder(list, first, second, ordered + step);
  considerList(ship, list);
}

/** Gives the ship its best order under the base rules. Returns whether it had any choice. */
export function writeOrdinaryOrder(ship: ShipAt): boolean {
  holdCourse(ship);
  if (firstEnemy(ship) === 0 || barred(ship, Bar.Orders)) {
    state[ship + Ship.Quarry] = nearestEnemy(ship);
    return false;
  }
  const skill = (helm[Helm.Skill] = skillOf(ship));
  helm[Helm.Charts] = chartsOf(ship);
  state[ship + Ship.Quarry] = survey(ship, skill);
  helm[Helm.BestScore] = NO_SCORE;
  const thrust = thrustOf(ship);
  const limit = turnLimit(ship, thrust);
  helm[Helm.SafeVelocity] = safeVelocity(ship, thrust);
  considerOrders(ship, thrust, limit);
  if (!underVector() && state[ship + Ship.Velocity] === 0 && thrust > 0) considerList(ship, pivotsAtRest(limit));
  if (skill === Skill.Novice) return true;
  if (!underVector()) trimSpeed(ship, thrust);
  shareOrder(ship);
  return true;
}

export function writeOrder(ship: ShipAt): void {
  if (writeOrdinaryOrder(ship)) run(onOrder, ship, 0);
}

export function writeSideOrders(side: SideAt): void {
  restartPilotDice(2 * state[Fight.Turn] + state[side + Side.Index]);
  if (state[side + Side.Skill] !== Skill.Novice) state[state[side + Side.Notes] + FleetNote.Luck] = pilotPick(1 << 16);
  run(onPlanning, side, 0);
  if (state[Fight.Moving] === 0) return;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) writeOrder(ship);
}
