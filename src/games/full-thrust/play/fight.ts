/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import type { Outcome } from '../../../core/tally.js';
import { playTurns } from '../../kit/fight.js';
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

const shipsLeft = (): number => state[Sides.First + Side.Ships] + state[Sides.Second + Side.Ships];

export function fight(): Outcome {
  beginFight();
  playTurns(playTurn, shipsLeft, fightGoesOn);
  return decide();
}
