import { Chart } from '../../pilots/helm.js';
import { onOrder } from '../../pilots/hooks.js';
import { considerOrders } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { thrustOf } from '../../resolver/ships.js';
import type { ShipAt } from '../../resolver/state.js';
import { currentLevel } from '../../services/current-level.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { driveHitScore, risk } from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import { REDLINE, redlined } from './redlined-engines.js';

/** A failed drive also spoils this turn's order. */
const SPOILT_ORDER = Chart.Peak >> 1;

function weighRedline(ship: ShipAt): void {
  if (!mayOrder(REDLINE, ship)) return;
  const thrust = redlined(thrustOf(ship));
  if (thrust === thrustOf(ship)) return;
  beginAlternative(ship);
  considerOrders(ship, thrust, turnLimit(ship, thrust));
  endAlternative(REDLINE, ship, risk(currentLevel(ship), driveHitScore(ship) + SPOILT_ORDER));
}

export const redliningPolicy: PilotPolicy = () => listen(onOrder, weighRedline);
