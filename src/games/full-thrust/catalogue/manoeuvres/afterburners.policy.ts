import { Chart } from '../../pilots/helm.js';
import { onOrder } from '../../pilots/hooks.js';
import { considerOrders } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { currentLevel } from '../../services/current-level.js';
import { dropAlternative, beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { risk } from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import { AFTERBURNERS, SAFE_THRUST, unitsNeeded, unitsReady } from './afterburners.js';

/** What a unit might be worth on a later turn. */
const UNIT_SCORE = 15;

function weighBurn(ship: ShipAt): void {
  const left = unitsReady(ship);
  if (left === 0 || !mayOrder(AFTERBURNERS, ship)) return;
  for (let units = Math.min(2, left); ; units = Math.min(2 * units, left)) {
    const thrust = thrustOf(ship) + units;
    beginAlternative(ship);
    considerOrders(ship, thrust, turnLimit(ship, thrust));
    const needed = unitsNeeded(ship);
    const strain = state[ship + Ship.ThrustUsed] > SAFE_THRUST ? risk(currentLevel(ship), Chart.Peak) : 0;
    if (needed === 0) dropAlternative(ship);
    else endAlternative(AFTERBURNERS, ship, needed * UNIT_SCORE + strain);
    if (units === left) return;
  }
}

export const burningPolicy: PilotPolicy = () => listen(onOrder, weighBurn);
