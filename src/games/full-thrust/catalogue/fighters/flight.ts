/** Main moves, and screens that travel with their ship. */
import { note, tracing } from '../../../../core/trace.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { Piece } from '../../resolver/pieces.js';
import { Ship, Side, state, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { homeOf, touchDown } from './deck.js';
import { leaveDogfights } from './dogfight.js';
import { firstGroup, flying, flyToward, gapToShip, Group, nextGroup, sideOf, Stage } from './group.js';
import { Type, typed, Wing } from './group.js';
import { comingX, comingY, pickShip, surveyShips } from './targets.js';

function makeFor(group: PieceAt, ship: ShipAt, purpose: string): void {
  if (ship === 0) return;
  const flown = flyToward(group, comingX(ship), comingY(ship), state[group + Group.Move]);
  if (tracing() && flown > 0) note(`${nameOf(group)} flies ${inches(flown)} ${purpose} ${nameOf(ship)}.`);
}

function joinShip(group: PieceAt, ship: ShipAt): void {
  state[group + Piece.X] = state[ship + Ship.X];
  state[group + Piece.Y] = state[ship + Ship.Y];
}

/** Screens the ship that enemy fighters last attacked, or else the largest. */
function cover(group: PieceAt, escorted: number): void {
  const struck = state[state[group + Group.EnemyWing] + Wing.LastStruck];
  const ship = struck !== 0 && state[struck + Ship.Fighting] !== 0 ? struck : state[sideOf(group) + Side.FirstShip];
  if (ship === 0) return;
  if (gapToShip(group, ship) > state[group + Group.Move]) return makeFor(group, ship, 'to cover');
  joinShip(group, ship);
  state[group + Group.Escort] = ship;
  if (tracing() && ship !== escorted) note(`${nameOf(group)} screens ${nameOf(ship)}.`);
}

export function moveGroups(): void {
  leaveDogfights();
  surveyShips();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const escorted = state[group + Group.Escort];
    state[group + Group.Escort] = 0;
    if (!flying(group)) continue;
    state[group + Piece.FromX] = state[group + Piece.X];
    state[group + Piece.FromY] = state[group + Piece.Y];
    if (state[group + Group.Foe] !== 0) continue;
    const stage: Stage = state[group + Group.Stage];
    if (stage === Stage.Landing) touchDown(group);
    else if (stage === Stage.Homing) makeFor(group, homeOf(group), 'home to');
    else if (typed(group, Type.Cover) !== 0) cover(group, escorted);
    else makeFor(group, pickShip(group, true), 'toward');
  }
}

export function moveScreens(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const ship = state[group + Group.Escort];
    if (ship !== 0 && state[ship + Ship.Fighting] !== 0) joinShip(group, ship);
  }
}
