/** Main moves, and screens that travel with their ship. */
import { routine, tracing } from '../../../../core/trace.js';
import { hook, run } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { Piece } from '../../resolver/pieces.js';
import { Ship, state, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { sendHome, touchDown, waveOff } from './deck.js';
import { leaveDogfights, locked } from './dogfight.js';
import { firstGroup, flying, flyToward, gapTo, gapToShip, Group, nextGroup, sideOf, Stage } from './group.js';

/** (group): asks its player for its main move, by `flyTo` or `screenShip`. */
export const onMainMove = hook<PieceAt>();

/** Flies toward a point, for `most` or as far as its move allows. `ship` is what the replay says it is making for. */
export function flyTo(group: PieceAt, x: number, y: number, most: number, ship: ShipAt): void {
  const flown = Math.min(most, state[group + Group.MoveLeft], gapTo(group, x, y));
  if (flown <= 0) return;
  state[group + Group.MoveLeft] = 0;
  flyToward(group, x, y, flown);
  if (!tracing()) return;
  const homing = state[group + Group.Stage] === Stage.Homing;
  const purpose = state[ship + Ship.Side] !== sideOf(group) ? 'toward' : homing ? 'home to' : 'to cover';
  routine(`${nameOf(group)} flies ${inches(flown)} ${purpose} ${nameOf(ship)}.`);
}

function joinShip(group: PieceAt, ship: ShipAt): void {
  state[group + Piece.X] = state[ship + Ship.X];
  state[group + Piece.Y] = state[ship + Ship.Y];
}

/** Joins a friend within its move, to travel with it this turn. Returns whether the rules allow it. */
export function screenShip(group: PieceAt, ship: ShipAt): boolean {
  const move = state[group + Group.MoveLeft];
  if (state[ship + Ship.Fighting] === 0 || state[ship + Ship.Side] !== sideOf(group)) return false;
  if (move === 0 || gapToShip(group, ship) > move) return false;
  state[group + Group.MoveLeft] = 0;
  state[group + Group.Escort] = ship;
  joinShip(group, ship);
  return true;
}

function makeMainMove(group: PieceAt, escorted: ShipAt): void {
  state[group + Group.MoveLeft] = state[group + Group.Move];
  run(onMainMove, group, 0);
  state[group + Group.MoveLeft] = 0;
  const ship = state[group + Group.Escort];
  if (tracing() && ship !== 0 && ship !== escorted) routine(`${nameOf(group)} screens ${nameOf(ship)}.`);
}

export function moveGroups(): void {
  leaveDogfights();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const escorted = state[group + Group.Escort];
    state[group + Group.Escort] = 0;
    if (!flying(group)) continue;
    state[group + Piece.FromX] = state[group + Piece.X];
    state[group + Piece.FromY] = state[group + Piece.Y];
    const landing = state[group + Group.Stage] === Stage.Landing;
    if (state[group + Group.Foe] !== 0) {
      if (landing) waveOff(group);
    } else if (landing) touchDown(group);
    else makeMainMove(group, escorted);
  }
}

/** Spends an endurance on getting out of harm's way. With none left, it calls off any attack that it has declared. */
export function dodge(group: PieceAt): void {
  if (--state[group + Group.Endurance] !== 0) return;
  state[group + Piece.Target] = 0;
  if (!locked(group)) state[group + Group.Foe] = 0;
  sendHome(group);
}

export function moveScreens(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const ship = state[group + Group.Escort];
    if (ship !== 0 && state[ship + Ship.Fighting] !== 0) joinShip(group, ship);
  }
}
