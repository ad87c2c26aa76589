/** Rolling a ship over, so that its port guns face starboard. */
import { note, tracing } from '../../../../core/trace.js';
import { hook, run } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { ordinary } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import { Fight, Ship, state, type ShipAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { ruleNumber } from '../../resolver/uses.js';
import { leftToBurn } from '../../resolver/vector.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import type { Mechanics } from '../rule.js';

export const ROLLING = ruleNumber('rolling');

/** (ship): its port and starboard sides have changed places. */
export const onTurnedOver = hook<ShipAt>();

export function turnOver(ship: ShipAt): void {
  state[ship + Ship.Rolled] ^= 1;
  run(onTurnedOver, ship, 0);
}

/** Under vector movement the point comes from the thrusters, which may have a budget of their own. */
export function thrustAfterRoll(ship: ShipAt): number {
  return underVector() ? leftToBurn(thrustOf(ship), 1) : thrustOf(ship) - 1;
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, thrustAfterRoll(ship), turnLimit(ship, thrustOf(ship)) - 1);
}

function roll(ship: ShipAt): void {
  turnOver(ship);
  state[ship + Ship.ThrustUsed]++;
  state[ship + Ship.LastTurned] = state[Fight.Turn];
  if (tracing()) note(`${nameOf(ship)} rolls ${state[ship + Ship.Rolled] === 0 ? 'upright' : 'over'}, for 1 thrust.`);
}

export const rollingOver: Mechanics = { install: () => addManoeuvre(ROLLING, permitted, roll) };
