/** Launch, recovery, rearming and the loss of a bay. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { onTable, stepX, stepY } from '../../resolver/geometry.js';
import { run } from '../../resolver/hooks.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  Side,
  state,
  System,
  type ShipAt,
  type SystemAt,
  type PieceAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { flySteady, manoeuvring } from '../../services/manoeuvres.js';
import { BAY } from './bay.js';
import { Bay, firstGroup, flying, gapToShip, Group, nextGroup, POST, Post, rearm, sideOf } from './group.js';
import { spareEndurance, Stage, turnsLeft, Type, typed, Wing, wingOf } from './group.js';

const DECK = ruleNumber(BAY);
export const FAILURES_TO_GO_HOME = 3;

function holding(ship: ShipAt): boolean {
  const turning = (state[ship + Ship.FirstPivot] | state[ship + Ship.SecondPivot]) !== 0;
  return !turning && !manoeuvring(ship) && state[ship + Ship.OrderedVelocity] === state[ship + Ship.Velocity];
}

/** Whether the ship could fly straight on, still stop on the table, and meet nothing that pilots dread. */
function safeToHold(ship: ShipAt): boolean {
  if (holding(ship)) return true;
  const course = state[ship + Ship.Course];
  const velocity = state[ship + Ship.Velocity];
  const brake = Math.max(1, thrustOf(ship));
  let stop = 0;
  for (let speed = velocity; speed > 0; speed -= brake) stop += speed;
  if (!onTable(state[ship + Ship.X] + stepX(course, stop), state[ship + Ship.Y] + stepY(course, stop))) return false;
  helm[Helm.X] = state[ship + Ship.X] + stepX(course, velocity);
  helm[Helm.Y] = state[ship + Ship.Y] + stepY(course, velocity);
  helm[Helm.Course] = course;
  helm[Helm.Velocity] = velocity;
  helm[Helm.Hazard] = 0;
  run(onWeighOrder, ship, 0);
  return helm[Helm.Hazard] < 2 * Chart.Peak;
}

function launch(group: PieceAt): void {
  const bay = state[group + Group.Bay];
  const ship = state[state[bay + Bay.System] + System.Ship];
  if (state[ship + Ship.Fighting] === 0 || barred(ship, Bar.Launch)) return;
  const wanted = typed(group, Type.Cover) === 0 || state[wingOf(sideOf(group)) + Wing.Threatened] !== 0;
  if (!chooses(DECK, ship, wanted) || !safeToHold(ship)) return;
  flySteady(ship);
  const climbs = typed(group, Type.Planetary) !== 0;
  state[bay + Bay.Group] = 0;
  state[group + Group.Stage] = climbs ? Stage.Climbing : Stage.Sortie;
  state[group + Piece.Flying] = climbs ? 0 : 1;
  state[group + Piece.X] = state[ship + Ship.X];
  state[group + Piece.Y] = state[ship + Ship.Y];
  countUse(DECK, ship);
  if (tracing()) note(`${nameOf(group)} launches${climbs ? ', and spends the turn leaving the planet' : ''}.`);
  run(onLaunch, ship, 0);
}

function freeBay(ship: ShipAt, group: PieceAt): number {
  for (let bay = state[state[ship + POST] + Post.FirstBay]; bay !== 0; bay = state[bay + Bay.Next]) {
    const holds = state[bay + Bay.Group];
    const free = holds === 0 || state[holds + Piece.Strength] === 0;
    const working = state[state[bay + Bay.System] + System.Working] !== 0;
    if (free && working && state[bay + Bay.Planetary] === typed(group, Type.Planetary)) return bay;
  }
  return 0;
}

/** The nearest ship of its side that has room for the group, or 0. */
export function homeOf(group: PieceAt): number {
  let home = 0;
  for (let ship = state[sideOf(group) + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    if (freeBay(ship, group) !== 0 && (home === 0 || gapToShip(group, ship) < gapToShip(group, home))) home = ship;
  }
  return home;
}

function callIn(group: PieceAt): void {
  const ship = homeOf(group);
  if (ship === 0 || gapToShip(group, ship) > state[group + Group.Move] || barred(ship, Bar.Launch)) return;
  const post = state[ship + POST];
  const pays = holding(ship) || (state[group + Piece.Strength] >= 2 && turnsLeft() >= 2);
  if (state[post + Post.Landings] === 0 || !chooses(DECK, ship, pays) || !safeToHold(ship)) return;
  flySteady(ship);
  state[post + Post.Landings]--;
  const bay = (state[group + Group.Bay] = freeBay(ship, group));
  state[bay + Bay.Group] = group;
  state[group + Group.Stage] = Stage.Landing;
}

function spent(group: PieceAt): boolean {
  return (
    spareEndurance(group) <= 0 ||
    state[group + Group.Unarmed] !== 0 ||
    state[group + Group.Failures] >= FAILURES_TO_GO_HOME
  );
}

/** Launches and recoveries are part of the carriers' orders. */
export function orderDecks(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    state[state[ship + POST] + Post.Landings] = state[state[ship + POST] + Post.LandingRate];
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const stage: Stage = state[group + Group.Stage];
    if (stage === Stage.Aboard && state[group + Group.ReadyTurn] <= state[Fight.Turn]) launch(group);
    else if (stage === Stage.Climbing) {
      state[group + Group.Stage] = Stage.Sortie;
      state[group + Piece.Flying] = 1;
    }
  }
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (!flying(group) || (state[group + Group.Stage] !== Stage.Homing && !spent(group))) continue;
    state[group + Group.Stage] = Stage.Homing;
    callIn(group);
  }
}

export function touchDown(group: PieceAt): void {
  state[group + Piece.Flying] = 0;
  state[group + Group.Stage] = Stage.Out;
  if (typed(group, Type.Planetary) !== 0 && state[group + Group.Endurance] === 0) {
    if (tracing()) note(`${nameOf(group)} makes a dead-stick landing, and is out of the game.`);
    return;
  }
  const die = d6();
  const ready = (state[group + Group.ReadyTurn] = state[Fight.Turn] + (die === 6 ? 1 : 2));
  if (die !== 1) state[group + Group.Stage] = Stage.Aboard;
  rearm(group);
  if (tracing())
    note(`${nameOf(group)} lands, and ${die === 1 ? 'is out of the game' : `may launch in turn ${ready}`}.`);
}

export function loseBay(system: SystemAt): void {
  const post = state[state[system + System.Ship] + POST];
  for (let bay = state[post + Post.FirstBay]; bay !== 0; bay = state[bay + Bay.Next]) {
    const group = state[bay + Bay.Group];
    if (state[bay + Bay.System] !== system || group === 0) continue;
    state[bay + Bay.Group] = 0;
    if (flying(group)) state[group + Group.Stage] = Stage.Homing;
    else if (state[group + Piece.Strength] !== 0) {
      state[group + Group.Stage] = Stage.Out;
      state[group + Piece.Strength] = 0;
      if (tracing()) note(`${nameOf(group)} is lost with its bay.`);
    }
  }
}
