/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import type { Outcome } from '../../../core/tally.js';
import { traceTurn, tracing } from '../../../core/trace.js';
import { playTurns } from '../../kit/fight.js';
import { fire } from '../pilots/gunnery.js';
import { pilot } from '../pilots/pilot.js';
import { chooseStations } from '../pilots/station.js';
import { flyMissiles } from '../resolver/missiles.js';
import { Fight, Side, Sides, state } from '../resolver/state.js';
import { beginFight, cleanUp, decide, fightGoesOn, markMap, rollInitiative, shipsOf } from '../resolver/turn.js';

function moveShips(first: number): void {
  const second = state[first + Side.Enemy];
  chooseStations(first);
  chooseStations(second);
  const most = Math.max(shipsOf(first), shipsOf(second));
  for (let index = 0; index < most; index++) {
    if (index < shipsOf(first)) pilot(state[state[first + Side.List] + index]);
    if (index < shipsOf(second)) pilot(state[state[second + Side.List] + index]);
  }
}

function fireAll(side: number): void {
  for (let at = state[side + Side.List]; at < state[side + Side.ListEnd]; at++) fire(state[at]);
}

export function playTurn(): void {
  state[Fight.Turn]++;
  if (tracing()) traceTurn(state[Fight.Turn]);
  const first = rollInitiative();
  moveShips(first);
  flyMissiles();
  fireAll(first);
  fireAll(state[first + Side.Enemy]);
  cleanUp(first, state[first + Side.Enemy]);
  if (tracing()) markMap();
}

const shipsLeft = (): number => shipsOf(Sides.First) + shipsOf(Sides.Second);

export function fight(): Outcome {
  beginFight();
  playTurns(playTurn, shipsLeft, fightGoesOn);
  return decide();
}
