/** When groups are launched and recovered, and where they fly. */
import type { Build } from '../../compile/build.js';
import { brakingOf, Chart, helm, Helm, steerByPlot } from '../../pilots/helm.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import { onTable } from '../../resolver/geometry.js';
import { listen, onFighterMovement, Priority, run } from '../../resolver/hooks.js';
import { keepsCourseAndSpeed } from '../../resolver/orders.js';
import { onPieceDeclared, Piece } from '../../resolver/pieces.js';
import { Ship, Side, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { flight, Flight, travelX, travelY } from '../../resolver/travel.js';
import { chooses } from '../../resolver/uses.js';
import { manoeuvring } from '../../services/manoeuvres.js';
import { carrierOf, FIGHTER_BAY, freeBay, launchGroup, mayLaunchGroup, mayRecover, onDeckOrders } from './deck.js';
import { recover, sendHome } from './deck.js';
import { locked, onGroupAttacked } from './dogfight.js';
import { answerAttack, meetOrdnance, pickFoe, pickFoes, recountClaims, wantsToStay } from './dogfight.policy.js';
import { formOf } from './fighters.js';
import { flyTo, onMainMove, screenShip } from './flight.js';
import { BAY, firstGroup, flying, gapToShip, Group, groups, nextGroup, sideOf, Stage, stepToward } from './group.js';
import { Type, typed, Wing, wingOf, wings } from './group.js';
import { addSurvey, spareEndurance, surveyShips, turnsLeft } from './reckoning.policy.js';
import { punchPolicy } from './punch.policy.js';
import { onDogfightTargets, onRunIn, onStrikeTargets } from './strike.js';
import { comingX, comingY, pickShip, pickShips } from './strike.policy.js';
import { flyAtQuarry, regularStrikePolicy } from './strike.regular.policy.js';

function holding(ship: ShipAt): boolean {
  return keepsCourseAndSpeed(ship) && !manoeuvring(ship);
}

/** Whether the ship could fly straight on, still stop on the table, and meet nothing that pilots dread. */
function safeToHold(ship: ShipAt): boolean {
  if (holding(ship)) return true;
  const velocity = state[ship + Ship.Velocity];
  const brake = brakingOf(ship);
  let stop = 0;
  for (let speed = velocity; speed > 0; speed -= brake) stop += speed;
  if (!onTable(state[ship + Ship.X] + travelX(ship, stop), state[ship + Ship.Y] + travelY(ship, stop))) return false;
  flight[Flight.X] = travelX(ship, velocity);
  flight[Flight.Y] = travelY(ship, velocity);
  steerByPlot(ship, state[ship + Ship.Course], velocity);
  helm[Helm.Hazard] = 0;
  run(onWeighOrder, ship, 0);
  return helm[Helm.Hazard] < 2 * Chart.Peak;
}

function considerLaunch(group: PieceAt): void {
  const wanted = typed(group, Type.Cover) === 0 || state[wingOf(sideOf(group)) + Wing.Threatened] !== 0;
  if (chooses(FIGHTER_BAY, carrierOf(group), wanted) && safeToHold(carrierOf(group))) launchGroup(group);
}

/** The nearest ship of its side that has room for the group, or 0. */
function homeOf(group: PieceAt): number {
  let home = 0;
  let nearest = 0;
  for (let ship = state[sideOf(group) + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const gap = gapToShip(group, ship);
    if ((home !== 0 && gap >= nearest) || freeBay(ship, group) === 0) continue;
    home = ship;
    nearest = gap;
  }
  return home;
}

function callIn(group: PieceAt): void {
  const ship = homeOf(group);
  if (ship === 0 || !mayRecover(group, ship)) return;
  const pays = holding(ship) || (state[group + Piece.Strength] >= 2 && turnsLeft() >= 2);
  if (chooses(FIGHTER_BAY, ship, pays) && safeToHold(ship)) recover(group, ship);
}

function launchAndRecover(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group))
    if (mayLaunchGroup(group)) considerLaunch(group);
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (spareEndurance(group) <= 0 || state[group + Group.Unarmed] !== 0) sendHome(group);
    if (flying(group) && state[group + Group.Stage] === Stage.Homing) callIn(group);
  }
}

function planMoves(): void {
  surveyShips();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group))
    state[group + Group.Leaving] = locked(group) && !wantsToStay(group, state[group + Group.Foe]) ? 1 : 0;
}

function makeFor(group: PieceAt, ship: ShipAt): void {
  if (ship === 0) return;
  const x = comingX(ship);
  const y = comingY(ship);
  flyTo(group, x, y, stepToward(group, x, y, state[group + Group.Move]), ship);
}

/** A group that cannot hurt ships screens the ship that enemy fighters last attacked, or else the largest. */
function chooseMove(group: PieceAt): void {
  if (state[group + Group.Stage] === Stage.Homing) return makeFor(group, homeOf(group));
  if (typed(group, Type.Cover) === 0)
    return isNovice(state[group + Piece.Ship]) ? makeFor(group, pickShip(group, true)) : flyAtQuarry(group);
  const struck = state[state[group + Group.EnemyWing] + Wing.LastStruck];
  const ship = struck !== 0 && state[struck + Ship.Fighting] !== 0 ? struck : state[sideOf(group) + Side.FirstShip];
  if (ship !== 0 && !screenShip(group, ship)) makeFor(group, ship);
}

export function fighterPolicy(build: Build): void {
  if (groups.length === 0) return;
  for (const ship of build.ships) {
    addSurvey(build, ship);
    if (ship.systems.some(({ plan }) => plan.menace ?? (plan.rules.includes(BAY) && formOf(plan))))
      state[wings[1 - ship.side] + Wing.Threatened] = 1;
  }
  listen(onDeckOrders, launchAndRecover);
  listen(onFighterMovement, planMoves, Priority.First);
  listen(onMainMove, chooseMove);
  listen(onStrikeTargets, pickShips);
  if (build.skilled) {
    regularStrikePolicy(build);
    punchPolicy(build);
  }
  listen(onStrikeTargets, recountClaims);
  listen(onRunIn, pickFoe);
  listen(onDogfightTargets, pickFoes);
  listen(onGroupAttacked, answerAttack);
  listen(onPieceDeclared, meetOrdnance);
}
