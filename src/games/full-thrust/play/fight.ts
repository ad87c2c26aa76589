/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import { ending, Ending } from '../../../core/engine.js';
import type { Outcome } from '../../../core/tally.js';
import { writeOrders } from '../pilots/pilot.js';
import { Fight, Side, Sides, state } from '../resolver/state.js';
import { beginFight, beginTurn, carryOutOrders, endTurn, fightGoesOn, resolveOrdnance } from '../resolver/turn.js';
import { decide } from '../resolver/victory.js';
import { shipsFire } from './fire.js';

export function playTurn(): void {
  beginTurn();
  if (state[Fight.Moving] !== 0) writeOrders();
  carryOutOrders();
  resolveOrdnance();
  shipsFire();
  endTurn();
}

export function fight(): Outcome {
  beginFight();
  let shipTurns = 0;
  do {
    shipTurns += state[Sides.First + Side.Ships] + state[Sides.Second + Side.Ships];
    playTurn();
  } while (fightGoesOn());
  ending[Ending.Turns] = state[Fight.Turn];
  ending[Ending.ShipTurns] = shipTurns;
  return decide();
}
